import { isObject, lineIn, listIn, objectIn, textIn, type JsonObject } from '../../files/json'
import { say } from '../../locales/message'
import type { Creature } from '../../rules/wng/creature'
import type { Note } from '../candidate'
import { readInteger } from '../fields/values'
import { attributeNamed, skillNamed } from '../fields/wng/words'
import {
  addToTraits,
  builtCharacter,
  keepAsText,
  requiredNumber,
  optionalNumber,
  traitNamed,
  withNamed,
  type SheetValue,
} from './built'
import type { NamedItem, WithExtras } from './extras'

// Characters from the Forge of Doctors of Doom.

/** These play no part in a fight. */
const SOCIAL = /^(?:influence|wealth)$/

export function isForgeCharacter(document: JsonObject): boolean {
  return 'settingTier' in document && isObject(document.attributes)
}

/** The characters of a backup. Any other document has none. */
export function forgeBackupIn(document: JsonObject): unknown[] {
  return Object.values(objectIn(objectIn(document.characters).characters))
}

const objectsIn = (list: unknown): JsonObject[] => listIn(list).filter(isObject)

export function readForgeCharacter(saved: JsonObject, note: Note): WithExtras {
  const tier = requiredNumber(saved.settingTier, 'settingTier')
  const [species, archetype] = [
    lineIn(objectIn(saved.species).label),
    lineIn(objectIn(saved.archetype).value),
  ]
  const { name, customRank: rank, attributes, skills } = saved
  const creature = builtCharacter({ name, rank, species, archetype, attributes, skills }, note)
  creature.id = textIn(saved.id)
  creature.faction = lineIn(objectIn(saved.faction).label)
  creature.keywords = objectsIn(saved.keywords)
    .map((keyword) => lineIn(keyword.replacement) || lineIn(keyword.name))
    .filter((keyword) => /^[^[<]/.test(keyword))
  for (const skill of objectsIn(saved.customSkills))
    creature.notes += `\n${lineIn(skill.name)}: ${lineIn(skill.description)}`

  const { bonuses, corruption } = enhance(creature, objectsIn(saved.enhancements), note)
  addToTraits(creature, tier, bonuses)
  note(say('character.no-archetype'))

  const spent = (key: string): number | undefined =>
    optionalNumber(objectIn(saved[key]).spend, `${key}.spend`)
  const named = [
    ...listIn(saved.wargear).map((item) => ({ name: nameOf(item) })),
    ...listIn(saved.talents).map((item): NamedItem => ({ name: nameOf(item), kind: 'talent' })),
    ...listIn(saved.psychicPowers).map((item): NamedItem => ({ name: nameOf(item), kind: 'power' })),
  ]
  const xpEarned = optionalNumber(saved.customXp, 'customXp')
  const state = { wounds: spent('maxWounds'), shock: spent('maxShock'), corruption }
  return withNamed(creature, { ...state, tier, xpEarned, named }, note)
}

function nameOf(item: unknown): string {
  if (!isObject(item)) return lineIn(item)
  const [name, choice] = [lineIn(item.name), lineIn(item.selected) || lineIn(item.variant)]
  return name && choice ? `${name.replace(/ ?[[<].{0,40}[\]>]$/, '')} (${choice})` : name
}

/** Applies the enhancements of attributes and skills, and returns those of traits, which depend on them. */
function enhance(
  creature: Creature,
  enhancements: JsonObject[],
  note: Note,
): { bonuses: [SheetValue, number][]; corruption: number } {
  const bonuses: [SheetValue, number][] = []
  let corruption = 0
  for (const each of enhancements) {
    const [group, target, condition] = [
      lineIn(each.targetGroup),
      lineIn(each.targetValue),
      lineIn(each.condition),
    ]
    const by = (readInteger(each.modifier) ?? 0) + (readInteger(each.rank) ?? 0) * creature.rank
    const applies = by !== 0 && !condition
    const attribute = applies && group === 'attributes' && attributeNamed(target)
    const skill = applies && group === 'skills' && skillNamed(target)
    const trait = applies && group === 'traits' && traitNamed(target)
    const [name, text] = [lineIn(each.name), lineIn(each.effect)]

    if (attribute) creature.attributes[attribute] += by
    else if (skill) creature.skills[skill] = (creature.skills[skill] ?? 0) + by
    else if (trait) bonuses.push([trait, by])
    else if (applies && target === 'corruption') corruption += by
    else if (group === 'abilities' && name) creature.abilities.push({ name, text, ruin: null })
    else if (group !== 'keywords' && !SOCIAL.test(target))
      keepAsText(
        creature,
        [target, by || lineIn(each.modifier), condition, text].filter(Boolean).join(' '),
        note,
      )
  }
  return { bonuses, corruption: Math.max(0, corruption) }
}
