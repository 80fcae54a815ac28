import type { System } from '../rules/games'
import { spelling } from '../rules/names'
import { ITEM_KINDS, type ItemKind } from './item'
import type { StockItem } from './stock'

/** With no kind, it tries each in turn. */
export type ItemLookup = (system: System, idOrName: string, kind?: ItemKind) => StockItem | undefined

/** As in `Void Maul (Sump Tales)`. */
const REMARK = /\s*\([^()]*\)$/

/** Spelt alike with or without a plural, and in British or American English. */
const looseName = (name: string): string => spelling(name).replaceAll('armor', 'armour').replace(/s$/, '')

/** An item of a list is the book's own. One that a creature carries may have that creature's bonuses in it. */
export function preferListed(matches: readonly (StockItem | undefined)[]): StockItem | undefined {
  return matches.find((each) => each && !each.carrier) ?? matches.find(Boolean)
}

/**
 * Finds an item by its source's id, else by its name, else by its name without a remark in brackets. Of two that
 * match equally, the earlier counts.
 */
export function itemLookup(items: readonly StockItem[]): ItemLookup {
  const found = new Map<string, StockItem>()
  for (const item of items) {
    const { system, kind, id, name } = item
    for (const key of [`id/${id}`, `name/${looseName(name)}`, `bare/${looseName(name.replace(REMARK, ''))}`])
      if (!found.has(`${system}/${kind}/${key}`)) found.set(`${system}/${kind}/${key}`, item)
  }
  return (system, idOrName, kind) =>
    preferListed(
      [`id/${idOrName}`, `name/${looseName(idOrName)}`, `bare/${looseName(idOrName)}`].flatMap((key) =>
        (kind ? [kind] : ITEM_KINDS).map((each) => found.get(`${system}/${each}/${key}`)),
      ),
    )
}
