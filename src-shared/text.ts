/**
 * Normalises text for comparison: no case, accents or apostrophes, and ё as е. Й stays, since it is a separate
 * letter.
 */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/и\u0306/g, 'й')
    .replace(/[\p{M}'’‘`ʼ]/gu, '')
    .replace(/ł/g, 'l')
}

export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? []
}

/** Letters and digits joined by hyphens: safe in a file name on every system. */
export function slug(text: string): string {
  return wordsOf(text).join('-')
}

/** macOS may spell й as и plus a combining mark (NFD), so two names can look alike and not be equal. */
export function isSameName(a: string, b: string): boolean {
  return a.normalize() === b.normalize()
}

/** A name that opens a paragraph. One such as "Charge!" needs no full stop. */
export function withStop(name: string): string {
  return /[.!?…]$/.test(name) ? name : `${name}.`
}
