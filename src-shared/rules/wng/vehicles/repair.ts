import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { chooseOne } from '../../fight/fighter'
import { SECONDS } from '../../fight/scene'
import { alliesOf } from '../../fight/sides'
import { conditionsOf, forSeconds, removeCondition } from '../../fight/timer'
import { afflict, nameOfCondition } from '../afflict'
import { bodyOf } from '../bodies/body'
import type { Fighter } from '../game'
import type { Condition } from '../state'
import { flatDn, rollTest, testOf } from '../test'
import { RARITIES } from './profile'
import { vehicleTrait } from './traits'

const RULE = 'vehicle.wng-repair'

function mendableIn(vehicle: Fighter): Condition[] {
  return conditionsOf(vehicle).filter(({ id, until }) => id === 'fault' && until.ends === 'cure')
}

/** The pilot and the crew repair their own vehicle. Anyone on foot can work on one of its side. */
export function repairableBy(mechanic: Fighter): Fighter[] {
  const aboard = mechanic.combatant?.aboard
  if (aboard?.seat === 'passenger') return []
  return alliesOf(mechanic).filter(
    (each) =>
      each.state.vehicle &&
      (!aboard || aboard.vehicle === each.id) &&
      each.state.wounds + mendableIn(each).length > 0,
  )
}

export function repair(mechanic: Fighter, ctx: Context, aimedAt?: Fighter): void {
  const question = { name: 'vehicle', text: say('vehicle.title'), initial: aimedAt?.id }
  const vehicle = chooseOne(repairableBy(mechanic), ctx, question)
  if (!vehicle) return
  const faults = mendableIn(vehicle)
  const options = [
    ...faults.map((each) => ({ value: each.fault?.of ?? '', text: nameOfCondition(each) })),
    ...(vehicle.state.wounds > 0 ? [{ value: 'wound', text: say('wng-vehicle.one-wound') }] : []),
  ]
  const what = ctx.one({ name: 'what', text: '', initial: options[0]?.value ?? '', options })

  const rarity = vehicle.creature.vehicle?.rarity ?? 'common'
  const dn = [...flatDn(2), ...term(say(`wng-rarity.${rarity}`), RARITIES.indexOf(rarity) + 1, RULE)]
  const dice = term(
    say('wng-vehicle-trait.reliable'),
    vehicleTrait(vehicle, 'reliable') && 1,
    'vehicle.wng-traits',
  )
  if (!rollTest(mechanic, { ...testOf(mechanic, 'tech', dn, RULE), dice }, ctx).passed)
    return ctx.report(RULE, say('wng.fails', { who: mechanic.name }), 'plain')

  if (what === 'wound') return bodyOf(vehicle).heal(vehicle, { wounds: 1, shock: 0, members: 0 }, ctx)
  const fault = faults.find((each) => each.fault?.of === what)
  if (fault && removeCondition(vehicle, fault))
    afflict(vehicle, { ...fault, id: 'patched', until: forSeconds(vehicle, SECONDS.hour) }, ctx)
}
