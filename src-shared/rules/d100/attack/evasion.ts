import { best, total } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { granting } from '../../abilities/in-force'
import { sumOf, term, type Context } from '../../fight/context'
import type { RuleKey, Term } from '../../fight/step'
import { bodyOf, isGroup, type Prohibition } from '../bodies/body'
import { sourceOfFlag, has, isOut } from '../conditions/active'
import { hasQuality, isMelee, type Weapon } from '../creature'
import { canEvade, spendOnEvasion, type Way } from '../economy'
import { familyOf } from '../family'
import { catalogueOf, type Fighter } from '../game'
import { isFitted, wieldedBy } from '../gear/carried'
import { weaponName } from '../melee/unarmed'
import { chance, rollTest, testTerms, type TestResult, type TestSpec } from '../test'
import { credit, granted, type Rules } from '../wounds/incoming'
import { abilityAgainst, abilitySparing, evasionTest } from './evading'
import { effectOf, qualitiesOf } from './quality'
import type { Strike } from './strike'
import { isIntact, setTrouble } from './weapon-state'

const RULE = 'd100.evasion'

interface Evasion {
  id: Way
  test: TestSpec
  weapon?: Weapon
  prohibition?: Prohibition
  /** The ability that lets it test Willpower. */
  denial?: Rules[number]
}

/** Offers Dodge and Parry, and returns how many hits they cancel. `scored` are the attack's degrees. */
export function evade(strike: Strike, hits: number, scored: number, ctx: Context): number {
  const { attacker, target } = strike
  if (isOut(target) || strike.damageOnly) return 0
  // Only a GM would overrule a prohibition.
  if (ctx.isSilent && prohibitionOfAny(strike)) return 0
  const guards = parries(strike, scored)
  // One who has stepped into the hit cannot Dodge it, and has already paid for a Parry.
  const ways = [...(strike.intercepted ? [] : [dodge(strike, scored)]), ...guards.slice(0, 1)]
  if (ways.length === 0) return 0
  const allowed = ways.filter(({ prohibition }) => !prohibition)
  // A target of a cone has already had an Agility test, so by default it does not also spend its Reaction.
  const usual = effectOf(attacker, strike.weapon, 'cone') ? [] : allowed

  const foresight = catalogueOf(target).foresightOf(target)

  const chosen = ctx.one<Way | 'none' | 'foresee'>({
    name: 'how',
    rule: ways[0]?.prohibition?.rule ?? RULE,
    text: target.name,
    initial: best(usual, ({ test }) => sumOf(testTerms(target, test)))?.id ?? 'none',
    rare: usual.length === 0,
    options: [
      ...(['none', ...ways.map(({ id }) => id)] as const).map((value) => ({
        value,
        text: say(`evade.${value}`),
      })),
      ...(foresight ? [{ value: 'foresee', text: foresight.name } as const] : []),
    ],
  })
  if (chosen === 'foresee' && foresight) return cancel(strike, hits, foresight.use(ctx), ctx)
  const way = chosen === 'parry' ? chooseGuard(guards, ctx) : ways.find(({ id }) => id === chosen)
  if (!way) return 0

  if (way.prohibition) ctx.warn(way.prohibition.rule, way.prohibition.text)
  if (way.id === 'parry') creditParry(strike, ctx)
  if (!strike.intercepted) spendOnEvasion(target, way.id, ctx)
  if (way.denial) credit(way.denial, say('d100-flag.denies-witch'), ctx)
  return cancel(strike, hits, rollTest(target, way.test, ctx), ctx, way.weapon)
}

/** How many hits an evasion's result cancels. `guard` is the weapon that has parried. */
function cancel(strike: Strike, hits: number, result: TestResult, ctx: Context, guard?: Weapon): number {
  const { attacker, target } = strike
  if (!result.passed) return 0
  const cancelled = Math.min(hits, 1 + result.degrees - familyOf(target).bareDegrees)
  ctx.report(RULE, say('attack.evaded', { who: target.name, n: cancelled }), 'plain')
  if (guard) sunder(strike, guard, ctx)
  const evaded = guard ? { ...strike, parriedWith: guard } : strike
  activate('evades', { self: target, other: attacker, strike: evaded, result }, ctx)
  return cancelled
}

function evasion(strike: Strike, id: Way, scored: number, weapon?: Weapon, guard: Term[] = []): Evasion {
  const test = evasionTest(strike, id, scored, guard)
  return { id, test, weapon, prohibition: prohibitionOf(strike, id, weapon) }
}

/** One who can deny a power tests Willpower instead, if that is the better. */
function dodge(strike: Strike, scored: number): Evasion {
  const { attacker, target, weapon } = strike
  const usual = evasion(strike, 'dodge', scored)
  const denial = weapon.class === 'psychic' && granted(target, 'denies-witch')
  if (!denial) return usual
  const test: TestSpec = {
    rule: RULE,
    characteristic: 'wp',
    tags: ['evasion', 'psychic'],
    strike,
    other: attacker,
  }
  return sumOf(testTerms(target, test)) > sumOf(testTerms(target, usual.test))
    ? { ...usual, test, denial }
    : usual
}

/** One Parry for each weapon that could make it: those that are allowed first, and then the best. */
function parries(strike: Strike, scored: number): Evasion[] {
  const { target } = strike
  if (!isMelee(strike.weapon) && !granting(strike.against, 'parries-shots')) return []
  const usable = wieldedBy(target).filter(
    (weapon) =>
      isMelee(weapon) &&
      isIntact(target, weapon) &&
      !(hasQuality(weapon, 'shield') && has(target, 'no-shield')),
  )
  const guardOf = (weapon: Weapon): number | 'never' => parryWith(target, weapon)
  const rank = (weapon: Weapon): number => (guardOf(weapon) === 'never' ? -100 : Number(guardOf(weapon)))

  return usable
    .sort((a, b) => rank(b) - rank(a))
    .map((weapon) => {
      const guard = guardOf(weapon)
      if (guard !== 'never') return evasion(strike, 'parry', scored, weapon, guardTerms(weapon, guard))
      const parry = evasion(strike, 'parry', scored, weapon)
      const unwieldy = cannot(target, 'd100.qualities', say('quality.unwieldy'))
      return { ...parry, prohibition: parry.prohibition ?? unwieldy }
    })
    .sort((a, b) => Number(Boolean(a.prohibition)) - Number(Boolean(b.prohibition)))
}

function parryWith(wielder: Fighter, weapon: Weapon): number | 'never' {
  const guards = qualitiesOf(wielder, weapon).map(({ effects }) => effects.parry ?? 0)
  return guards.includes('never') ? 'never' : total(guards.map(Number))
}

/** The weapon's own modifier, then its craftsmanship's. */
function guardTerms(weapon: Weapon, guard: number): Term[] {
  const pieces = isFitted(weapon) ? weapon.fitted.pieces : []
  const crafted = pieces.flatMap(({ name, rule, effects }) => term(name, Number(effects.parry), rule))
  return [...term(weaponName(weapon), guard - sumOf(crafted), 'd100.qualities'), ...crafted]
}

/** Asks which weapon parries. The best modifier is not always wanted: a Power Field may break the attacker's weapon. */
function chooseGuard(guards: Evasion[], ctx: Context): Evasion | undefined {
  if (guards.length < 2) return guards[0]
  const options = guards.flatMap(({ weapon }) =>
    weapon ? [{ value: weapon.id, text: weaponName(weapon) }] : [],
  )
  const question = { name: 'with', text: say('attack.weapon'), inline: true, rare: true } as const
  const id = ctx.one({ ...question, initial: options[0]?.value ?? '', options })
  return guards.find(({ weapon }) => weapon?.id === id)
}

/** Names the abilities without which this Parry could not be made. */
function creditParry({ target, weapon, against }: Strike, ctx: Context): void {
  const deflects = !isMelee(weapon) && granting(against, 'parries-shots')
  if (deflects) credit(deflects, say('d100-flag.parries-shots'), ctx)
  const rage = has(target, 'berserk') && granted(target, 'parries-frenzied')
  if (rage) credit(rage, say('d100-flag.parries-frenzied'), ctx)
}

function cannot({ name }: Fighter, rule: RuleKey, why: Text): Prohibition {
  return { rule, text: say('warn.cannot-evade', { who: name, why }) }
}

/** What forbids every way of evading. */
function prohibitionOfAny(strike: Strike): Prohibition | undefined {
  const { attacker, target } = strike
  return bodyOf(target).cannotEvade ?? bodyOf(attacker).unavoidable?.(strike) ?? strike.power?.noDodge(target)
}

function prohibitionOf(strike: Strike, way: Way, guard?: Weapon): Prohibition | undefined {
  const { attacker, target, weapon } = strike
  const ofAny = prohibitionOfAny(strike)
  if (ofAny) return ofAny
  if (strike.feinted) return cannot(target, 'd100.feint', say('manoeuvre.feint'))
  const { ability } = abilityAgainst(strike, guard) ?? {}
  if (ability) return cannot(target, ability.page ?? RULE, ability.name)
  if (way === 'parry' && effectOf(attacker, weapon, 'unparried'))
    return cannot(target, 'd100.qualities', say('quality.flexible'))

  const frenzy = way === 'parry' && sourceOfFlag(target, 'berserk')
  const cause =
    sourceOfFlag(target, 'no-actions', `no-${way}`) ??
    (frenzy && !granted(target, 'parries-frenzied') && frenzy)
  if (cause) return cannot(target, cause.entry.rule, cause.name)
  if (!strike.intercepted && !canEvade(target, way))
    return { rule: 'd100.actions', text: say('warn.no-reaction', { who: target.name }) }
  return undefined
}

function sunder(strike: Strike, guard: Weapon, ctx: Context): void {
  const { attacker, target, weapon } = strike
  const percent = effectOf(target, guard, 'sunders')
  if (!percent || !isMelee(weapon) || isGroup(attacker) || effectOf(attacker, weapon, 'unbreakable')) return
  const sparing = abilitySparing(strike)
  if (sparing) return credit(sparing, say('attack.unbroken', { weapon: weaponName(weapon) }), ctx)
  if (chance(target, { rule: 'd100.qualities', text: say('quality.power-field'), percent }, ctx)) {
    setTrouble(attacker, weapon, 'destroyed', 'd100.qualities', ctx)
  }
}
