import { LIMITS } from '../limits'
import { say } from '../locales/message'
import { causeOf, Refusal } from '../refusal'
import { slug } from '../text'

export type JsonObject = Record<string, unknown>

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The object at a field, or an empty one. */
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

/** A word of a format's own, whatever its case, width or punctuation. */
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

export function readJson(text: string, file: string): unknown {
  checkDepth(text, file)
  try {
    return JSON.parse(text)
  } catch (error) {
    const position = positionOf(causeOf(error), text)
    if (position < 0) throw new Refusal(say('file.not-json', { file, cause: causeOf(error) }))
    const line = text.slice(0, position).split(/\r\n?|\n/).length
    throw new Refusal(say('file.not-json-at', { file, line }))
  }
}

/** V8 gives a position for some faults, and for others quotes the ten characters on either side. */
function positionOf(cause: string, text: string): number {
  if (cause.startsWith('Unexpected end')) return text.trimEnd().length
  const [, token, cut, quoted] =
    /^Unexpected token '(.)', (\.{3})?"(.*)"(?:\.{3})? is not valid/s.exec(cause) ?? []
  if (token === undefined || quoted === undefined) return Number(/position (\d+)/.exec(cause)?.[1] ?? -1)
  return cut ? text.indexOf(token, text.indexOf(quoted) + 10) : text.indexOf(token)
}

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
