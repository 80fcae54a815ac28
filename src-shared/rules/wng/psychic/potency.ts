import { say, type Text } from '../../../locales/message'
import type { Amount, Effect } from '../../abilities/schema'
import type { Context } from '../../fight/context'
import type { Power } from './library'
import type { Potency } from './schema'

const RULE = 'wng.psychic-potency'

/** How much of each boost was bought. */
export type Bought = Partial<Record<Potency['raises'], number>>

/** These are of use only when the GM has a reason, so they are not bought by default. */
const SITUATIONAL: Potency['raises'][] = ['range', 'radius', 'shared']

export function sayPotency({ raises, cost, by = 1, once }: Potency): Text {
  const what = say(`wng-boost.${raises}`, { n: by })
  return say('wng-psychic.potency', { cost, what, once: String(once === true) })
}

/** Asks how to spend the shifts. By default they go down the list. */
export function buyPotency(
  list: readonly Potency[],
  shifts: number,
  ctx: Context,
): { bought: Bought; spent: number } {
  const bought: Bought = {}
  let left = shifts
  if (shifts > 0) ctx.tell(RULE, say('wng-psychic.shifts', { n: shifts }))
  for (const [index, entry] of list.entries()) {
    const { raises, cost, by = 1, once } = entry
    const max = Math.min(once ? 1 : Infinity, Math.floor(left / cost))
    if (max === 0) continue
    const question = { name: `potency-${index + 1}`, rule: RULE, text: sayPotency(entry) } as const
    const times = ctx.number({ ...question, initial: SITUATIONAL.includes(raises) ? 0 : max, min: 0, max })
    bought[raises] = (bought[raises] ?? 0) + times * by
    left -= times * cost
  }
  return { bought, spent: shifts - left }
}

/** The power with its potency. Extra ED are left to the damage roll, which shows them as shifts. */
export function boosted(weapon: Power, bought: Bought): Power {
  const { range, power } = weapon
  const { radius = 0, strain, full, effects } = power
  return {
    ...weapon,
    range: range && [range[0], range[1], range[2] + (bought.range ?? 0)],
    power: {
      ...power,
      radius: radius + (bought.radius ?? 0),
      full: full && !bought.quick,
      strain: strain && { ...strain, shock: plus(strain.shock, -(bought.strain ?? 0)) },
      effects: effects.map((effect) => boostEffect(effect, bought)),
    },
  }
}

export function plus(amount: unknown, n = 0): Amount {
  if (typeof amount === 'number') return amount + n
  return n === 0 ? String(amount) : `${String(amount)}${n > 0 ? '+' : ''}${n}`
}

function boostEffect(effect: Effect, bought: Bought): Effect {
  const inner = Object.entries(effect).map(([name, value]) => [name, boostWithin(value, bought)])
  return { ...Object.fromEntries(inner), ...raisedFields(effect, bought) }
}

/** Effects hold lists of other effects, and of rules. */
function boostWithin(value: unknown, bought: Bought): unknown {
  if (!Array.isArray(value)) return value
  return value.map((each) => (typeof each === 'object' ? boostEffect(each, bought) : each))
}

function raisedFields(effect: Effect, bought: Bought): object {
  const raise = (field: string, n: number | undefined): object =>
    n && effect[field] !== undefined ? { [field]: plus(effect[field], n) } : {}
  switch (effect.op) {
    case 'harm':
      return raise('amount', bought[effect.kind as 'mortal' | 'wounds' | 'shock'])
    case 'drain':
      return {
        ...raise('shock', bought.shock),
        ...raise('wounds', bought.wounds),
        ...(bought['as-mortal'] ? { kind: 'mortal' } : {}),
      }
    case 'damage':
      return raise('ed', bought.ed)
    case 'test':
    case 'corruption':
      return raise('dn', bought.dn)
    case 'fear':
      return { ...raise('dn', bought.dn), ...raise('within', bought.radius) }
    // A hold's value is the DN to break it.
    case 'condition':
      return effect.condition === 'restrained' ? raise('value', bought.dn) : {}
    // A penalty deepens as a bonus grows.
    case 'modify': {
      const { what, by } = effect
      const n = what === 'strength' || what === 'defence' || what === 'resilience' ? bought[what] : 0
      return raise('by', n && (String(by).startsWith('-') ? -n : n))
    }
    default:
      return {}
  }
}
