import d100En from '../../resources/templates/d100-en.csv?raw'
import d100Ru from '../../resources/templates/d100-ru.csv?raw'
import wngEn from '../../resources/templates/wng-en.csv?raw'
import wngRu from '../../resources/templates/wng-ru.csv?raw'
import type { Language } from '../locales/languages'
import type { System } from '../rules/games'

const TEMPLATES: Record<System, Record<Language, string>> = {
  d100: { en: d100En, ru: d100Ru },
  wng: { en: wngEn, ru: wngRu },
}

/** The CSV of a template sheet for the GM to fill in. */
export function templateSheet(system: System, language: Language): string {
  return TEMPLATES[system][language]
}
