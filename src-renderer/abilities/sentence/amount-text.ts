import { ownAt } from '@shared/lists'
import { say, type Text } from '@shared/locales/message'
import { parseAmount, RATING } from '@shared/rules/abilities/amount'
import type { Amount } from '@shared/rules/abilities/schema'
import type { Words } from '@shared/rules/abilities/vocabulary'
import { writeFormula } from '@shared/rules/dice/formula'
import type { AnyGame } from '@shared/rules/games'
import { fold } from '@shared/text'

const tidy = (text: string): string =>
  fold(text)
    .replace(/\s/g, '')
    .replace(/[−–—]/g, '-')
    .replaceAll('÷', '/')
    // On a keyboard, × is typed as a Latin or a Cyrillic letter.
    .replace(/×|(?<=\d)[xх]/g, '*')

/** Reads what `sayAmount` writes, such as `1d5 + Strength Bonus ÷ 2`. Undefined if it cannot be read. */
export function readAmount(
  typed: string,
  { quantities }: Words<AnyGame>,
  inLanguage: (text: Text) => string,
): Amount | undefined {
  const ids = new Map(
    Object.entries({ [RATING]: { text: 'amount.rating' as const }, ...quantities }).map(([id, { text }]) => [
      tidy(inLanguage(say(text))),
      id,
    ]),
  )
  // The longest first, since one name may start with another.
  const names = [...ids.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[^\p{L}\d-]/gu, '[$&]'))
  const sum = tidy(typed).replace(new RegExp(names.join('|'), 'g'), (name) => ids.get(name) ?? name)
  const parsed = parseAmount(sum)
  if (!parsed || parsed.shares.some(({ name }) => name !== RATING && !ownAt(quantities, name)))
    return undefined
  if (parsed.shares.length > 0) return sum.replace(/^\+/, '').replace(/[кд]/g, 'd')
  return parsed.count > 0 ? writeFormula(parsed) : parsed.bonus
}
