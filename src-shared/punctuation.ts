import { lineIn } from './files/json'

// The brackets and commas of a printed stat block.

/** Normalises text to one line with plain hyphens, round brackets and no footnote marks. */
export function tidy(text: string): string {
  return lineIn(text.replace(/[†‡™]/g, '').normalize('NFKC'))
    .replace(/[‐‑‒–—―−]/g, '-')
    .replaceAll('[', '(')
    .replaceAll(']', ')')
}

/** How many brackets are open after this character. A stray closing one is ignored. */
export function depthAfter(depth: number, character: string): number {
  if (character === '(' || character === '[') return depth + 1
  return character === ')' || character === ']' ? Math.max(0, depth - 1) : depth
}

/** Splits at each comma, semicolon and line break outside brackets. */
export function splitItems(text: string): string[] {
  const items = ['']
  let depth = 0
  for (const character of text) {
    depth = depthAfter(depth, character)
    if (depth === 0 && ',;|•\n'.includes(character)) items.push('')
    else items[items.length - 1] += character
  }
  return items.map((item) => tidy(item).replace(/ ?\.$/, ''))
}

export interface Bracket {
  /** The text since the previous bracket. */
  before: string
  inside: string
}

/** The outermost brackets, and the text after the last. An unclosed bracket runs to the end. */
export function bracketsIn(text: string): { brackets: Bracket[]; after: string } {
  const brackets: Bracket[] = []
  let [depth, before, inside] = [0, '', '']
  for (const character of text) {
    const was = depth
    depth = depthAfter(depth, character)
    if (was > 0 && depth > 0) inside += character
    else if (was === 0 && depth === 0) before += character
    else if (depth === 0) {
      brackets.push({ before: before.trim(), inside: inside.trim() })
      before = inside = ''
    }
  }
  if (depth === 0) return { brackets, after: before.trim() }
  return { brackets: [...brackets, { before: before.trim(), inside: inside.trim() }], after: '' }
}
