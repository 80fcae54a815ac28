/** Puts off `make` until its value is first wanted, so that a launch does not pay for it. */
export function lazy<Value extends object>(make: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= make())
}
