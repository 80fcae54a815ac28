import { say, type Text } from '../../../locales/message'
import { withWeapon } from '../../fight/actions/definition'
import type { Context } from '../../fight/context'
import { memoryOf } from '../../fight/fighter'
import { othersOf } from '../../fight/sides'
import { untilNextTurn } from '../../fight/timer'
import { chooseInArea, type Area } from '../../space/areas'
import { mapOf } from '../../space/map-rules'
import { recall } from '../../space/positions'
import { attack } from '../attack/attack'
import { modesFor } from '../attack/setup'
import { plainStrike } from '../attack/strike'
import { suppress, testPinning } from '../attack/suppression'
import { bonus } from '../characteristics'
import { conditionOn, isOut } from '../conditions/active'
import { afflict } from '../conditions/afflict'
import { isGun, type Weapon } from '../creature'
import type { D100, Fighter } from '../game'
import { wieldedBy } from '../gear/carried'
import { chooseFoe } from '../melee/foe'
import type { Condition } from '../state'
import { raceAgainst } from './delay'

const rule = 'd100.overwatch'

/** In degrees. */
const ARC = 45

type Fire = NonNullable<Condition['fire']>

/** How each family may fire, the modifier to the Pinning test, and whether all in the arc make it. */
const READINGS = {
  first: { fires: ['full', 'semi', 'suppress'], pinning: -20, pinsArc: true },
  second: { fires: ['standard', 'semi', 'full'], pinning: 0, pinsArc: false },
} as const

function firesOf(actor: Fighter, weapon: Weapon): Fire[] {
  const modes = isGun(weapon) ? modesFor(actor, weapon) : []
  return READINGS[actor.situation.options.family].fires.filter((fire) =>
    fire === 'suppress' ? modes.includes('semi') || modes.includes('full') : modes.includes(fire),
  )
}

function sayFire(fire: Fire): Text {
  return say(
    fire === 'suppress' ? 'manoeuvre.suppress' : fire === 'standard' ? 'attack.single' : `mode.${fire}`,
  )
}

export function watchingWeapons(actor: Fighter): Weapon[] {
  return wieldedBy(actor).filter((weapon) => firesOf(actor, weapon).length > 0)
}

export function goOnOverwatch(actor: Fighter, ctx: Context): void {
  withWeapon(watchingWeapons(actor), ctx, (weapon) => {
    const options = firesOf(actor, weapon).map((value) => ({ value, text: sayFire(value) }))
    const fire = ctx.one({ name: 'fire', text: '', initial: options[0]?.value ?? 'standard', options })
    const cause = ctx.words({ name: 'trigger', rule, text: say('overwatch.trigger'), initial: '' })
    aimArc(actor, weapon, ctx)
    afflict(actor, { id: 'overwatch', weapon: weapon.id, fire, cause, until: untilNextTurn(actor) }, ctx)
  })
}

function arcOf(actor: Fighter, towards: Fighter, { range }: Weapon): Area<D100> {
  return { shape: 'cone', from: actor, towards, metres: range ?? undefined, degrees: ARC }
}

/** On a map, the arc can be named beforehand, by a cell in its middle. */
function aimArc(actor: Fighter, weapon: Weapon, ctx: Context): void {
  const [map, memory] = [mapOf(actor), memoryOf(actor, 'arc')]
  if (!map || !memory) return
  const cell = map.chooseCell(actor, ctx)
  memory.store[memory.key] = cell?.name ?? ''
  const inside = cell ? map.caughtIn(arcOf(actor, cell, weapon), othersOf(actor), ctx) : []
  const what = inside.map(({ name }) => name)
  if (what.length > 0) ctx.tell(rule, say('status.gains', { who: say('overwatch.in-arc'), what }))
}

/** The attack that it has been waiting to make. It has been paid for already. */
export function fireOverwatch(actor: Fighter, selected: Fighter | undefined, ctx: Context): void {
  const { weapon: id, fire = 'standard' } = conditionOn(actor, 'overwatch') ?? {}
  const weapon = wieldedBy(actor).find((each) => each.id === id)
  if (!weapon) return ctx.warn(rule, say('attack.no-weapon', { who: actor.name }))
  const acting = othersOf(actor).find(({ id }) => id === actor.situation.scene.fight?.encounter.acting)
  const foe = chooseFoe(actor, selected ?? acting, othersOf(actor), ctx)
  if (!foe) return ctx.tell(rule, say('ability.nobody'))

  const map = mapOf(actor)
  const named = map?.cellAsTarget(actor, String(recall(memoryOf(actor, 'arc'))))
  const arc = arcOf(actor, named ?? foe, weapon)
  if (named && map?.caughtIn(arc, [foe], ctx).length === 0)
    ctx.warn(rule, say('map.outside-arc', { target: foe.name }))

  const lead = bonus(actor, 'ag') - bonus(foe, 'ag')
  if (lead === 0) raceAgainst(actor, foe, rule, ctx.at('race'))
  else
    ctx.tell(
      rule,
      say('delay.goes-first', { who: (lead > 0 ? actor : foe).name }),
      lead > 0 ? 'plain' : 'warning',
    )
  if (fire === 'suppress') return suppress(actor, foe, weapon, ctx, 0)

  attack(actor, foe, weapon, ctx, { modes: [fire], halves: 0 })
  const { pinning, pinsArc } = READINGS[actor.situation.options.family]
  const question = { name: 'arc', rule, text: say('overwatch.in-arc') } as const
  const pinned = pinsArc ? chooseInArea(arc, othersOf(actor), ctx, question) : [foe]
  for (const each of pinned.filter((other) => !isOut(other)))
    testPinning({ ...plainStrike(actor, each, weapon), mode: fire }, pinning, ctx.at('pin', each.id))
}
