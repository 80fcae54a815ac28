import { clamp, isKeyOf } from '../../lists'
import { say, type IdsOf, type Text } from '../../locales/message'
import type { ActiveRule, Moment } from '../abilities/ability'
import { activate } from '../abilities/activate'
import { granting, inForce, modifiersOf, offsetsOf, switchOf } from '../abilities/in-force'
import { sumOf, term, type Context } from '../fight/context'
import type { RuleKey, Term } from '../fight/step'
import { kinTerms } from './abilities/creature/kin'
import {
  immunityTo,
  isThreat,
  reportImmunity,
  RESISTIBLES,
  type Resistible,
} from './abilities/creature/threats'
import { qualityTerms } from './attack/quality'
import type { Strike } from './attack/strike'
import { bodyOf, ignoresAsThing } from './bodies/body'
import { characteristic, characteristicTerms, tens, unnaturalPart } from './characteristics'
import { activeOn, steeledAgainst, termsFrom } from './conditions/active'
import type { Characteristic, Skill } from './creature'
import { familyOf } from './family'
import type { D100, Fighter } from './game'
import { asWorn } from './gear/suit'
import { skillName, SKILLS, type SkillId } from './skills'
import { dreadTerms } from './squad/dread'
import { ridingTerms } from './vehicles/riding'
import { offerFate } from './wounds/fate'

export const D100_DIE = { count: 1, sides: 100 }
const MODIFIER_CAP = 60

/** What a test is for or relies on. Conditions read these to decide whether they apply. */
export type Tag = 'attack' | 'evasion' | Resistible | IdsOf<'relies'>

export interface Test {
  rule: RuleKey
  characteristic: Characteristic
  skill?: Pick<Skill, 'id' | 'name'>
  tags: readonly Tag[]
  modifiers: readonly Term[]
  /** In place of the tester's name and what is tested. */
  text?: Text
  /** What is at stake, where the card's title does not say it. */
  purpose?: Text
  /** A roll this high fails, whatever is needed. */
  failsFrom?: number
  /** Its opponent, and the attack that it is part of, for abilities to read. */
  other?: Fighter
  strike?: Strike
}

export type TestSpec = Pick<Test, 'rule' | 'characteristic'> & Partial<Test>

export interface TestResult {
  passed: boolean
  degrees: number
  /** Null when no die was rolled: the test was barred, or the tester is immune. */
  roll: number | null
}

export function skillTest(id: SkillId, rule: RuleKey, modifiers: Term[] = []): TestSpec {
  const { characteristic, tags = [] } = SKILLS[id]
  return { rule, characteristic, skill: { id }, tags, modifiers }
}

function skillOf({ creature }: Fighter, wanted: NonNullable<Test['skill']>): Skill | undefined {
  return creature.skills.find(({ id, name }) => (wanted.id ? id === wanted.id : name === wanted.name))
}

/** It names every field, so that all tests have one shape, which V8 reads and copies much faster. */
function complete(spec: TestSpec): Test {
  const {
    rule,
    characteristic,
    skill,
    tags = [],
    modifiers = [],
    text,
    purpose,
    failsFrom,
    other,
    strike,
  } = spec
  return {
    rule,
    characteristic,
    skill,
    tags,
    modifiers,
    text,
    purpose,
    failsFrom,
    other,
    strike,
  } satisfies Record<keyof Test, unknown>
}

function momentOf(self: Fighter, test: Test, result?: TestResult): Moment<D100> {
  return { self, test, other: test.other, strike: test.strike, result }
}

/** The terms of the number to roll under. `rules` are the abilities that apply, if the GM has been asked. */
export function testTerms(tester: Fighter, spec: TestSpec, rules?: readonly ActiveRule<D100>[]): Term[] {
  const test = complete(spec)
  const applying = rules ?? inForce('test', momentOf(tester, test))
  const base = characteristicTerms(tester, test.characteristic)
  const modifiers = [
    ...test.modifiers,
    ...termsFrom(tester, ({ entry, self }) => entry.modifyTest?.(test, self, tester)),
    ...modifiersOf(applying, 'test'),
    ...dreadTerms(tester, test),
    ...ridingTerms(tester, test),
  ]
  if (test.characteristic === 'ag' && asWorn(tester).suit?.craftsmanship === 'poor')
    modifiers.push(...term(say('armour-grade.poor'), -10, 'd100.craftsmanship'))

  const skill = test.skill && skillOf(tester, test.skill)
  if (skill) modifiers.unshift(...term(skillName(skill), skill.bonus, 'd100.test'))
  else if (test.skill && !(isKeyOf(SKILLS, test.skill.id) && SKILLS[test.skill.id].innate)) {
    const { share, modifier } = familyOf(tester).untrained
    base.push(...term(say('test.untrained'), Math.floor(sumOf(base) * share) - sumOf(base), 'd100.test'))
    modifiers.unshift(...term(say('test.untrained'), modifier, 'd100.test'))
  }
  if (test.tags.includes('pinning')) base.push(...(bodyOf(tester).pinning.terms?.(tester) ?? []))

  if (test.strike && test.characteristic === 'bs') {
    const penalty = Math.max(0, -sumOf(modifiers))
    if (penalty)
      modifiers.push(...qualityTerms(test.strike, ({ effects }) => Math.min(penalty, effects.eases ?? 0)))
  }
  modifiers.push(...offsetsOf(applying, 'past-thirty', Math.min(0, sumOf(modifiers) + 30)))
  const excess = clamp(sumOf(modifiers), -MODIFIER_CAP, MODIFIER_CAP) - sumOf(modifiers)
  return [...base, ...modifiers, ...term(say('test.cap', { cap: MODIFIER_CAP }), excess, 'd100.test')]
}

export function rollTest(tester: Fighter, spec: TestSpec, ctx: Context): TestResult {
  const test = complete(spec)
  const what = test.skill ? skillName(test.skill) : say(`characteristic.${test.characteristic}`)
  if (ignoresAsThing(tester, what, ctx))
    return { passed: true, degrees: familyOf(tester).bareDegrees, roll: null }
  const rules = activate('test', momentOf(tester, test), ctx)
  if (isBarred(tester, test, what, granting(rules, 'fails'), ctx))
    return { passed: false, degrees: familyOf(tester).bareDegrees, roll: null }
  if (needsNoTest(tester, test, rules, ctx))
    return { passed: true, degrees: familyOf(tester).bareDegrees, roll: null }

  const { name: who } = tester
  const { purpose } = test
  const text =
    test.text ?? (purpose ? say('test.for', { who, what, purpose }) : say('test.of', { who, what }))
  const modifiers = [...test.modifiers, ...kinTerms(tester, rules, ctx)]
  const needed = ctx.need(test.rule, text, testTerms(tester, { ...test, modifiers }, rules))
  const attempt = (name: string, again?: Text): TestResult => {
    const roll = ctx.roll({ name, text: again ?? '', inline: !again, dice: D100_DIE, by: tester }).total
    const result = judge(tester, test, roll, needed, ctx)
    return result.passed ? result : soften(tester, result, modifiersOf(rules, 'failure'), ctx)
  }

  let result = attempt('test')
  if (!result.passed && wantsReroll(tester, test, result, ctx)) result = attempt('reroll', say('test.reroll'))
  if (!result.passed)
    activate('test-failed', momentOf(tester, test, result), ctx.at('failed'), (each) => !isReroll(each))
  if (result.passed && offerFate(tester, 'degree', ctx)) {
    result = { ...result, degrees: result.degrees + 1 }
    ctx.tell('d100.fate', say('test.passed', { degrees: result.degrees }), 'good')
  }
  return result
}

/** A plain test of one characteristic. */
export function passes(
  tester: Fighter,
  key: Characteristic,
  purpose: Text,
  rule: RuleKey,
  ctx: Context,
): boolean {
  return rollTest(tester, { rule, characteristic: key, purpose }, ctx).passed
}

export function chance(
  by: Fighter,
  { rule, text, percent }: { rule: RuleKey; text: Text; percent: number },
  ctx: Context,
): boolean {
  const label = say('test.chance', { what: text, percent })
  const happens = ctx.roll({ name: 'chance', rule, text: label, dice: D100_DIE, by }).total <= percent
  if (!happens) ctx.append(rule, say('test.spared'), 'good')
  return happens
}

function judge(tester: Fighter, test: Test, roll: number, needed: number, ctx: Context): TestResult {
  const { bareDegrees, extremes, unnaturalDegrees } = familyOf(tester)
  const { family, degrees: reading } = tester.situation.options
  const passed =
    extremes && (roll === 1 || roll === 100)
      ? roll === 1
      : roll <= Math.min(needed, (test.failsFrom ?? Infinity) - 1)
  const [high, low] = passed ? [needed, roll] : [roll, needed]
  const beyond = family === 'second' && reading === 'tens-digits' ? tens(high) - tens(low) : tens(high - low)
  const round = tester.situation.options.unnatural === 'up' ? Math.ceil : Math.floor
  const unnatural =
    passed && unnaturalDegrees > 0 ? round(unnaturalPart(tester, test.characteristic) * unnaturalDegrees) : 0
  const degrees = bareDegrees + Math.max(0, beyond) + unnatural

  ctx.append(
    'd100.degrees',
    say(passed ? 'test.passed' : 'test.failed', { degrees }),
    passed ? 'good' : 'harm',
  )
  if (passed !== roll <= needed)
    ctx.append(test.rule, say(passed ? 'test.always-passes' : 'test.always-fails', { roll }))
  if (unnatural > 0) ctx.append('d100.bonus', say('test.unnatural', { n: unnatural }))
  return { passed, degrees, roll }
}

/** Applies what abilities do to the degrees of a failure. With none left, the test passes. */
function soften(tester: Fighter, result: TestResult, terms: Term[], ctx: Context): TestResult {
  if (terms.length === 0) return result
  const all = [{ label: '', value: result.degrees }, ...terms]
  const degrees = ctx.sum('d100.degrees', all, { text: say('fear.degrees') })
  if (degrees > 0) return { ...result, degrees }
  const { bareDegrees } = familyOf(tester)
  ctx.append('d100.degrees', say('test.passed', { degrees: bareDegrees }), 'good')
  return { ...result, passed: true, degrees: bareDegrees }
}

function isBarred(
  tester: Fighter,
  test: Test,
  what: Text,
  doomed: ActiveRule<D100> | undefined,
  ctx: Context,
): boolean {
  const key = test.characteristic
  const spent = (key === 'ws' || key === 'bs' || key === 'fel') && characteristic(tester, key) === 0
  const cause = activeOn(tester).find(({ entry, self }) => entry.bars?.(test, self, tester))
  if (!spent && !cause && !doomed) return false

  const why =
    cause?.name ?? doomed?.ability.name ?? say('drained.set', { what: say(`short.${key}`), value: 0 })
  ctx.warn(
    cause?.entry.rule ?? doomed?.ability.page ?? 'wounds.characteristic-zero',
    say('test.barred', { who: tester.name, what, why }),
  )
  return !ctx.flag({ name: 'overrule', text: say('test.overrule'), initial: false, inline: true })
}

function needsNoTest(
  tester: Fighter,
  { tags }: Test,
  rules: readonly ActiveRule<D100>[],
  ctx: Context,
): boolean {
  if (!tags.some(isThreat)) return false
  for (const threat of RESISTIBLES) {
    if (!tags.includes(threat)) continue
    const what = say(`threat.${threat}`)
    const steeled = steeledAgainst(tester, threat)
    const immunity = !steeled && immunityTo(tester, [threat], rules)
    if (steeled)
      ctx.report(
        steeled.entry.rule,
        say('status.ignores', { who: tester.name, what, why: steeled.name }),
        'good',
      )
    if (immunity) reportImmunity(immunity, what, ctx)
    if (steeled || immunity) return true
  }
  return false
}

function isReroll({ rule }: ActiveRule<D100>): boolean {
  return rule.do.some(({ op }) => op === 'reroll')
}

/** A test is rerolled once at most, and what is free comes before what costs Magnitude or Fate. */
function wantsReroll(tester: Fighter, test: Test, result: TestResult, ctx: Context): boolean {
  const moment = momentOf(tester, test, result)
  const [active] = activate('test-failed', moment, ctx, (each, earlier) => isReroll(each) && !earlier.length)
  if (active) {
    const { ability, owner } = active
    ctx.cause(
      ability.page,
      say('status.gains', { who: owner.name, what: ability.name }),
      switchOf(owner, ability),
    )
  }
  return (
    active !== undefined ||
    activeOn(tester).some(({ entry }) => entry.reroll?.(test, tester, ctx)) ||
    offerFate(tester, 'reroll', ctx)
  )
}
