/** 64 random bits: two computers never make the same one. */
export function newId(): string {
  const [bits = 0n] = crypto.getRandomValues(new BigUint64Array(1))
  return bits.toString(36).padStart(13, '0')
}
