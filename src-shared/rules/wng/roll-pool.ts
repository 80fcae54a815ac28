import { LIMITS } from '../../limits'
import { best } from '../../lists'
import { say } from '../../locales/message'
import { numberOf } from '../abilities/amount'
import { termOf } from '../abilities/in-force'
import type { Amount } from '../abilities/schema'
import { sumOf, term, type Context } from '../fight/context'
import type { Term } from '../fight/step'
import { bonusTo, credit, valuesIn, type Active, type Rules } from './abilities/queries'
import { conditionOn } from './afflict'
import { counted, keptFrom, rollDice, poolSize, type PoolDice, type Rerolled } from './dice'
import type { Fighter } from './game'
import { buyWithGlory, moveWrath, pay, spendable } from './pools'
import type { Test, TestResult } from './test'
import { poolTerms, type Tested } from './values'
import { BREAKNECK_WRATH_DICE, ridesAtBreakneck } from './vehicles/riding'

/** Rolls a test's dice, rerolls included. `dn` is the test's, with the tester's penalties. */
export function rollPool(
  tester: Fighter,
  test: Test,
  dn: Test['dn'],
  rules: Rules,
  ctx: Context,
): TestResult {
  const moreWrath = test.bare ? [] : [...(test.wrath?.more ?? []), ...bonusTo('wrath-dice', rules)]
  const pool = [
    ...test.pool,
    ...otherPool(tester, test, rules),
    ...(test.dice ?? []),
    ...bonusTo('test', rules),
    ...moreWrath,
    ...(test.bare ? [] : buyDice(tester, ctx)),
  ]
  // A vast mob would have more dice than one roll can hold.
  pool.push(...term(say('wng.most-dice'), Math.min(0, LIMITS.diceInRoll - sumOf(pool)), test.rule))
  const count = Math.max(1, ctx.sum(test.rule, pool, { text: test.text }))
  const stated = dn ? ctx.need(test.rule, '', dn) : 0
  const isBreakneck = !test.bare && ridesAtBreakneck(tester)
  if (isBreakneck) ctx.tell('vehicle.wng-move', say('wng-vehicle.breakneck-dice'))
  const wanted =
    (isBreakneck ? BREAKNECK_WRATH_DICE : 1) +
    (test.twin ? 1 : 0) +
    (conditionOn(tester, 'dying')?.value ?? 0) +
    Math.max(0, sumOf(moreWrath))
  const wrathDice = test.bare ? 0 : Math.min(count, wanted)
  const given = [...(test.icons ?? []), ...bonusTo('icons', rules)]
  const free = sumOf(given)
  if (given.length > 0) ctx.sum(test.rule, given, { text: say('wng-ability.free-icons') })

  const mostIcons = test.explodes ? Infinity : 2 * count + free
  const hopeless = test.incidental && mostIcons < stated - (test.easedBySix ?? 0)
  let dice = rollDice(tester, wrathDice, count - wrathDice, ctx, { hopeless })
  const icons = (): number => Math.max(0, dice.icons + free)
  const eased = (): number =>
    dice.wrath.includes(6) ? Math.min(test.easedBySix ?? 0, Math.max(0, stated - 1)) : 0
  const needed = (): number => stated - eased()
  const tell = (): void => {
    const verdict = test.dn ? (icons() >= needed() ? 'passed' : 'failed') : 'plain'
    ctx.append('wng.test', say('wng.icons', { n: icons(), verdict }), verdict === 'failed' ? 'harm' : 'good')
  }
  const rollAgain = (kept: PoolDice, more: number, here: Context): void => {
    dice = rollDice(tester, dice.wrath.length, dice.others.length + more, here, { kept })
    tell()
  }
  tell()
  const extremes = dice.wrath.filter((face) => face === 1 || face === 6)
  if (test.wrath?.stormy && extremes.length < wrathDice) {
    ctx.tell('wng.psychic-perils', say('wng.condition.warp-storm'), 'warning')
    rollAgain(counted(extremes, dice.others), 0, ctx.at('storm'))
  }
  if (test.wrath?.mayRerollOne && dice.wrath.includes(1) && rerollsOne(ctx))
    rollAgain(counted(dice.wrath.toSpliced(dice.wrath.indexOf(1), 1), dice.others), 0, ctx.at('asuryani'))
  const reroll = widestReroll(dice, rules)
  if (reroll) credit(reroll.active, ctx)
  // A typed total is taken to include an ability's reroll.
  if (reroll && !dice.typed) rollAgain(reroll.kept, 0, ctx.at('again'))
  if (!test.bare && buysReroll(tester, dice, test.incidental ?? icons() >= needed(), ctx))
    rollAgain(keptFrom(dice, 'failures'), 0, ctx.at('reroll'))
  if (test.explodes && dice.sixes > 0) {
    ctx.tell('wng.traits', say('wng.more-dice', { what: test.explodes, n: dice.sixes }))
    rollAgain(dice, dice.sixes, ctx.at('more-dice'))
  }
  if (eased() > 0) ctx.tell(test.rule, say('wng-soul.six-eases', { n: needed() }), 'good')

  const critical = dice.wrath.filter((face) => face === 6).length >= (isBreakneck ? BREAKNECK_WRATH_DICE : 1)
  const complication = dice.wrath.includes(1)
  return {
    icons: icons(),
    sixes: dice.sixes,
    needed: needed(),
    passed: icons() >= needed(),
    wrath: dice.wrath,
    critical,
    complication,
    rules,
  }
}

/** The difference that it makes to roll another pool in place of the usual one. */
function otherPool(tester: Fighter, { pool }: Test, rules: Rules): Term[] {
  const [other] = valuesIn<{ what: Tested }>('use-pool', rules)
  return other ? termOf(other.active, sumOf(poolTerms(tester, other.what)) - sumOf(pool)) : []
}

/** No die is rerolled twice for free, so of several abilities only the one that rerolls most counts. */
function widestReroll(dice: PoolDice, rules: Rules): { kept: PoolDice; active: Active } | undefined {
  const rerolls = valuesIn<{ what: Rerolled; dice?: Amount }>('reroll', rules).map(
    ({ what, dice: most, active }) => ({
      kept: keptFrom(dice, what, most === undefined ? Infinity : numberOf(most, active)),
      active,
    }),
  )
  return best(
    rerolls.filter(({ kept }) => poolSize(kept) < poolSize(dice)),
    ({ kept }) => -poolSize(kept),
  )
}

function rerollsOne(ctx: Context): boolean {
  return ctx.flag({
    name: 'asuryani',
    rule: 'wng.psychic-perils',
    text: say('wng-psychic.asuryani'),
    initial: true,
  })
}

function buyDice(tester: Fighter, ctx: Context): Term[] {
  return term(say('wng.pool.glory'), buyWithGlory(tester, 'dice', ctx), 'wng.pools')
}

function buysReroll(tester: Fighter, dice: PoolDice, rare: boolean, ctx: Context): boolean {
  const left = tester.player ? tester.state.wrath : tester.side === 'foes' ? spendable(tester, 'ruin') : 0
  if (left === 0 || poolSize(keptFrom(dice, 'failures')) === poolSize(dice)) return false

  const text = say('wng.reroll', { what: say(`wng.pool.${tester.player ? 'wrath' : 'ruin'}`) })
  if (!ctx.flag({ name: 'reroll', rule: 'wng.pools', text, initial: false, rare, inline: true })) return false
  if (tester.player) moveWrath(tester, -1, ctx)
  else pay(tester, 'ruin', 1, ctx)
  return true
}
