import { en } from './en'
import { ru } from './ru'

export const LANGUAGES = ['en', 'ru'] as const
export type Language = (typeof LANGUAGES)[number]

export const MESSAGES: Record<Language, Record<string, string>> = { en, ru: ru satisfies typeof en }

/** The language for a system locale such as `ru-RU` or `ru_RU.UTF-8`. */
export function languageOf(locale: string): Language {
  return LANGUAGES.find((language) => locale.toLowerCase().split(/[^a-z]/)[0] === language) ?? 'en'
}

export function languageOfText(text: string): Language {
  return /\p{Script=Cyrillic}/u.test(text) ? 'ru' : 'en'
}
