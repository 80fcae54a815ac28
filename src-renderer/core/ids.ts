/** 64 random bits, so that ids made on different computers do not collide. */
export function newId(): string {
  const [bits = 0n] = crypto.getRandomValues(new BigUint64Array(1))
  return bits.toString(36).padStart(13, '0')
}
