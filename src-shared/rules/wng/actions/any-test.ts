import { keysOf } from '../../../lists'
import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { chooseOne } from '../../fight/fighter'
import { enemiesOf, othersOf } from '../../fight/sides'
import { ATTRIBUTES, SKILLS } from '../creature'
import { spend } from '../economy'
import type { Fighter } from '../game'
import {
  chooseDn,
  flatDn,
  rollTest,
  shiftForGlory,
  spareSixes,
  testOf,
  winsOpposed,
  type Test,
} from '../test'
import { convictionOf, sayTested, resolveTerms, valueOf, type Tested } from '../values'
import { stealthOf } from './stealth'

const RULE = 'wng.test'

export type What = Tested | 'resolve' | 'conviction' | 'determination'

function chooseWhat(name: string, initial: What, ctx: Context): What {
  const options = [
    ...[...ATTRIBUTES, ...keysOf(SKILLS)].map((value) => ({ value, text: sayTested(value) })),
    ...(['resolve', 'determination'] as const).map((value) => ({ value, text: say(`wng.derived.${value}`) })),
    { value: 'conviction', text: say('wng-test.conviction') } as const,
  ]
  return ctx.one<What>({ name, text: '', initial, options })
}

export function anyTest(tester: Fighter, what: What, dn: Test['dn']): Test {
  const test = { rule: RULE, dn, text: tester.name } as const
  switch (what) {
    case 'resolve':
      return { ...test, of: [what], pool: resolveTerms(tester) }
    case 'conviction':
      return {
        ...test,
        of: [what],
        pool: [{ label: say('wng-test.conviction'), value: convictionOf(tester.creature) }],
      }
    case 'determination':
      return {
        ...test,
        of: [],
        pool: [{ label: say('wng.derived.determination'), value: valueOf(tester, what) }],
      }
    default:
      return testOf(tester, what, dn, RULE)
  }
}

export function requestTest(testers: Fighter[], ctx: Context): void {
  const [first] = testers
  if (!first) return
  const what = chooseWhat('what', 'awareness', ctx)
  const others = othersOf(first).filter(({ id }) => !testers.some((each) => each.id === id))
  const opponent = chooseOne(others, ctx, {
    name: 'opponent',
    text: say('wng.opposed-by'),
    nobody: say('common.nobody'),
  })
  const theirs = opponent && chooseWhat('against', what, ctx)
  // A Stealth Score is the DN to notice whoever hides.
  const scores = what === 'awareness' ? enemiesOf(first).flatMap((each) => stealthOf(each) ?? []) : []
  const dn = opponent ? null : flatDn(chooseDn(ctx, scores.length > 0 ? Math.min(...scores) : undefined))
  const dice = term(
    say('attack.other'),
    ctx.number({ name: 'dice', text: say('wng.other-dice'), initial: 0, min: -20, max: 20 }),
    RULE,
  )
  const sight = ctx.flag({
    name: `sight/${what}`,
    text: say('relies.sight'),
    initial: what === 'awareness',
    rare: true,
  })
  const action = ctx.flag({
    name: 'action',
    rule: 'wng.actions',
    text: say('wng.token.combat'),
    initial: false,
    rare: true,
  })

  for (const tester of testers) {
    const here = ctx.at(tester.id)
    const test = { ...anyTest(tester, what, dn), dice, sight }
    if (action) spend(tester, ['combat'], here)
    const passed =
      opponent && theirs
        ? winsOpposed(tester, test, opponent, anyTest(opponent, theirs, null), here)
        : passesAlone(tester, test, here)
    ctx.report(undefined, say(passed ? 'wng.passes' : 'wng.fails', { who: tester.name }), 'result')
  }
}

function passesAlone(tester: Fighter, test: Test, ctx: Context): boolean {
  const result = rollTest(tester, test, ctx)
  const spare = spareSixes(result, result.needed)
  if (spare > 0) ctx.tell('wng.shift', say('wng.spare', { n: spare }))
  shiftForGlory(tester, spare, ctx)
  if (result.complication) ctx.report('wng.wrath-die', say('wng.complication'), 'warning')
  return result.passed
}
