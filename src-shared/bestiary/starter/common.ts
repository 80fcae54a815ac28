import { MESSAGES, LANGUAGES, type Language } from '../../locales/languages'
import { ruleSchema, type Rule } from '../../rules/abilities/schema'
import { idSchema, z } from '../../schema'

// Schemas and helpers for both games' starter files. The files' schemas are strict, so that a misspelt key is an
// error and not a silent default.

export const translationsSchema = z.record(z.enum(LANGUAGES), z.string().trim().min(1))

/** Translations by id, for words that many creatures share. */
export const glossarySchema = z.record(idSchema, translationsSchema)

export type Translations = z.infer<typeof translationsSchema>

/** An ability of the project's own. Its rules are stored with it, so that no language's text has to be read. */
export const writtenAbility = z.strictObject({
  name: translationsSchema,
  text: translationsSchema,
  rules: z.array(ruleSchema).optional(),
})

export function abilityIn(
  language: Language,
  { name, text, ...rest }: z.infer<typeof writtenAbility>,
): { name: string; text: string; rules?: Rule[] } {
  return { ...rest, name: name[language], text: text[language] }
}

export function wordFor(glossary: Record<string, Translations>, id: string, language: Language): string {
  const words = glossary[id]
  if (!words) throw new Error(`The starter files have no word for ${id}`)
  return words[language]
}

export function findById<Item extends { id: string }>(items: Item[], id: string): Item {
  const item = items.find((each) => each.id === id)
  if (!item) throw new Error(`The starter armoury has no ${id}`)
  return item
}

/**
 * Sets a feature's name in the pack's language. The files name features in English, and search reads the stored
 * name.
 */
export function withTranslatedName<Feature extends { id?: string; name?: string }>(
  feature: Feature,
  prefixes: string[],
  language: Language,
): Feature {
  const { id = '' } = feature
  const name = prefixes.map((prefix) => MESSAGES[language][`${prefix}.${id}`]).find(Boolean)
  if (!name) throw new Error(`The engine does not know ${feature.name ?? id}`)
  return { ...feature, name }
}
