import { MESSAGES, LANGUAGES } from '../locales/languages'
import { slug } from '../text'

export type Index = Map<string, { id: string; rated?: boolean }>

/** A name with its case, spaces and punctuation gone. */
export const spelling = (name: string): string => slug(name.normalize('NFKC')).replaceAll('-', '')

/** Finds a table's entries by id, by their names in any of the app's languages, or by an alias. */
export function indexOf(
  prefix: string,
  table: Record<string, { aliases?: string[]; rated?: boolean }>,
): Index {
  return new Map(
    Object.entries(table).flatMap(([id, { aliases = [], rated }]) => {
      const names = LANGUAGES.flatMap((language) => MESSAGES[language][`${prefix}.${id}`] ?? [])
      return [id, ...names, ...aliases].map((name) => [spelling(name), { id, rated }] as const)
    }),
  )
}

/** Finds values by the spelling of their messages, in any of the app's languages. */
export function byMessage<Value extends string | number>(
  prefix: string,
  values: readonly Value[],
): Map<string, Value> {
  return new Map(
    values.flatMap((value) =>
      LANGUAGES.map(
        (language) => [spelling(MESSAGES[language][`${prefix}.${value}`] ?? String(value)), value] as const,
      ),
    ),
  )
}

/** As in `Blast (3)`, `Daemonic (+1)` or `Fear 3 (Horrifying)`. */
const RATED = /^(\D+?)\s*(?:\(\s*\+?(\d{1,2})\s*\)|(\d{1,2})(?:\s*\(\D*\))?)$/

/** Looks up a written name and reads its rating. An unknown name is returned with no id. */
export function recogniseIn(index: Index, name: string): { id?: string; name: string; rating?: number } {
  const plain = index.get(spelling(name))
  if (plain) return { id: plain.id, name }

  const [, base = '', bracketed, bare] = RATED.exec(name) ?? []
  const rated = index.get(spelling(base))
  return rated?.rated ? { id: rated.id, name: base, rating: Number(bracketed ?? bare) } : { name }
}
