import enApp from './en/app.json' with { type: 'json' }
import enD100 from './en/d100.json' with { type: 'json' }
import enRules from './en/d100-rules.json' with { type: 'json' }
import enThreats from './en/import-threats.json' with { type: 'json' }
import enActors from './en/import-actors.json' with { type: 'json' }
import enText from './en/import-text.json' with { type: 'json' }
import enSheets from './en/import-sheets.json' with { type: 'json' }
import enContainers from './en/import-containers.json' with { type: 'json' }
import enWng from './en/wng.json' with { type: 'json' }
import enWngRules from './en/wng-rules.json' with { type: 'json' }
import ruApp from './ru/app.json' with { type: 'json' }
import ruD100 from './ru/d100.json' with { type: 'json' }
import ruRules from './ru/d100-rules.json' with { type: 'json' }
import ruThreats from './ru/import-threats.json' with { type: 'json' }
import ruActors from './ru/import-actors.json' with { type: 'json' }
import ruText from './ru/import-text.json' with { type: 'json' }
import ruSheets from './ru/import-sheets.json' with { type: 'json' }
import ruContainers from './ru/import-containers.json' with { type: 'json' }
import ruWng from './ru/wng.json' with { type: 'json' }
import ruWngRules from './ru/wng-rules.json' with { type: 'json' }

export const en = {
  ...enApp,
  ...enD100,
  ...enRules,
  ...enWng,
  ...enThreats,
  ...enActors,
  ...enText,
  ...enSheets,
  ...enContainers,
  ...enWngRules,
}
const ru: typeof en = {
  ...ruApp,
  ...ruD100,
  ...ruRules,
  ...ruWng,
  ...ruThreats,
  ...ruActors,
  ...ruText,
  ...ruSheets,
  ...ruContainers,
  ...ruWngRules,
}

export const LANGUAGES = ['en', 'ru'] as const
export type Language = (typeof LANGUAGES)[number]

export const CATALOGUES: Record<Language, Record<string, string>> = { en, ru }

/** The language for a system locale such as `ru-RU` or `ru_RU.UTF-8`. */
export function languageOf(locale: string): Language {
  return LANGUAGES.find((language) => locale.toLowerCase().split(/[^a-z]/)[0] === language) ?? 'en'
}
