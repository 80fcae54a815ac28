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
