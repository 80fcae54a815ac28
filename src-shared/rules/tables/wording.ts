import { say, type Text } from '../../locales/message'
import { z } from '../../schema'

const phrase = z.string().min(1).max(1_000)

/** A table's own words. They are data, since a GM's table has its own, and may be in one language only. */
export const wordingShape = { en: phrase.optional(), ru: phrase.optional() }

export interface Wording {
  en?: string
  ru?: string
}

export const isWorded = ({ en, ru }: Wording): boolean => en !== undefined || ru !== undefined

export const wordingSchema = z.strictObject(wordingShape).refine(isWorded)

export function sayWording({ en, ru }: Wording): Text {
  return say('tables.wording', { en: en ?? ru ?? '', ru: ru ?? en ?? '' })
}

/** A row's label, with a † if its figures could not be checked against a book. */
export function sayRowLabel(row: { label: Wording; unconfirmed?: boolean }): Text {
  const label = sayWording(row.label)
  return row.unconfirmed ? say('tables.unconfirmed', { label }) : label
}
