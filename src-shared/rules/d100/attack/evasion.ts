import { best, total } from '../../../lists'
import { say } from '../../../locales/message'
import { sumOf, term, type Context } from '../../fight/context'
import { bodyOf, isGroup, type Prohibition } from '../bodies/body'
import { sourceOfFlag, has, isOut } from '../conditions/active'
import { hasQuality, isMelee, type Weapon } from '../creature'
import { reactionsLeft, use } from '../economy'
import { familyOf } from '../family'
import type { Fighter } from '../game'
import { chance, rollTest, testTerms, type TestSpec } from '../test'
import { credit } from '../wounds/incoming'
import { abilityAgainst, abilitySparing, evasionTest } from './evading'
import { effectOf, qualitiesOf } from './quality'
import type { Strike } from './strike'
import { isIntact, setTrouble } from './weapon-state'

const RULE = 'd100.evasion'

interface Evasion {
  id: 'dodge' | 'parry'
  test: TestSpec
  weapon?: Weapon
  prohibition?: Prohibition
}

/** Offers Dodge and Parry, and returns how many hits they cancel. `scored` are the attack's degrees. */
export function evade(strike: Strike, hits: number, scored: number, ctx: Context): number {
  const { target } = strike
  if (isOut(target)) return 0
  const guards = parries(strike, scored)
  const ways = [dodge(strike, scored), ...guards.slice(0, 1)]
  const allowed = ways.filter(({ prohibition }) => !prohibition)
  // A target of a cone has already had an Agility test, so by default it does not also spend its Reaction.
  const usual = effectOf(strike.attacker, strike.weapon, 'cone') ? [] : allowed

  const chosen = ctx.one<Evasion['id'] | 'none'>({
    name: 'how',
    rule: ways[0]?.prohibition?.rule ?? RULE,
    text: target.name,
    initial: best(usual, ({ test }) => sumOf(testTerms(target, test)))?.id ?? 'none',
    rare: usual.length === 0,
    options: (['none', ...ways.map(({ id }) => id)] as const).map((value) => ({
      value,
      text: say(`evade.${value}`),
    })),
  })
  const way = chosen === 'parry' ? chooseGuard(guards, ctx) : ways.find(({ id }) => id === chosen)
  if (!way) return 0

  if (way.prohibition) ctx.warn(way.prohibition.rule, way.prohibition.text)
  use(target, 'reaction')
  const { passed, degrees } = rollTest(target, way.test, ctx)
  if (!passed) return 0

  const cancelled = Math.min(hits, 1 + degrees - familyOf(target).bareDegrees)
  ctx.report(RULE, say('attack.evaded', { who: target.name, n: cancelled }), 'plain')
  if (way.weapon) sunder(strike, way.weapon, ctx)
  return cancelled
}

function dodge(strike: Strike, scored: number): Evasion {
  return {
    id: 'dodge',
    test: evasionTest(strike, 'dodge', scored),
    prohibition: prohibitionOf(strike, 'no-dodge'),
  }
}

/** One Parry for each weapon that could make it, the best first. */
function parries(strike: Strike, scored: number): Evasion[] {
  const { target } = strike
  const usable = target.creature.weapons.filter(
    (weapon) =>
      isMelee(strike.weapon) &&
      isMelee(weapon) &&
      isIntact(target, weapon) &&
      !(hasQuality(weapon, 'shield') && has(target, 'no-shield')),
  )
  const guardOf = (weapon: Weapon): number | 'never' => parryWith(target, weapon)
  const rank = (weapon: Weapon): number => (guardOf(weapon) === 'never' ? -100 : Number(guardOf(weapon)))
  const text = say('warn.cannot-evade', { who: target.name, why: say('quality.unwieldy') })

  return usable
    .toSorted((a, b) => rank(b) - rank(a))
    .map((weapon) => {
      const guard = guardOf(weapon)
      const test = evasionTest(
        strike,
        'parry',
        scored,
        term(weapon.name, guard !== 'never' && guard, 'd100.qualities'),
      )
      const unwieldy = guard === 'never' ? ({ rule: 'd100.qualities', text } as const) : undefined
      return { id: 'parry', test, weapon, prohibition: prohibitionOf(strike, 'no-parry', weapon) ?? unwieldy }
    })
}

function parryWith(wielder: Fighter, weapon: Weapon): number | 'never' {
  const guards = qualitiesOf(wielder, weapon).map(({ effects }) => effects.parry ?? 0)
  return guards.includes('never') ? 'never' : total(guards.map(Number))
}

/** Asks which weapon parries. The best modifier is not always wanted: a Power Field may break the attacker's weapon. */
function chooseGuard(guards: Evasion[], ctx: Context): Evasion | undefined {
  if (guards.length < 2) return guards[0]
  const options = guards.flatMap(({ weapon }) => (weapon ? [{ value: weapon.id, text: weapon.name }] : []))
  const question = { name: 'with', text: say('attack.weapon'), inline: true, rare: true } as const
  const id = ctx.one({ ...question, initial: options[0]?.value ?? '', options })
  return guards.find(({ weapon }) => weapon?.id === id)
}

function prohibitionOf(
  strike: Strike,
  flag: 'no-dodge' | 'no-parry',
  guard?: Weapon,
): Prohibition | undefined {
  const { attacker, target, weapon } = strike
  const ofBodies = bodyOf(target).cannotEvade ?? bodyOf(attacker).unavoidable?.(strike)
  if (ofBodies) return ofBodies
  if (flag === 'no-parry' && effectOf(attacker, weapon, 'unparried')) {
    const text = say('warn.cannot-evade', { who: target.name, why: say('quality.flexible') })
    return { rule: 'd100.qualities', text }
  }
  const { ability } = abilityAgainst(strike, guard) ?? {}
  if (ability)
    return {
      rule: ability.page ?? RULE,
      text: say('warn.cannot-evade', { who: target.name, why: ability.name }),
    }
  const cause = sourceOfFlag(target, 'no-actions', flag)
  if (cause)
    return { rule: cause.entry.rule, text: say('warn.cannot-evade', { who: target.name, why: cause.name }) }
  if (reactionsLeft(target) === 0)
    return { rule: 'd100.actions', text: say('warn.no-reaction', { who: target.name }) }
  return undefined
}

function sunder(strike: Strike, guard: Weapon, ctx: Context): void {
  const { attacker, target, weapon } = strike
  const percent = effectOf(target, guard, 'sunders')
  if (!percent || isGroup(attacker) || effectOf(attacker, weapon, 'unbreakable')) return
  const sparing = abilitySparing(strike)
  if (sparing) return credit(sparing, say('attack.unbroken', { weapon: weapon.name }), ctx)
  if (chance(target, { rule: 'd100.qualities', text: say('quality.power-field'), percent }, ctx)) {
    setTrouble(attacker, weapon, 'destroyed', 'd100.qualities', ctx)
  }
}
