import { isDraft, original } from 'immer'

/** Caches `compute` by object identity. Only for objects that are never changed in place, such as stat blocks. */
export function memo<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  let lastKey: Key | undefined
  let lastValue: Value | undefined
  return (given) => {
    // The rules ask about one object many times in a row, and a comparison is much quicker than the map.
    if (given === lastKey) return lastValue as Value
    let value = known.get(given)
    if (value === undefined) {
      // Each action sees a new draft of the same object.
      const key = isDraft(given) ? (original(given as object) as Key) : given
      value = known.get(key) ?? compute(key)
      known.set(key, value).set(given, value)
    }
    lastKey = given
    return (lastValue = value)
  }
}
