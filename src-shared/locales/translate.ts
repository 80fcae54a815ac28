import { IntlMessageFormat } from 'intl-messageformat'
import { tableOf } from '../lists'
import { MESSAGES, LANGUAGES, type Language } from './languages'
import type { Param, Text } from './message'

const formats = tableOf(LANGUAGES, () => new Map<string, IntlMessageFormat>())

function formatOf(language: Language, pattern: string): IntlMessageFormat {
  const format =
    formats[language].get(pattern) ?? new IntlMessageFormat(pattern, language, undefined, { ignoreTag: true })
  formats[language].set(pattern, format)
  return format
}

const PLACE = /\{(\w+)\}/g

/** Undefined if the pattern has any other ICU syntax, or a place with no value. */
function withPlacesFilled(pattern: string, values: Map<string, string | number>): string | undefined {
  const rest = pattern.replace(PLACE, (place, name: string) => (values.has(name) ? '' : place))
  return /[{']/.test(rest) ? undefined : pattern.replace(PLACE, (_, name: string) => String(values.get(name)))
}

export function translate(language: Language, text: Text): string {
  if (typeof text === 'string') return text
  const word = (param: Param): string | number => {
    if (typeof param === 'number') return param
    return Array.isArray(param) ? param.map(word).join(', ') : translate(language, param)
  }
  const values = Object.entries(text.params ?? {}).map(([name, param]) => [name, word(param)] as const)
  // The fallback for a message in an old save, whose key is gone or whose params no longer fit the pattern.
  const bare = (): string => [text.key, ...values.map(([, value]) => value)].join(' · ')

  const pattern = MESSAGES[language][text.key]
  if (typeof pattern !== 'string') return bare()
  // Most messages need no parser, which is slow to start: they have no values, or only places for them.
  if (!/[{']/.test(pattern)) return pattern
  const filled = withPlacesFilled(pattern, new Map(values))
  if (filled !== undefined) return filled
  try {
    return String(formatOf(language, pattern).format(Object.fromEntries(values)))
  } catch {
    return bare()
  }
}
