import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { addCondition, untilFightEnds } from '../../fight/timer'
import { occupantsOf } from '../../vehicles/aboard'
import { bonusTo, type Rules } from '../abilities/queries'
import { drop } from '../afflict'
import { rollExtraDice } from '../attack/extra-dice'
import type { Strike } from '../attack/strike'
import type { Fighter } from '../game'
import { woundsIn } from '../harm'
import { buyWithGlory } from '../pools'
import { valueOf } from '../values'
import { breakPart } from '../vehicles/faults'
import { complicate, sufferMishap } from '../vehicles/mishaps'
import { ammoFor, MOUNTED_AMMO, setMountedAmmo } from '../vehicles/mounts'
import { shakeOccupants } from '../vehicles/occupants'
import { choosePart } from '../vehicles/parts'
import { endVehicleRound } from '../vehicles/round'
import { defenceOf, faultTerms, isMoving, mostWoundsOf } from '../vehicles/stats'
import { abandon, isPastItsWounds, wreck } from '../vehicles/wreck'
import { isOut, type Body } from './body'
import { resilienceTerms } from './resilience'

const RULE = 'vehicle.wng-damage'

/** A machine with Wounds, but no Shock and no Determination. What harms it shakes those aboard. */
export const VEHICLE: Body = {
  isGroup: false,
  isLifeless: true,
  gauge(vehicle) {
    const { dead, wounds } = vehicle.state
    const max = mostWoundsOf(vehicle)
    return {
      text: say('stat.wounds'),
      caption:
        wounds < max ? 'gauge.wounds' : `wng-vehicle.${wounds > max ? 'breaking-up' : 'still-running'}`,
      rule: RULE,
      value: dead ? 0 : Math.max(0, max - wounds),
      max,
      marks: [],
      note: dead ? say('vehicle.wrecked') : undefined,
    }
  },
  isDestroyed: ({ dead }) => dead,
  harm: ({ wounds }) => wounds,
  harmUnit: 'expected.wounds',

  defence: defenceOf,
  callShot: choosePart,
  members: () => 1,
  membersHit: () => 1,

  soak: (vehicle, attack) =>
    resilienceTerms(vehicle, attack, {
      terms: faultTerms(vehicle, 'resilience', valueOf(vehicle, 'resilience')),
      armour: valueOf(vehicle, 'resilience'),
    }),

  resist(vehicle, harm, ctx) {
    const { strike } = harm
    if (woundsIn(harm) === 0) ctx.report(RULE, say('wng.unharmed', { who: vehicle.name }), 'plain')
    else if (strike?.part && strike.target.id === vehicle.id) {
      breakPart(vehicle, strike.part, ctx)
      return { strike }
    }
    return { ...harm, shock: 0, agonising: false }
  },
  suffer(vehicle, harm, ctx) {
    const wounds = woundsIn(harm)
    if (wounds === 0) return
    vehicle.state.wounds += wounds
    const aboard = occupantsOf(vehicle)
    if (isPastItsWounds(vehicle)) wreck(vehicle, ctx.at('wreck'))
    // What a row of the table adds is part of the hit that rolled it.
    if (harm.cause === 'fault') return
    const beforeRow = vehicle.state.wounds
    if (!isOut(vehicle) && harm.cause !== 'fire') sufferMishap(vehicle, wounds, harm, ctx.at('mishap'))
    shakeOccupants(aboard, wounds + vehicle.state.wounds - beforeRow, ctx.at('aboard'))
  },
  die: (vehicle, _rule, ctx) => wreck(vehicle, ctx),
  takesCritical: () => false,
  criticalDamage,
  keepsInjuries: false,
  conditions: ['hindered', 'burning', 'restrained', 'vulnerable'],
  heal({ state, name: who }, { wounds }, ctx) {
    const n = Math.min(wounds, state.wounds)
    state.wounds -= n
    if (n > 0) ctx.tell('vehicle.wng-repair', say('wng-vehicle.mended', { who, n }), 'good')
  },
  revive(vehicle, wounds) {
    vehicle.state.dead = false
    vehicle.state.wounds = Math.max(0, mostWoundsOf(vehicle) - wounds)
  },
  onRoundEnd: endVehicleRound,
  onComplicationAboard: complicate,

  adjustGauge(vehicle, edit) {
    const { state, creature, combatant } = vehicle
    const max = mostWoundsOf(vehicle)
    const left = edit.number('gauge', say('stat.wounds'), Math.max(0, max - state.wounds), max)
    const dead = edit.flag('dead', say('vehicle.wrecked'), state.dead)
    if (left > 0 || state.wounds < max || (state.dead && !dead)) state.wounds = max - left
    if (dead && !state.dead) abandon(vehicle)
    state.dead = dead
    if (combatant && !dead) {
      const moves = edit.flag('moving', say('wng.condition.moving'), isMoving(vehicle))
      if (!moves) drop(vehicle, 'moving')
      else if (!isMoving(vehicle)) addCondition(vehicle, { id: 'moving', until: untilFightEnds() })
    }
    for (const weapon of creature.weapons.filter(({ kind }) => kind === 'ranged')) {
      const text = say('status.gains', { who: weapon.name, what: say('wng.ammo') })
      const ammo = edit.number(`ammo-${weapon.id}`, text, ammoFor(vehicle, weapon), MOUNTED_AMMO)
      if (ammo !== ammoFor(vehicle, weapon)) setMountedAmmo(vehicle, weapon, ammo)
    }
  },
}

/** A vehicle rolls on no critical table. It takes 1 ED instead, and 2 more for each Glory spent. */
function criticalDamage(vehicle: Fighter, strike: Strike, rules: Rules, ctx: Context): Term[] {
  const text = say('wng.critical')
  const dice = [
    { label: text, value: 1, rule: RULE } as const,
    ...bonusTo('critical', rules).map((each) => ({ ...each, value: 2 * each.value })),
    ...term(say('wng.pool.glory'), 2 * buyWithGlory(strike.attacker, 'critical', ctx), 'wng.pools'),
  ]
  const count = ctx.sum(RULE, dice, { text: say('wng.ed-count') })
  if (count === 0) return []
  return term(text, rollExtraDice({ ...strike, target: vehicle }, count, rules, ctx).icons, RULE)
}
