/** An empty list, shared so that the rules' commonest answer allocates nothing. */
export const NONE: readonly never[] = []

export function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0)
}

/** 1, 2, … count. */
export function countTo(count: number): number[] {
  const numbers: number[] = []
  for (let next = 1; next <= count; next += 1) numbers.push(next)
  return numbers
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value))
}

export function keysOf<Key extends string>(table: Partial<Record<Key, unknown>>): Key[] {
  return Object.keys(table) as Key[]
}

export function isKeyOf<Key extends string>(
  table: Record<Key, unknown>,
  key: string | undefined,
): key is Key {
  return key !== undefined && Object.hasOwn(table, key)
}

/** Looks up an own property, so that a key such as `constructor` finds nothing. */
export function ownAt<Value>(table: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined
}

export function tableOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>
}

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): [Item, ...Item[]][] {
  const groups = new Map<Key, [Item, ...Item[]]>()
  for (const item of items) {
    const group = groups.get(keyOf(item))
    if (group) group.push(item)
    else groups.set(keyOf(item), [item])
  }
  return [...groups.values()]
}

/** The items whose key an earlier item has too. */
export function repeatsIn<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const seen = new Set<unknown>()
  return items.filter((item) => {
    const key = keyOf(item)
    const isRepeat = seen.has(key)
    seen.add(key)
    return isRepeat
  })
}

/** The item with the highest score; the first one on a tie. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  if (items.length < 2) return items[0]
  const scores = items.map((item) => score(item))
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b)))]
}
