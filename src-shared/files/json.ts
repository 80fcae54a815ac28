import { LIMITS } from '../limits'
import { say } from '../locales/message'
import { causeOf, Refusal } from '../refusal'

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
    const position = Number(/position (\d+)/.exec(causeOf(error))?.[1] ?? NaN)
    if (Number.isNaN(position)) throw new Refusal(say('file.not-json', { file, cause: causeOf(error) }))
    const line = text.slice(0, position).split(/\r\n?|\n/).length
    throw new Refusal(say('file.not-json-at', { file, line }))
  }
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
