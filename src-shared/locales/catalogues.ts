import enApp from './en/app.json' with { type: 'json' }
import enD100 from './en/d100.json' with { type: 'json' }
import enRules from './en/d100-rules.json' with { type: 'json' }
import enImport from './en/import.json' with { type: 'json' }
import enWng from './en/wng.json' with { type: 'json' }
import enWngRules from './en/wng-rules.json' with { type: 'json' }
import ruApp from './ru/app.json' with { type: 'json' }
import ruD100 from './ru/d100.json' with { type: 'json' }
import ruRules from './ru/d100-rules.json' with { type: 'json' }
import ruImport from './ru/import.json' with { type: 'json' }
import ruWng from './ru/wng.json' with { type: 'json' }
import ruWngRules from './ru/wng-rules.json' with { type: 'json' }

export const en = {
  ...enApp,
  ...enD100,
  ...enRules,
  ...enWng,
  ...enImport,
  ...enWngRules,
}
const ru: typeof en = {
  ...ruApp,
  ...ruD100,
  ...ruRules,
  ...ruWng,
  ...ruImport,
  ...ruWngRules,
}

export const LANGUAGES = ['en', 'ru'] as const
export type Language = (typeof LANGUAGES)[number]

export const CATALOGUES: Record<Language, Record<string, string>> = { en, ru }

/** The language for a system locale such as `ru-RU` or `ru_RU.UTF-8`. */
export function languageOf(locale: string): Language {
  return LANGUAGES.find((language) => locale.toLowerCase().split(/[^a-z]/)[0] === language) ?? 'en'
}
