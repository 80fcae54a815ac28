import { amount, number } from './grammar/amounts'
import { it, you } from './grammar/people'
import { maybe, oneOf, phrase, table, whole, type Input } from './text/phrase'

const printed = oneOf<{ field: 'wounds' | 'flight' | 'resilience'; value: number }>(
  phrase`${it} has ${number} wounds`((_, value) => ({ field: 'wounds', value })),
  phrase`${it} may fly on speed ${number}`((_, value) => ({ field: 'flight', value })),
  phrase`${it} has ${table({ resilience: 'resilience' })} ${number}`((_, field, value) => ({ field, value })),
)

const oneOff = phrase`${maybe(you)} gain ${amount} (faith|corruption)`(() => true)

/** What a talent gives once, when it is bought. No fight keeps count of it. */
export function isOneOff(input: Input): boolean {
  return whole(oneOff, input) ?? false
}

/** Whether the sentence only repeats a number that the stat block has. */
export function isInProfile(input: Input): boolean {
  const stated = whole(printed, input)
  return stated !== undefined && input.ask((creature) => creature[stated.field] === stated.value)
}
