import { say, type Message } from '../locales/message'
import type { System } from '../rules/games'
import { spelling } from '../rules/names'
import { ITEM_KINDS, type ItemKind } from './item'
import { likenessOf, type StockItem } from './stock'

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

/** A list for threats gives a gun one range, where the players' gives it three. */
function lacksShortRange(item: StockItem): boolean {
  return item.system === 'wng' && item.kind === 'weapon' && item.weapon.range?.[0] === 0
}

/** Of two namesakes, the earlier counts, unless the later is the fuller. */
function preferred(earlier: StockItem, later: StockItem): StockItem {
  if (earlier.carrier ?? later.carrier) return earlier
  if (likenessOf(earlier) === likenessOf({ ...later, name: earlier.name })) return earlier
  return { ...(lacksShortRange(earlier) && !lacksShortRange(later) ? later : earlier), isDisputed: true }
}

export const DISPUTED = 'armoury.disputed'

export function sayDisputed(items: readonly StockItem[]): Message[] {
  const names = items.flatMap(({ name, kind, isDisputed }) => (isDisputed && kind !== 'talent' ? name : []))
  return names.length > 0 ? [say(DISPUTED, { what: [...new Set(names)] })] : []
}

/** Finds an item by its source's id, else by its name, else by its name without a remark in brackets. */
export function itemLookup(items: readonly StockItem[]): ItemLookup {
  const found = new Map<string, StockItem>()
  for (const item of items) {
    const { system, kind, id, name } = item
    for (const key of [
      `id/${id}`,
      `name/${looseName(name)}`,
      `bare/${looseName(name.replace(REMARK, ''))}`,
    ]) {
      const earlier = found.get(`${system}/${kind}/${key}`)
      found.set(`${system}/${kind}/${key}`, earlier ? preferred(earlier, item) : item)
    }
  }
  return (system, idOrName, kind) =>
    preferListed(
      [`id/${idOrName}`, `name/${looseName(idOrName)}`, `bare/${looseName(idOrName)}`].flatMap((key) =>
        (kind ? [kind] : ITEM_KINDS).map((each) => found.get(`${system}/${each}/${key}`)),
      ),
    )
}
