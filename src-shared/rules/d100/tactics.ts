import { outcomeKeyOf, messageParamOf, type ChoiceValue } from '../fight/step'
import type { Act, Attack, Policy, Tactics, Turn } from '../forecast/tactics'
import { ARMS_LENGTH } from '../space/positions'
import { isVehicle } from '../vehicles/aboard'
import { weaponsOf } from './abilities/attack/granted-weapons'
import { halvesFor } from './attack/attack'
import { effectOf } from './attack/quality'
import { modesFor } from './attack/setup'
import { isReady, roundsLeft, troubleWith } from './attack/weapon-state'
import { bodyOf, isGroup } from './bodies/body'
import { movement } from './characteristics'
import { conditionOn, has, isOut } from './conditions/active'
import { isMelee, type Weapon } from './creature'
import { halvesLeft } from './economy'
import type { ModeId } from './family'
import { catalogueOf, type D100, type D100Action, type Fighter } from './game'
import { wieldedBy } from './gear/carried'
import { isSpecialist } from './horde/horde'
import { isRouted } from './horde/panic'
import { isBareHands } from './melee/unarmed'
import { halvesOf } from './psychic/cost'
import { isFocused } from './psychic/offers'
import { isPower, powerOf, scaledProfile, statusOf } from './psychic/power'
import { reachAt } from './vehicles/drive'
import { isMounted } from './vehicles/guns'
import { drivenBy } from './vehicles/manoeuvres'
import { fateLeft } from './wounds/fate'

const PLAIN_MODES: ModeId[] = ['standard', 'semi', 'full', 'swift', 'lightning']
const PAST_MENDING: ReturnType<typeof troubleWith>[] = ['destroyed', 'disabled', 'recharging']
const FULL_ACTION = 2
/** A simulated fighter runs only towards the enemy, so it draws no free attack. */
const RUNNING: Record<string, ChoiceValue> = { pace: 'run', leaves: [] }

export const tactics: Tactics<D100> = {
  stated: [
    'tactic.d100-attack',
    'tactic.d100-horde',
    'tactic.d100-powers',
    'tactic.d100-evasion',
    'tactic.d100-fate',
    'tactic.d100-down',
  ],
  leftOut: 'tactic.d100-left-out',
  driving: 'tactic.d100-vehicles',
  unknownQualities: (fighter) =>
    fighter.creature.weapons
      .flatMap(({ qualities }) => qualities.filter((each) => !catalogueOf(fighter).isKnownQuality(each)))
      .map(catalogueOf(fighter).featureName),
  powersLeftOut: ({ creature, situation: { options, rules } }) =>
    creature.weapons
      .filter(isPower)
      .map((weapon) => powerOf(weapon, options))
      .filter((power) => !power.damage || statusOf(power, rules.vocabulary) !== 'played')
      .map(({ weapon }) => weapon.name),

  pools: [],
  policy: ({ name }, id) => (name === 'fate-reroll' ? id.includes('/evade/') : undefined),
  prepare(actor, act) {
    if (conditionOn(actor, 'stunned') && fateLeft(actor) > 0) manoeuvre('fate-recover', actor, act)
    if (conditionOn(actor, 'fleeing') || hasAttacked(actor) || halvesLeft(actor) <= 0) return false
    const free = !isGroup(actor) && halvesLeft(actor) >= FULL_ACTION
    if (free && conditionOn(actor, 'burning')) manoeuvre('extinguish', actor, act)
    else if (free && isDrivingOnFire(actor)) manoeuvre('fight-fire', actor, act)
    else if (free && conditionOn(actor, 'snared')) manoeuvre('break-free', actor, act)
    else if (conditionOn(actor, 'prone')) manoeuvre('stand', actor, act)
    else return true
    return halvesLeft(actor) > 0
  },
  attacks: (actor) =>
    weaponsOf(actor)
      .map((weapon) => scaledProfile(weapon, actor.creature, actor.situation.options))
      .filter((weapon) => weapon.damage !== null && !isBareHands(weapon) && !isSpecialist(actor, weapon))
      .flatMap((weapon) => plainModes(actor, weapon).map((mode) => attackWith(actor, weapon, mode))),
  pace: (actor) =>
    isVehicle(actor)
      ? reachAt(actor, 'full')
      : movement(actor)[canRun(actor) ? 'run' : halvesLeft(actor) < FULL_ACTION ? 'half' : 'full'],
  run(actor, act) {
    if (canRun(actor)) manoeuvre('move', actor, act, ({ name }) => RUNNING[name])
  },

  isDown: (fighter) => isOut(fighter) || isRouted(fighter) || has(fighter, 'helpless'),
  isDead: (fighter) => bodyOf(fighter).isDestroyed(fighter.state),
  harm: (before, after) => bodyOf(after).harm(after.state) - bodyOf(before).harm(before.state),
  harmUnit: (fighter) => bodyOf(fighter).harmUnit,

  decidingRolls: (rolls) => rolls.slice(0, 1).filter(({ sides }) => sides === 100),
  score: (face) => face,
  hit(steps, target) {
    for (const step of steps) {
      if (outcomeKeyOf(step) === 'attack.misses' && messageParamOf(step, 'who') === target.name) return false
      if (outcomeKeyOf(step) === 'attack.too-few-degrees' || outcomeKeyOf(step) === 'psy.fails') return false
      // Every hit offers an evasion, so that choice proves a hit.
      if (
        outcomeKeyOf(step) === 'attack.power-works' ||
        (step.kind === 'choice' && step.id.endsWith('/evade/how'))
      )
        return true
    }
    return steps.some((step) => outcomeKeyOf(step) === 'psy.works')
  },

  group: ({ horde }) =>
    horde
      ? {
          size: horde.magnitude,
          resize: (size) => void Object.assign(horde, { magnitude: size, start: size }),
        }
      : undefined,
}

function manoeuvre(
  id: Extract<D100Action, { type: 'manoeuvre' }>['id'],
  actor: Fighter,
  act: Act<D100>,
  policy?: Policy,
): void {
  act({ type: 'manoeuvre', id, who: actor.id }, policy)
}

function hasAttacked({ combatant }: Fighter): boolean {
  return combatant?.stance.taken.some(({ name }) => name === 'attack') ?? false
}

function isDrivingOnFire(actor: Fighter): boolean {
  const vehicle = drivenBy(actor)
  return vehicle !== undefined && conditionOn(vehicle, 'ablaze') !== undefined
}

function canRun(actor: Fighter): boolean {
  return halvesLeft(actor) >= FULL_ACTION && !has(actor, 'no-run')
}

function plainModes(actor: Fighter, weapon: Weapon): ModeId[] {
  return modesFor(actor, weapon).filter((mode) => PLAIN_MODES.includes(mode))
}

/** The longest distance with no penalty. A cone or a power reaches only its listed range. */
function rangeOf(actor: Fighter, weapon: Weapon): number {
  const carries = weapon.class !== 'psychic' && !effectOf(actor, weapon, 'cone')
  return (weapon.range || Infinity) * (carries ? 2 : 1)
}

function attackWith(model: Fighter, weapon: Weapon, mode: ModeId): Attack<D100> {
  const power = isFocused(model, weapon) && powerOf(weapon, model.situation.options)
  const [melee, range] = [isMelee(weapon), rangeOf(model, weapon)]
  const halves = power ? halvesOf(power) : halvesFor(model, weapon, mode)
  const mounted = isMounted(weapon)
  const thrown = `thrown/${weapon.id}`
  return {
    melee,
    mounted,
    close: mounted || melee || weapon.class === 'pistol' || weapon.class === 'psychic' || isGroup(model),
    area: Boolean(effectOf(model, weapon, 'area')),
    reach: (actor) => (!melee ? range : canRun(actor) ? movement(actor).charge : 0),
    usable: (actor) =>
      !PAST_MENDING.includes(troubleWith(actor, weapon)) &&
      !(weapon.class === 'thrown' && actor.combatant?.memory[thrown]) &&
      !(power && conditionOn(actor, 'no-powers')) &&
      (halves < FULL_ACTION || halves <= halvesLeft(actor)),
    make(turn) {
      const { actor } = turn
      if (!makeReady(turn, weapon) || halvesLeft(actor) < halves) return
      // The rules count no grenades, so the tactics give each fighter one.
      if (weapon.class === 'thrown' && actor.combatant && !isGroup(actor))
        actor.combatant.memory[thrown] = true
      const charges = melee && turn.distance !== 0 && !mounted && canRun(actor)
      strike(turn, weapon, charges ? 'charge' : mode)
      if (isGroup(actor)) fireSpecialists(turn)
    },
  }
}

/** False if the weapon is still not fit to use. */
function makeReady({ actor, act }: Turn<D100>, weapon: Weapon): boolean {
  const [trouble, empty] = [troubleWith(actor, weapon), roundsLeft(actor, weapon) === 0]
  if (!trouble && !empty) return true
  const remedy = trouble === 'jammed' ? 'clear-jam' : trouble ? 'pick-up' : 'reload'
  manoeuvre(remedy, actor, act, ({ name }) => (name === 'weapon' ? weapon.id : undefined))
  return !troubleWith(actor, weapon) && roundsLeft(actor, weapon) !== 0
}

function strike(turn: Turn<D100>, weapon: Weapon, mode: ModeId): void {
  const { actor, target, distance, crowded, act } = turn
  const whole = isGroup(actor) && !isSpecialist(actor, weapon)
  const adjacent = whole && (distance === 0 || isMelee(weapon)) ? turn.engulf() : []
  const aims = !isGroup(actor) && halvesLeft(actor) > halvesFor(actor, weapon, mode)
  act({ type: 'attack', who: actor.id, target: target.id, weapon: weapon.id }, ({ name }, id) => {
    switch (name) {
      case 'mode':
        return mode
      case 'aim':
        return aims && !conditionOn(actor, 'aiming') ? 'half' : undefined
      case 'distance':
        // Shooting while in melee does not count as point-blank.
        return distance === 0 ? ARMS_LENGTH : distance
      case 'in-melee':
        return distance === 0
      case 'leaves':
        return []
      case 'into-melee':
        return crowded
      case 'adjacent':
        return adjacent.some((each) => id === `at/${each}/adjacent`) || undefined
      default:
        return undefined
    }
  })
}

function fireSpecialists(turn: Turn<D100>): void {
  const { actor, target, distance = 0 } = turn
  for (const weapon of wieldedBy(actor)) {
    const inReach = isMelee(weapon) ? distance === 0 : distance <= rangeOf(actor, weapon)
    const mode =
      isSpecialist(actor, weapon) && inReach && isReady(actor, weapon) && plainModes(actor, weapon).at(-1)
    if (mode && !isOut(target) && !isOut(actor)) strike(turn, weapon, mode)
  }
}
