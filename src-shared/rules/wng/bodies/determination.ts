import { best } from '../../../lists'
import { say, type IdsOf } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { numberOf } from '../../abilities/amount'
import { termOf } from '../../abilities/in-force'
import type { Amount } from '../../abilities/schema'
import { sumOf, term, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { credit, isGranted, sourceOf, valuesIn, type Active, type Rules } from '../abilities/queries'
import type { Fighter } from '../game'
import { heal, momentOf, woundsIn, type Harm } from '../harm'
import { pay, spendable } from '../pools'
import { rollTest } from '../test'
import { classOf, isExhausted, valueOf } from '../values'

const RULE = 'wng.determination'

type Price = IdsOf<'wng-price'>

const OFFERS = {
  free: 'wng.determination',
  ruin: 'wng.determination-ruin',
  glory: 'wng-ability.determination-glory',
} as const

interface Determination {
  pool: Term[]
  price: Price
  /** The ability that sets the price, unless it gives the pool too. */
  pricedBy?: Active
}

/** Offers the roll, and returns the harm that is left. */
export function rollDetermination(victim: Fighter, harm: Harm, ctx: Context): Harm {
  if (woundsIn(harm) === 0 || harm.certain || isExhausted(victim)) return harm
  const rules = activate('determination', momentOf(victim, harm), ctx)
  const { wounds = 0, mortal = 0, shock = 0 } = harm
  const own = determinationOf(victim, rules)
  if (!own || (wounds === 0 && !sourceOf('determination-mortal', rules))) return harm
  const { pool, price, pricedBy } = own
  if ((price !== 'free' && spendable(victim, price) === 0) || isGranted('no-determination', rules, ctx))
    return harm

  const atStake = wounds + (mortal > 0 && isGranted('determination-mortal', rules, ctx) ? mortal : 0)
  if (pricedBy) credit(pricedBy, ctx)
  const text = say(OFFERS[price], { who: victim.name })
  if (!ctx.flag({ name: 'roll', rule: RULE, text, initial: price === 'free' })) return harm
  if (price !== 'free') pay(victim, price, 1, ctx)
  const result = rollTest(
    victim,
    { rule: RULE, of: [], text: victim.name, pool, dn: null, bare: true, rules },
    ctx,
  )

  const n = Math.min(atStake, result.icons)
  const painless =
    valueOf(victim, 'shock') === null || (n > 0 && isGranted('determination-no-shock', rules, ctx))
  ctx.tell(RULE, say(painless ? 'wng-ability.negates' : 'wng.shrugs', { n }))
  if (result.icons > n && victim.state.wounds > 0 && isGranted('determination-heals', rules, ctx))
    heal(victim, result.icons - n, ctx)
  return {
    ...harm,
    wounds: Math.max(0, wounds - n),
    mortal: mortal - Math.max(0, n - wounds),
    shock: shock + (painless ? 0 : n),
    determination: result,
  }
}

/** A stat block's own words come before the general rule. Undefined for one who cannot roll. */
function determinationOf(victim: Fighter, rules: Rules): Determination | undefined {
  const kinds = valuesIn<{ dice?: Amount; cost?: Price }>('determination', rules)
  const hasOwn = kinds.length > 0 || sourceOf('determination-no-shock', rules)
  if (valueOf(victim, 'shock') === null && !hasOwn) return undefined

  const pooled = best(
    kinds.filter(({ dice }) => dice !== undefined),
    ({ dice = 0, active }) => numberOf(dice, active),
  )
  const pool = pooled
    ? termOf(pooled.active, numberOf(pooled.dice ?? 0, pooled.active))
    : term(say('wng.derived.determination'), valueOf(victim, 'determination'), RULE)
  const priced = kinds.find(({ cost }) => cost === 'free') ?? kinds.find(({ cost }) => cost)
  const usual = ['troop', 'elite'].includes(classOf(victim)) ? 'ruin' : 'free'
  if (sumOf(pool) <= 0) return undefined
  return { pool, price: priced?.cost ?? usual, pricedBy: priced === pooled ? undefined : priced?.active }
}
