import { LIMITS } from '../limits'
import { say } from '../locales/message'
import { Refusal } from '../refusal'
import { slug } from '../text'

export type JsonObject = Record<string, unknown>

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The value if it is an object, or else an empty object. */
export function objectIn(value: unknown): JsonObject {
  return isObject(value) ? value : {}
}

export function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : []
}

export function textIn(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).normalize().trim() : ''
}

/** A name or a value on one line, with plain single spaces and no terminal colours. */
export function lineIn(value: unknown): string {
  return textIn(value)
    .replace(/[\u00ad\u200b]|\p{Cc}\[[\d;]{1,20}m/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}

/** Normalises a keyword for comparison: no case, full-width forms or punctuation. */
export function keywordIn(value: unknown): string {
  return slug(textIn(value).normalize('NFKC'))
}

/** Undefined where the text is not JSON. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Refuses nesting deep enough to overflow the stack of whatever walks the value. */
export function checkDepth(text: string, file: string): void {
  let [depth, quoted] = [0, false]
  for (let index = 0; index < text.length; index++) {
    const char = text[index]
    if (quoted && char === '\\') index++
    else if (char === '"') quoted = !quoted
    else if (quoted) continue
    else if (char === '}' || char === ']') depth--
    else if ((char === '{' || char === '[') && ++depth > LIMITS.jsonDepth) {
      throw new Refusal(say('limit.depth', { file, limit: LIMITS.jsonDepth }))
    }
  }
}
