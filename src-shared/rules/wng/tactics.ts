import type { MessageKey } from '../../locales/message'
import { outcomeKeyOf, messageParamOf } from '../fight/step'
import type { Act, Attack, Tactics, Turn } from '../forecast/tactics'
import { engagedWith, setEngaged } from '../space/engagement'
import { vehicleOf } from '../vehicles/aboard'
import { chargeMetres, metresOf } from './actions/speed'
import { conditionOn } from './afflict'
import { grenadesLeft, troubleWith, type Wielded } from './attack/weapon-state'
import { bodyOf, isGroup, isOut } from './bodies/body'
import { traitOf, type Weapon } from './creature'
import { iconsOf } from './dice'
import { hasToken } from './economy'
import { catalogueOf, type Fighter, type Wng } from './game'
import { powerOf } from './psychic/library'
import { statusOfPower } from './psychic/status'
import { isExhausted, strengthOf } from './values'
import { ammoFor, armsOf, hasFired, outageOf } from './vehicles/mounts'
import { isMoving, speedOf } from './vehicles/stats'

/** A multiple of Speed. */
const SPRINT = 3

/** The outcomes that mean an attack missed its target or hit someone else. */
const ASTRAY: (MessageKey | undefined)[] = ['wng.beyond-range', 'wng.scatters', 'wng.strays', 'wng.astray']

export const tactics: Tactics<Wng> = {
  stated: ['tactic.wng-attack', 'tactic.wng-pools', 'tactic.wng-boosts', 'tactic.wng-down'],
  leftOut: 'tactic.wng-left-out',
  driving: 'tactic.wng-vehicles',
  unknownQualities: (fighter) => fighter.creature.weapons.flatMap(catalogueOf(fighter).unknownTraits),
  powersLeftOut: ({ creature, situation }) =>
    creature.weapons
      .filter(
        (each) =>
          each.kind === 'power' &&
          (!isHarmful(powerOf(each)) || statusOfPower(each, situation.rules) !== 'played'),
      )
      .map(({ name }) => name),

  pools: ['ruin'],
  policy: () => undefined,
  prepare(actor, act) {
    for (const other of engagedWith(actor)) if (isDown(other)) setEngaged(actor, other, false)
    if (!hasToken(actor, 'combat')) return false
    if (conditionOn(actor, 'burning') && !isGroup(actor)) {
      const cureTest = `${actor.id}/burning/athletics`
      act({ type: 'manoeuvre', id: 'end-condition', who: actor.id }, ({ name }) =>
        name === 'remedy' ? cureTest : undefined,
      )
      return false
    }
    if (conditionOn(actor, 'prone') && hasToken(actor, 'movement'))
      act({ type: 'manoeuvre', id: 'stand', who: actor.id })
    keepMoving(actor, act)
    return true
  },
  attacks: (actor) =>
    armsOf(actor)
      .map((weapon) => (weapon.kind === 'power' ? powerOf(weapon) : weapon))
      .filter(isHarmful)
      .map(attackWith),
  pace: (actor) => (actor.state.vehicle ? speedOf(actor) : metresOf(actor, isFresh(actor) ? SPRINT : 1)),

  isDown,
  isDead: isOut,
  harm,
  harmUnit: (fighter) => (conditionOn(fighter, 'dying') ? 'expected.injuries' : bodyOf(fighter).harmUnit),

  decidingRolls: (rolls) => rolls.filter(({ id }) => id === 'wrath' || id === 'pool'),
  score: iconsOf,
  hit: (steps, target) =>
    steps.some(
      (step) => outcomeKeyOf(step) === 'wng.icons' && messageParamOf(step, 'verdict') === 'passed',
    ) &&
    !steps.some((step) => {
      const key = outcomeKeyOf(step)
      return ASTRAY.includes(key) || (key === 'attack.misses' && messageParamOf(step, 'who') === target.name)
    }),

  group: ({ mob }) =>
    mob ? { size: mob.size, resize: (size) => void Object.assign(mob, { size, start: size }) } : undefined,
}

/** A vehicle in motion is harder to hit. */
function keepMoving(actor: Fighter, act: Act<Wng>): void {
  const vehicle = actor.combatant?.aboard?.seat === 'driver' && vehicleOf(actor)
  if (vehicle && !isMoving(vehicle) && speedOf(vehicle) > 0 && hasToken(actor, 'movement'))
    act({ type: 'manoeuvre', id: 'drive', who: actor.id })
}

/** The Dying lose no more Wounds: a wound gives them a Traumatic Injury instead. Death counts as one. */
function harm(before: Fighter, after: Fighter): number {
  const dying = conditionOn(before, 'dying')
  if (!dying) return bodyOf(after).harm(after.state) - bodyOf(before).harm(before.state)
  return isOut(after) ? 1 : Math.max(0, (conditionOn(after, 'dying')?.value ?? 0) - (dying.value ?? 0))
}

function isDown(fighter: Fighter): boolean {
  return (
    isOut(fighter) ||
    Boolean(
      conditionOn(fighter, 'dying') ?? conditionOn(fighter, 'fleeing') ?? conditionOn(fighter, 'unconscious'),
    )
  )
}

/** The actor can still spend its movement on an aim, a charge or a sprint. */
function isFresh(actor: Fighter): boolean {
  return hasToken(actor, 'movement') && !isExhausted(actor)
}

/** A sustained power is left out, since nothing here would know when to drop it. */
function isHarmful({ kind, damage, power }: Weapon): boolean {
  if (kind !== 'power' || !power) return damage !== null
  const harms = damage !== null || power.effects.some(({ op }) => ['harm', 'drain', 'damage'].includes(op))
  return harms && power.reach !== 'self' && !power.sustained
}

function attackWith(weapon: Wielded): Attack<Wng> {
  const { kind, range, power, mount } = weapon
  const melee = kind === 'melee'
  return {
    melee,
    mounted: mount !== undefined,
    close: melee || kind === 'power' || traitOf(weapon, 'pistol') !== undefined,
    area: !melee && (traitOf(weapon, 'blast') ?? power?.radius) !== undefined,
    // Medium range is the furthest with no penalty.
    reach: (actor) =>
      melee ? (isFresh(actor) && !mount ? chargeMetres(actor) : 0) : range?.[1] || power?.radius || Infinity,
    usable: (actor) =>
      !isWrecked(actor, weapon) &&
      (kind === 'grenade'
        ? grenadesLeft(actor, weapon) > 0
        : troubleWith(actor, weapon) !== 'empty' || ammoFor(actor, weapon) > 0),
    ready: mount && ((actor) => !hasFired(actor, weapon) && !outageOf(actor, weapon)),
    make(turn) {
      if (makeReady(turn, weapon)) strike(turn, weapon)
    },
  }
}

/** Nobody repairs a fault in a forecast, so it ends the weapon's fight. A loss of power is only temporary. */
function isWrecked(actor: Fighter, weapon: Wielded): boolean {
  return outageOf(actor, weapon)?.fault !== undefined
}

/** False if the weapon is still not fit to use, or there is no time left to use it. */
function makeReady({ actor, act }: Turn<Wng>, weapon: Weapon): boolean {
  const trouble = troubleWith(actor, weapon)
  if (!trouble) return true
  act({ type: 'manoeuvre', id: trouble === 'empty' ? 'reload' : 'mend', who: actor.id }, ({ name }) =>
    name === 'weapon' ? weapon.id : undefined,
  )
  return !troubleWith(actor, weapon) && hasToken(actor, 'combat')
}

function strike({ actor, target, distance, act }: Turn<Wng>, weapon: Weapon): void {
  const fresh = isFresh(actor)
  const charges = weapon.kind === 'melee' && distance !== 0 && fresh && hasToken(actor, 'simple')
  const braces = strengthOf(actor) < (traitOf(weapon, 'heavy')?.rating ?? 0)
  act({ type: 'attack', who: actor.id, target: target.id, weapon: weapon.id }, ({ name, rare }, id) => {
    switch (name) {
      case 'way':
        return charges && !conditionOn(actor, 'frenzied') ? 'charge' : undefined
      case 'distance':
        return distance
      case 'aim':
        return fresh && !braces
      case 'brace':
        return fresh && !charges
      case 'safe':
        return true
      case 'reroll':
        // Reroll only a failed attack test. The question is `rare` when the test passed.
        return id === name && !rare
      case 'glory-damage':
        return isGroup(target) ? undefined : Number.MAX_SAFE_INTEGER
      default:
        return undefined
    }
  })
}
