import { best } from '../../lists'
import { say, type IdsOf, type Text } from '../../locales/message'
import { activate } from '../abilities/activate'
import { sumOf, term, type Context } from '../fight/context'
import { isActing } from '../fight/fighter'
import type { RuleKey, Term } from '../fight/step'
import { vehicleOf } from '../vehicles/aboard'
import { bonusTo, eased, isGranted, joinRules, NO_RULES, type Rules } from './abilities/queries'
import { activeOn, sustainedBy } from './afflict'
import type { Strike } from './attack/strike'
import { bodyOf, isAlive } from './bodies/body'
import { multiActionDn } from './economy'
import type { Fighter } from './game'
import { injuryTerms } from './injuries/traumatic'
import { movePool, poolFor } from './pools'
import { rollPool } from './roll-pool'
import { sayTested, poolTerms, type Tested } from './values'
import { dnToSteer } from './vehicles/riding'

/** What a test is for or relies on. Conditions read these to decide whether they apply. */
export interface TestTags {
  of?: readonly Testing[]
  combat?: boolean
  sight?: boolean
  /** The id of the target, for a shot. */
  shootingAt?: string
}

/** What a test is of, as abilities name it. */
export type Testing = Tested | IdsOf<'wng-test'> | 'resolve' | 'fear' | 'terror'

export interface Test extends TestTags {
  of: readonly Testing[]
  rule: RuleKey
  pool: Term[]
  /** What the circumstances add to the pool. */
  dice?: Term[]
  /** Null where only the Icons count. */
  dn: Term[] | null
  text: Text
  /** The test has no Wrath die, and nothing can be spent on it. */
  bare?: boolean
  /** The name of the trait, if any, that adds a die for each 6. */
  explodes?: Text
  /** What the Warp does to the Wrath dice: adds some, rerolls each 2 to 5, or lets one 1 be rerolled. */
  wrath?: { more: Term[]; stormy?: boolean; mayRerollOne?: boolean }
  /** It is one of many that come by the way, so its reroll is folded, and its pool is not awaited if it cannot pass. */
  incidental?: boolean
  /** One more die of the pool is a Wrath die. */
  twin?: boolean
  /** What a 6 on the Wrath die takes off the DN. */
  easedBySix?: number
  /** Icons that need no dice. */
  icons?: Term[]
  /** Whom the test is against, and the attack that it is for. */
  other?: Fighter
  strike?: Strike
  /** The rules that its cause, such as an attack, has put in force. */
  rules?: Rules
}

export interface TestResult {
  icons: number
  sixes: number
  /** The DN with every penalty in it. */
  needed: number
  passed: boolean
  critical: boolean
  complication: boolean
  /** The faces of the Wrath dice, if any were rolled. */
  wrath?: number[]
  /** An attack's spare 6 was spent. */
  shifted?: boolean
  /** The tester's rules that applied, those set off by the Wrath die among them. */
  rules: Rules
}

export const flatDn = (value: number): Term[] => [{ label: say('wng.dn'), value }]

export function chooseDn(ctx: Context, initial = 3): number {
  return ctx.number({ name: 'dn', text: say('wng.dn'), initial, min: 0, max: 99 })
}

export function testOf(tester: Fighter, tested: Tested, dn: Test['dn'], rule: RuleKey): Test {
  const text = say('test.of', { who: tester.name, what: sayTested(tested) })
  return { rule, of: [tested], pool: poolTerms(tester, tested), dn, text, sight: tested === 'awareness' }
}

export function passes(
  tester: Fighter,
  tested: Tested,
  dn: number,
  rule: RuleKey,
  ctx: Context,
  purpose?: Text,
): boolean {
  const test = testOf(tester, tested, flatDn(dn), rule)
  if (purpose) test.text = say('test.for', { who: tester.name, what: sayTested(tested), purpose })
  return rollTest(tester, test, ctx).passed
}

/** What the tester's own state and abilities add to a DN. Of the conditions, only the worst counts. */
export function penalties(tester: Fighter, tags: TestTags, rules: Rules): Term[] {
  const conditions = activeOn(tester).flatMap(({ entry, self, name }) =>
    term(name, entry.dn?.(self, tags), entry.rule),
  )
  const worst = best(conditions, ({ value }) => value)
  const actions = (isActing(tester) && tester.combatant?.stance.multi?.actions) || 1
  return [
    ...eased('wounded', term(say('wng.wounded'), tester.state.wounds > 0 && 1, 'wng.wounded'), rules),
    ...(worst ? [worst] : []),
    ...injuryTerms(tester, tags),
    ...dnToSteer(tester, tags),
    ...term(say('wng.condition.sustaining'), 2 * sustainedBy(tester).length, 'wng.psychic-sustain'),
    ...eased(
      'multi-action',
      term(say('wng.manoeuvre.multi-action'), multiActionDn(actions), 'wng.multi-action'),
      rules,
    ),
    ...bonusTo('dn', rules),
  ]
}

/** The sixes that a passed test can spare. */
export function spareSixes({ icons, sixes }: TestResult, needed: number): number {
  return Math.max(0, Math.min(sixes, Math.floor((icons - needed) / 2)))
}

export function rollTest(tester: Fighter, test: Test, ctx: Context): TestResult {
  const moment = { self: tester, other: test.other, strike: test.strike, test }
  // Determination is not a test of anything, and has a trigger of its own.
  const own = test.of.length > 0 ? activate('test', moment, ctx) : NO_RULES
  const rules = joinRules(test.rules ?? NO_RULES, own)
  const dn = test.dn && [...test.dn, ...penalties(tester, test, rules)]
  if (takesNoTests(tester, ctx) || (dn && isGranted('passes', rules, ctx))) {
    const needed = sumOf(dn ?? [])
    return {
      icons: Math.max(0, needed),
      sixes: 0,
      needed,
      passed: true,
      critical: false,
      complication: false,
      rules,
    }
  }

  const result = rollPool(tester, test, dn, rules, ctx)
  const after = (trigger: string): Rules => activate(trigger, { ...moment, result }, ctx)
  if (result.wrath?.includes(6)) {
    movePool(tester.situation, poolFor(tester), 1, ctx)
    result.rules = joinRules(result.rules, after('wrath'))
    if (!result.passed && isGranted('passes', result.rules, ctx))
      Object.assign(result, { passed: true, icons: result.needed })
  }
  if (result.complication) {
    for (const { entry, self } of activeOn(tester)) entry.onComplication?.(tester, self, ctx)
    result.rules = joinRules(result.rules, after('complication'))
    const vehicle = vehicleOf(tester)
    if (vehicle && bodyOf(vehicle).onComplicationAboard?.(vehicle, tester, test, ctx))
      result.complication = false
  }
  if (!result.passed) after('test-failed')
  return result
}

/** A vehicle takes no tests. For one, this says so on the card and returns true. */
function takesNoTests(tester: Fighter, ctx: Context): boolean {
  if (isAlive(tester)) return false
  ctx.tell('vehicle.wng-damage', say('wng-vehicle.no-tests', { who: tester.name }))
  return true
}

/** An opposed test. A tie goes to `beginner`. */
export function winsOpposed(
  beginner: Fighter,
  mine: Test,
  opponent: Fighter,
  theirs: Test,
  ctx: Context,
): boolean {
  const { icons, rules } = rollTest(opponent, { ...theirs, dn: null, other: beginner }, ctx.at('opponent'))
  const relief = term(
    opponent.name,
    -Math.min(icons, sumOf(penalties(opponent, theirs, rules))),
    'wng.conditions',
  )
  const dn = [{ label: say('wng.opposed'), value: icons }, ...relief, ...(mine.dn ?? [])]
  return rollTest(beginner, { ...mine, dn, other: opponent }, ctx).passed
}

/** A spare 6 can become Glory, once a test. */
export function shiftForGlory(tester: Fighter, spare: number, ctx: Context): boolean {
  if (spare < 1 || !tester.player) return false
  const shifted = ctx.flag({
    name: 'shift-glory',
    rule: 'wng.shift',
    text: say('wng.shift-glory'),
    initial: false,
  })
  if (shifted) movePool(tester.situation, 'glory', 1, ctx)
  return shifted
}
