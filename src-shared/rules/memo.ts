import { isDraft, original } from 'immer'

/** Caches `compute` by object identity. Only for objects that are never changed in place, such as stat blocks. */
export function memo<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return (given) => {
    let value = known.get(given)
    if (value !== undefined) return value
    // Each action sees a new draft of the same object.
    const key = isDraft(given) ? (original(given as object) as Key) : given
    value = known.get(key) ?? compute(key)
    known.set(key, value).set(given, value)
    return value
  }
}
