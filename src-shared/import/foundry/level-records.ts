import { isObject, listIn } from '../../files/json'

/** Reassembles actors from Foundry's LevelDB, which stores each item and effect as a separate record. */
export function actorsAmong(records: Map<string, unknown>): unknown[] {
  const unused = new Map(records)

  function joined(document: unknown, collection: string, path: string): unknown {
    if (!isObject(document)) return document
    const whole = { ...document }
    for (const kind of ['items', 'effects'].filter((each) => Array.isArray(document[each]))) {
      whole[kind] = listIn(document[kind]).map((id) => {
        const key = typeof id === 'string' ? `!${collection}.${kind}!${path}.${id}` : ''
        const part = unused.get(key)
        // An id with no record is kept, so that the format flags it.
        return unused.delete(key) ? joined(part, `${collection}.${kind}`, `${path}.${String(id)}`) : id
      })
    }
    return whole
  }

  return [...records].flatMap(([key, document]) => {
    if (key.startsWith('!adventures!')) return isObject(document) ? listIn(document.actors) : []
    return key.startsWith('!actors!') ? [joined(document, 'actors', key.slice('!actors!'.length))] : []
  })
}
