import { best, countTo, total } from '../../lists'
import { say, type Text } from '../../locales/message'
import { sumOf, term, type Context } from '../fight/context'
import { isActing } from '../fight/fighter'
import type { RuleKey, Term } from '../fight/step'
import { activeOn, conditionOn } from './afflict'
import { multiActionDn } from './economy'
import type { Fighter } from './game'
import { movePool, poolFor, poolOf, spendWrath } from './pools'
import { nameOf, poolTerms, type Tested } from './values'

/** What a test is for or relies on. Conditions read these to decide whether they apply. */
export interface TestTags {
  combat?: boolean
  sight?: boolean
  /** The id of the target, for a shot. */
  shootingAt?: string
}

export interface Test extends TestTags {
  rule: RuleKey
  pool: Term[]
  /** Null where only the Icons count. */
  dn: Term[] | null
  text: Text
  /** The test has no Wrath die, and nothing can be spent on it. */
  bare?: boolean
  /** The name of the trait, if any, that adds a die for each 6. */
  explodes?: Text
}

export interface TestResult {
  icons: number
  sixes: number
  /** The DN with every penalty in it. */
  needed: number
  passed: boolean
  critical: boolean
  complication: boolean
}

export const iconsOf = (face: number): number => (face === 6 ? 2 : Number(face >= 4))

export const flatDn = (value: number): Term[] => [{ label: say('wng.dn'), value }]

export function chooseDn(ctx: Context, initial = 3): number {
  return ctx.number({ name: 'dn', text: say('wng.dn'), initial, min: 0, max: 99 })
}

export function testOf(tester: Fighter, tested: Tested, dn: Test['dn'], rule: RuleKey): Test {
  const text = say('test.of', { who: tester.name, what: nameOf(tested) })
  return { rule, pool: poolTerms(tester, tested), dn, text, sight: tested === 'awareness' }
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
  if (purpose) test.text = say('test.for', { who: tester.name, what: nameOf(tested), purpose })
  return rollTest(tester, test, ctx).passed
}

/** What the tester's own state adds to a DN. Of the conditions, only the worst counts. */
export function penalties(tester: Fighter, tags: TestTags): Term[] {
  const conditions = activeOn(tester).flatMap(({ entry, self, name }) =>
    term(name, entry.dn?.(self, tags), entry.rule),
  )
  const worst = best(conditions, ({ value }) => value)
  const actions = (isActing(tester) && tester.combatant?.stance.multi?.actions) || 1
  return [
    ...term(say('wng.wounded'), tester.state.wounds > 0 && 1, 'wng.wounded'),
    ...(worst ? [worst] : []),
    ...term(say('wng.manoeuvre.multi-action'), multiActionDn(actions), 'wng.multi-action'),
  ]
}

/** The sixes that a passed test can spare. */
export function spareSixes({ icons, sixes }: TestResult, needed: number): number {
  return Math.max(0, Math.min(sixes, Math.floor((icons - needed) / 2)))
}

export function rollTest(tester: Fighter, test: Test, ctx: Context): TestResult {
  const pool = [...test.pool, ...(test.bare ? [] : buyDice(tester, ctx))]
  const count = Math.max(1, ctx.sum(test.rule, pool, { text: test.text }))
  const needed = test.dn ? ctx.need(test.rule, '', [...test.dn, ...penalties(tester, test)]) : 0
  const wrathDice = test.bare ? 0 : Math.min(count, 1 + (conditionOn(tester, 'dying')?.value ?? 0))

  let dice = rollDice(tester, wrathDice, count - wrathDice, ctx)
  const tell = (): void => {
    const verdict = test.dn ? (dice.icons >= needed ? 'passed' : 'failed') : 'plain'
    ctx.append(
      'wng.test',
      say('wng.icons', { n: dice.icons, verdict }),
      verdict === 'failed' ? 'harm' : 'good',
    )
  }
  tell()
  if (!test.bare && wantsReroll(tester, dice, dice.icons >= needed, ctx)) {
    dice = reroll(tester, dice, ctx.at('reroll'))
    tell()
  }
  if (test.explodes && dice.sixes > 0) {
    ctx.tell('wng.traits', say('wng.more-dice', { what: test.explodes, n: dice.sixes }))
    dice = rollDice(tester, dice.wrath.length, dice.others.length + dice.sixes, ctx.at('more-dice'), dice)
    tell()
  }

  const [critical, complication] = [dice.wrath.includes(6), dice.wrath.includes(1)]
  if (critical) movePool(tester.situation, poolFor(tester), 1, ctx)
  if (complication) for (const { entry, self } of activeOn(tester)) entry.onComplication?.(tester, self, ctx)
  return {
    icons: dice.icons,
    sixes: dice.sixes,
    needed,
    passed: dice.icons >= needed,
    critical,
    complication,
  }
}

/** An opposed test. A tie goes to `beginner`. */
export function winsOpposed(
  beginner: Fighter,
  mine: Test,
  opponent: Fighter,
  theirs: Test,
  ctx: Context,
): boolean {
  const { icons } = rollTest(opponent, { ...theirs, dn: null }, ctx.at('opponent'))
  const relief = term(opponent.name, -Math.min(icons, sumOf(penalties(opponent, theirs))), 'wng.conditions')
  const dn = [{ label: say('wng.opposed'), value: icons }, ...relief, ...(mine.dn ?? [])]
  return rollTest(beginner, { ...mine, dn }, ctx).passed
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

/** Glory buys dice, damage or a worse critical, one for one. */
export function buyWithGlory(buyer: Fighter, what: 'dice' | 'damage' | 'critical', ctx: Context): number {
  const max = buyer.player ? poolOf(buyer.situation, 'glory') : 0
  if (max === 0) return 0
  const question = { name: `glory-${what}`, rule: 'wng.pools', text: say(`wng.glory-for.${what}`) } as const
  const bought = ctx.number({ ...question, initial: 0, min: 0, max, rare: what !== 'critical' })
  movePool(buyer.situation, 'glory', -bought, ctx)
  return bought
}

function buyDice(tester: Fighter, ctx: Context): Term[] {
  return term(say('wng.pool.glory'), buyWithGlory(tester, 'dice', ctx), 'wng.pools')
}

interface Dice {
  wrath: number[]
  others: number[]
  icons: number
  sixes: number
}

function counted(wrath: number[], others: number[]): Dice {
  const faces = [...wrath, ...others]
  return { wrath, others, icons: total(faces.map(iconsOf)), sixes: faces.filter((face) => face === 6).length }
}

/** Rolls the dice of a pool that are not `kept` from a roll before. */
function rollDice(
  by: Fighter,
  wrathCount: number,
  otherCount: number,
  ctx: Context,
  kept = counted([], []),
): Dice {
  const score = (faces: number[]): number[] => faces.map(iconsOf)
  const spec = { rule: 'wng.test', text: '', score, by } as const
  const [newWrath, newOthers] = [wrathCount - kept.wrath.length, otherCount - kept.others.length]
  const rolled =
    newWrath > 0 &&
    ctx.roll({ ...spec, name: 'wrath', look: 'wrath', totals: null, dice: { count: newWrath, sides: 6 } })
      .faces
  const wrath = [...kept.wrath, ...(rolled || [])]
  const known = counted(wrath, kept.others)
  if (newOthers === 0) return known

  // A typed total is the Icons of the whole pool, including the Wrath die and the kept dice.
  const own = counted(wrath, [])
  const { faces, total: icons } = ctx.roll({
    ...spec,
    name: 'pool',
    look: 'pips',
    inline: newWrath > 0,
    totals: { min: known.icons, max: own.icons + 2 * otherCount, text: say('wng.icons-in-all') },
    dice: { count: newOthers, sides: 6 },
  })
  if (faces) return counted(wrath, [...kept.others, ...faces])

  const rest = icons - own.icons
  const [min, max] = [Math.max(known.sixes, own.sixes + rest - otherCount), own.sixes + Math.floor(rest / 2)]
  const sixes = ctx.number({ name: 'sixes', text: say('wng.sixes'), inline: true, initial: min, min, max })
  return counted(wrath, facesShowing(rest, sixes - own.sixes, otherCount))
}

/** Made-up faces that match a typed result, so that a reroll knows how many dice failed. */
function facesShowing(icons: number, sixes: number, count: number): number[] {
  return countTo(count).map((nth) => (nth <= sixes ? 6 : nth <= icons - sixes ? 4 : 1))
}

/** A 1 on the Wrath die stays. */
const mayReroll = { wrath: (face: number) => face === 2 || face === 3, others: (face: number) => face < 4 }

function wantsReroll(tester: Fighter, { wrath, others }: Dice, passed: boolean, ctx: Context): boolean {
  const pool = tester.player ? 'wrath' : 'ruin'
  const left = tester.player
    ? tester.state.wrath
    : tester.side === 'foes'
      ? poolOf(tester.situation, 'ruin')
      : 0
  if (left === 0 || !(wrath.some(mayReroll.wrath) || others.some(mayReroll.others))) return false

  const text = say('wng.reroll', { what: say(`wng.pool.${pool}`) })
  if (!ctx.flag({ name: 'reroll', rule: 'wng.pools', text, initial: false, rare: passed, inline: true }))
    return false
  if (tester.player) spendWrath(tester, ctx)
  else movePool(tester.situation, 'ruin', -1, ctx)
  return true
}

function reroll(tester: Fighter, { wrath, others }: Dice, ctx: Context): Dice {
  const kept = counted(
    wrath.filter((face) => !mayReroll.wrath(face)),
    others.filter((face) => !mayReroll.others(face)),
  )
  return rollDice(tester, wrath.length, others.length, ctx, kept)
}
