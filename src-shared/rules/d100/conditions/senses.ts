import type { Entry } from './entry'

/** The same whether it is a trait, a condition or the loss of both eyes. */
export const BLINDNESS: Pick<Entry, 'group' | 'bars' | 'modifyTest'> = {
  group: 'blind',
  bars: ({ characteristic, tags }) => characteristic === 'bs' || tags.includes('sight'),
  modifyTest: ({ characteristic }) => characteristic === 'ws' && -30,
}
