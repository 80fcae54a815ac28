/** macOS may spell й as и plus a combining mark (NFD), so two names can look alike and not be equal. */
export function isSameName(a: string, b: string): boolean {
  return a.normalize() === b.normalize()
}
