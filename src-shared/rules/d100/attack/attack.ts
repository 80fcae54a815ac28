import { countTo } from '../../../lists'
import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { optionsOf, type Context } from '../../fight/context'
import { chooseOne, memoryOf } from '../../fight/fighter'
import { enemiesOf } from '../../fight/sides'
import { untilNextTurn } from '../../fight/timer'
import { mapOf } from '../../space/map-rules'
import { recall, setAdjacent } from '../../space/positions'
import { addedTo, withAddedAttacks } from '../abilities/attack/hooks'
import { withOneTest } from '../abilities/attack/one-test'
import { bodyOf } from '../bodies/body'
import { conditionOn, has, isOut } from '../conditions/active'
import { setPosture, drop } from '../conditions/afflict'
import { hasLostBoth } from '../conditions/injuries'
import { hasQuality, isMelee, isTwoHanded, type Weapon } from '../creature'
import { spend, warnIfCannotRun } from '../economy'
import { familyOf, type ModeId } from '../family'
import { catalogueOf, type Fighter } from '../game'
import { wieldedBy } from '../gear/carried'
import { isSpecialist } from '../horde/horde'
import { setOffCharging } from '../melee/disengage'
import { weaponName } from '../melee/unarmed'
import { chooseCover } from '../protection/cover'
import type { TestResult } from '../test'
import { isMounted } from '../vehicles/guns'
import { credit, granted } from '../wounds/incoming'
import { warnIfEngaged } from './closing'
import { declareQualities, effectOf } from './quality'
import {
  AIMS,
  chooseBystanders,
  chooseDistance,
  chooseSituation,
  chooseStrike,
  modesFor,
  warnIfOutOfRange,
} from './setup'
import { resolveStrike, type Intent, type Strike } from './strike'
import { attackerMoment, declareAbilities } from './strike-abilities'
import { isReady, sayTrouble, troubleWith } from './weapon-state'

const RULE = 'd100.two-weapons'
const OFF_HAND = -20

/** How an attack that is part of another action differs from a plain one. It is made with one weapon. */
export interface Variant {
  modes: readonly ModeId[]
  /** In Half Actions, if it is not the mode's own. */
  halves?: number
  intent?: Intent
}

export function attack(
  attacker: Fighter,
  selected: Fighter,
  weapon: Weapon,
  ctx: Context,
  variant?: Variant,
): void {
  const isArea = !isMelee(weapon) && effectOf(attacker, weapon, 'area')
  const target = (isArea && mapOf(attacker)?.chooseCell(attacker, ctx)) || selected
  ctx.heading(say('attack.title', { who: attacker.name, weapon: weaponName(weapon), target: target.name }))
  const chosen = chooseStrike(attacker, target, weapon, ctx, variant?.modes)
  const second = variant ? undefined : chooseSecondWeapon(attacker, weapon, ctx)
  chosen.intent = variant?.intent
  chosen.feinted = !second && followsFeint(chosen)
  if (chosen.mode === 'charge' || chosen.endsCharge) {
    setOffCharging(attacker, target, ctx)
    if (isOut(attacker)) return
  }
  if (isMelee(weapon)) {
    mapOf(attacker)?.warnIfOutOfReach(attacker, target, weapon.range ?? 0, ctx)
    setAdjacent(attacker, target, true)
  }
  const planned = second
    ? withSecondWeapon(chosen, second, ctx, chooseSecondTarget(chosen, second, ctx))
    : inOneHand(chosen, ctx)
  const strikes = withAddedAttacks(withOneTest(declareAbilities(planned, ctx)), ctx)

  pay(strikes[0] ?? chosen, variant?.halves, ctx)
  drop(attacker, 'aiming')
  for (const strike of [chosen, ...(second ? planned.slice(-1) : [])]) {
    warnAboutWeapon(attacker, strike.weapon, ctx)
    warnIfEngaged(attacker, strike.weapon, ctx)
    warnIfOutOfRange(strike, ctx)
  }
  applyModeEffects(attacker, chosen.endsCharge ? 'charge' : chosen.mode, ctx)

  const made: Made[] = []
  for (const [index, strike] of strikes.entries()) {
    if (index > 0 && (isOut(strike.target) || isOut(attacker))) continue
    if (strikes.length > 1)
      ctx.heading(say('attack.nth', { n: index + 1, weapon: weaponName(strike.weapon) }))
    const followsHit = made.some(
      (each) => each.result.passed && each.strike.target === strike.target && !isMelee(each.strike.weapon),
    )
    // Only the first strike gets the aim bonus.
    const next = index > 0 ? { ...strike, aim: 0, followsHit } : strike
    made.push({ strike, result: resolveStrike(next, ctx.at('shot', index + 1)) })
  }
  endAttack(made, ctx)
}

function followsFeint({ attacker, target, weapon, mode, aim, intent }: Strike): boolean {
  const isStandard = isMelee(weapon) && mode === 'standard' && aim === 0 && intent?.id !== 'stun'
  return isStandard && conditionOn(attacker, 'feinting')?.foe === target.id
}

function pay(strike: Strike, halves: number | undefined, ctx: Context): void {
  const { attacker, weapon, mode, aim, pairedWith, endsCharge, twin } = strike
  // A specialist is one member acting alongside the rest, at no cost to the horde's own actions.
  if (isSpecialist(attacker, weapon)) return spend(attacker, `specialist/${weapon.id}`, 0, ctx)
  if (aim === AIMS.half && !conditionOn(attacker, 'aiming')) spend(attacker, 'aim', 1, ctx)
  const usual = halves ?? (endsCharge || twin ? 2 : halvesFor(attacker, weapon, mode, pairedWith))
  spend(attacker, 'attack', Math.max(0, usual + addedTo('actions', strike, ctx)), ctx)
}

export interface Made {
  strike: Strike
  result: TestResult
}

/** Plays the abilities that follow an attack action. They see its first strike that hit, if any did. */
export function endAttack(made: readonly Made[], ctx: Context): void {
  const { strike, result } = made.find((each) => each.result.passed) ?? made[0] ?? {}
  if (strike && !isOut(strike.attacker))
    activate('attack-ends', { ...attackerMoment(strike), result }, ctx.at('after'))
}

/** The cost of an attack action, in Half Actions. */
export function halvesFor(attacker: Fighter, weapon: Weapon, mode: ModeId, second?: Weapon): number {
  const { modes, twoWeaponHalves } = familyOf(attacker)
  const isQuick = (mode === 'semi' || mode === 'full') && effectOf(attacker, weapon, 'quickBursts')
  return Math.max(isQuick ? 1 : modes[mode].halves, second ? twoWeaponHalves : 0)
}

/** Applies an attack mode's effect on the attacker, such as All Out Attack's loss of evasion. */
export function applyModeEffects(attacker: Fighter, mode: ModeId, ctx: Context): void {
  if (mode === 'all-out' || mode === 'guarded')
    setPosture(attacker, { id: mode, until: untilNextTurn(attacker) })
  if (mode === 'charge') warnIfCannotRun(attacker, ctx)
}

/** Warns of anything that should stop this weapon's use, and lists the qualities that the GM must apply. */
export function warnAboutWeapon(attacker: Fighter, weapon: Weapon, ctx: Context): void {
  if (ctx.isSilent) return
  const who = attacker.name
  const { isKnownQuality, featureName } = catalogueOf(attacker)
  const unknown = weapon.qualities.filter((quality) => !isKnownQuality(quality))
  if (unknown.length > 0)
    ctx.tell('d100.qualities', say('attack.by-hand', { what: unknown.map(featureName) }))

  const trouble = troubleWith(attacker, weapon)
  if (trouble) ctx.warn('d100.jam', sayTrouble(attacker, weapon, trouble))
  const mayRage = weapon.class === 'psychic' ? granted(attacker, 'focuses-frenzied') : isMelee(weapon)
  if (conditionOn(attacker, 'frenzied') && !mayRage) ctx.warn('d100.frenzy', say('warn.frenzied', { who }))
  if (weapon.class === 'psychic') return

  if (conditionOn(attacker, 'in-horde')) ctx.warn('horde.join', say('warn.in-horde', { who }))
  if (hasQuality(weapon, 'shield')) {
    if (has(attacker, 'no-shield')) ctx.warn('injury.arm', say('warn.no-shield', { who }))
  } else if (hasLostBoth(attacker, 'hand', 'arm')) ctx.warn('injury.hand', say('warn.no-hands', { who }))
  else if (isTwoHanded(weapon) && has(attacker, 'one-handed'))
    ctx.warn('injury.hand', say('warn.one-hand', { who }))
}

export function chooseSecondWeapon(attacker: Fighter, first: Weapon, ctx: Context): Weapon | undefined {
  const memory = memoryOf(attacker, 'second', first.id)
  if (ctx.isSilent && !recall(memory)) return undefined
  const hasMore = !isTwoHanded(first) && granted(attacker, 'many-armed') !== undefined
  const able = wieldedBy(attacker).filter(
    (weapon) =>
      (hasMore || weapon.id !== first.id) &&
      weapon.class !== 'psychic' &&
      !isMounted(weapon) &&
      isReady(attacker, weapon),
  )
  const candidates = able.filter((weapon) => bodyOf(attacker).canPair?.(attacker, first, weapon) ?? true)
  if (candidates.length === 0 || first.class === 'psychic' || isMounted(first)) return undefined
  const id = ctx.one({
    name: 'second',
    rule: RULE,
    text: say('attack.second-weapon'),
    initial: '',
    options: [{ value: '', text: say('common.none') }, ...optionsOf(candidates)],
    rare: !isWielder(attacker, first),
    memory,
  })
  return candidates.find((weapon) => weapon.id === id)
}

/** A second gun may fire at another foe. */
function chooseSecondTarget({ attacker, target, weapon }: Strike, second: Weapon, ctx: Context): Fighter {
  const others =
    isMelee(weapon) || isMelee(second) ? [] : enemiesOf(attacker).filter(({ id }) => id !== target.id)
  if (others.length === 0) return target
  const active = granted(attacker, 'far-targets')
  const question = {
    name: 'second-target',
    rule: RULE,
    text: say('attack.second-target'),
    rare: !active,
  } as const
  const chosen = chooseOne([target, ...others], ctx, question) ?? target
  if (chosen !== target && active) credit(active, say('d100-flag.far-targets'), ctx)
  else if (chosen !== target) ctx.tell(RULE, say('attack.near-targets'))
  return chosen
}

/** A mode's separate attacks, such as the first family's Swift Attack. */
export function repeated(strike: Strike): Strike[] {
  return countTo(familyOf(strike.attacker).modes[strike.mode].attacks ?? 1).map(() => strike)
}

export function withSecondWeapon(
  first: Strike,
  weapon: Weapon,
  ctx: Context,
  target = first.target,
): Strike[] {
  const { attacker } = first
  const [here, isSameTarget] = [ctx.at('second'), target === first.target]
  const trained = isWielder(attacker, first.weapon) && isWielder(attacker, weapon)
  const both = { 'two-weapons': -20 }
  const modes = modesFor(attacker, weapon)
  const alike = modes.includes(first.mode) && first.mode !== 'swift' && first.mode !== 'lightning'
  const second: Strike = {
    ...first,
    weapon,
    target,
    mode: alike ? first.mode : (modes[0] ?? 'standard'),
    called: alike ? first.called : undefined,
    distance:
      isSameTarget && !isMelee(weapon) && !isMelee(first.weapon)
        ? first.distance
        : chooseDistance(attacker, target, weapon, isSameTarget ? ctx : here),
    cover: isSameTarget ? first.cover : chooseCover(attacker, target, here),
    situation: {
      ...both,
      'off-hand': trained ? 0 : OFF_HAND,
      ...(isSameTarget && weapon.class === first.weapon.class
        ? first.situation
        : chooseSituation(attacker, target, weapon, here)),
    },
    pairedWith: first.weapon,
    others: chooseBystanders(attacker, target, weapon, here),
    offHand: true,
  }
  if (!trained) ctx.warn(RULE, say('warn.not-wielder', { who: attacker.name }))
  return [
    ...repeated({ ...first, situation: { ...both, ...first.situation }, pairedWith: weapon }),
    declareQualities(second, here),
  ]
}

function inOneHand(strike: Strike, ctx: Context): Strike[] {
  const { weapon, situation } = strike
  const question = {
    name: 'off-hand',
    rule: RULE,
    text: say('attack.off-hand'),
    initial: false,
    rare: true,
  } as const
  const offHand =
    weapon.class !== 'psychic' && !isTwoHanded(weapon) && !isMounted(weapon) && ctx.flag(question)
  return repeated(
    offHand ? { ...strike, offHand, situation: { 'off-hand': OFF_HAND, ...situation } } : strike,
  )
}

export function isWielder(attacker: Fighter, weapon: Weapon): boolean {
  return has(attacker, isMelee(weapon) ? 'wielder-melee' : 'wielder-ranged')
}
