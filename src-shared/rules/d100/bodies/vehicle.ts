import { say } from '../../../locales/message'
import { term } from '../../fight/context'
import { untilCured } from '../../fight/timer'
import { facingTowards } from '../../space/facing'
import { isOut } from '../conditions/active'
import { afflict } from '../conditions/afflict'
import { abandon } from '../vehicles/crew'
import { hitVehicle, loseIntegrity } from '../vehicles/damage/hits'
import { dodgeInVehicle } from '../vehicles/dodge'
import { sizeBonusOf } from '../vehicles/drive-test'
import { chooseFacing, choosePart, facingMet } from '../vehicles/location'
import { armourOn } from '../vehicles/status'
import { criticalDamage, woundsLeft } from '../wounds/harm'
import { heal, reportCritical } from '../wounds/healing'
import type { Body } from './body'
import { CREATURE } from './creature'

const RULE = 'vehicle.integrity'

/** A vehicle has armour by facing, Structural Integrity for Wounds, and critical tables of its own. */
export const VEHICLE: Body = {
  ...CREATURE,
  gauge(vehicle) {
    const gauge = CREATURE.gauge(vehicle)
    const note = vehicle.state.dead ? say('mark.wrecked') : gauge.note
    return { ...gauge, text: say('stat.integrity'), caption: 'gauge.integrity', rule: RULE, note }
  },
  harm: ({ damage, directCritical = 0 }) => damage + directCritical,

  hasLocations: false,
  isInanimate: true,
  canBeHit: (target) => !isOut(target),
  sizeTerms: ({ target }) =>
    term(say(`size.${target.creature.size}`), sizeBonusOf(target), 'vehicle.profile'),
  declare: ({ attacker, target, mode, damageOnly }, ctx) => ({
    facing: chooseFacing(facingTowards(target, attacker), ctx),
    calledPart: mode === 'called' || damageOnly ? choosePart(target, ctx) : undefined,
  }),
  chooseStruck(vehicle, ctx) {
    const [facing, part] = [chooseFacing({}, ctx), choosePart(vehicle, ctx)]
    return { facing: facingMet(vehicle, part, facing), part }
  },
  cannotAvoid: () => true,
  evade: dodgeInVehicle,
  landHits: hitVehicle,

  armourAt: (target, _location, facing = 'front') => armourOn(target, facing),
  toughness: () => [],

  suffer: loseIntegrity,
  ignite: (vehicle, ctx) => afflict(vehicle, { id: 'ablaze', until: untilCured() }, ctx),
  onDestroyed: abandon,
  heal(vehicle, amount, ctx) {
    const { state, name: who } = vehicle
    const critical = criticalDamage(vehicle)
    const direct = Math.min(amount, state.directCritical ?? 0)
    if (state.directCritical) state.directCritical -= direct
    ctx.report(
      RULE,
      say('d100-vehicle.repaired', { who, n: direct + heal(vehicle, amount - direct) }),
      'good',
    )
    reportCritical(vehicle, critical, ctx, RULE)
  },

  adjustGauge(vehicle, edit) {
    const { state, creature } = vehicle
    const left = edit.number('gauge', say('stat.integrity'), woundsLeft(vehicle), creature.wounds)
    const critical = edit.number('critical', say('stat.critical'), criticalDamage(vehicle), 999)
    if (left !== woundsLeft(vehicle) || critical !== criticalDamage(vehicle))
      Object.assign(state, { damage: creature.wounds - left, directCritical: critical })
    state.dead = edit.flag('dead', say('mark.wrecked'), state.dead)
  },
  marks: () => [],
}
