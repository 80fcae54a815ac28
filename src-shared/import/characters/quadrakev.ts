import { isObject, lineIn, listIn, objectIn, textIn, type JsonObject } from '../../files/json'
import { say } from '../../locales/message'
import type { Creature } from '../../rules/wng/creature'
import type { Note } from '../candidate'
import { readCount } from '../fields/values'
import { titleFromId } from '../foundry/d100/actor-fields'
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

// The `.character` files of QuadraKev's character creator, which name everything by its id in the site's catalogues.

/** Lists of ids whose rules are in no catalogue that Muster reads. */
const UNREAD_LISTS = ['memorableInjuries', 'traumaticInjuries', 'mutations']
/** What a piece of wargear may have beyond its catalogue's profile. */
const ALTERATIONS = ['upgrades', 'relic', 'improvised', 'custom']

export function isQuadraKevCharacter(document: JsonObject): boolean {
  return (
    'tier' in document &&
    isObject(document.attributes) &&
    ['wargear', 'archetype', 'species'].filter((key) => key in document).length > 1
  )
}

const idOf = (entry: unknown): string => lineIn(isObject(entry) ? entry.id : entry)
const titleOf = (entry: unknown): string => titleFromId(idOf(entry))

export function readQuadraKevCharacter(saved: JsonObject, note: Note): WithExtras {
  const ascents = listIn(saved.ascensions).map((each) => readCount(objectIn(each).targetTier) ?? 0)
  const tier = ascents.reduce((a, b) => Math.max(a, b), requiredNumber(saved.tier, 'tier'))
  const own = objectIn(saved.customArchetype)
  const [species, archetype] = [titleOf(saved.species), lineIn(own.name) || titleOf(saved.archetype)]
  const { name, rank, attributes, skills } = saved
  const creature = builtCharacter({ name, rank, species, archetype, attributes, skills }, note)
  creature.keywords = [...listIn(own.keywords), ...Object.values(objectIn(saved.archetypeKeywordChoices))]
    .map(lineIn)
    .filter(Boolean)
  creature.notes = `${creature.notes}\n${textIn(saved.notes)}`.trim()
  addToTraits(creature, tier, backgroundBonuses(objectIn(saved.background)))
  keepUnread(creature, saved, note)
  note(say('character.no-bonuses'))

  const listed = (key: string, kind?: NamedItem['kind']): NamedItem[] =>
    listIn(saved[key]).map((entry) => {
      const choice = lineIn(objectIn(entry).choice)
      return { id: idOf(entry), name: choice ? `${titleOf(entry)} (${choice})` : titleOf(entry), kind }
    })
  // The file has what is left of each.
  const taken = (key: string, most: number | null): number =>
    Math.max(0, (most ?? 0) - (optionalNumber(saved[key], key) ?? Infinity))
  const extras = {
    tier,
    wounds: taken('currentWounds', creature.wounds),
    shock: taken('currentShock', creature.shock),
    corruption: optionalNumber(saved.corruption, 'corruption'),
    xpEarned: optionalNumber(saved.additionalXp, 'additionalXp'),
    named: [...listed('wargear'), ...listed('talents', 'talent'), ...listed('psychicPowers', 'power')],
  }
  return withNamed(creature, extras, note)
}

function backgroundBonuses(background: JsonObject): [SheetValue, number][] {
  return Object.values(background).flatMap((part): [SheetValue, number][] => {
    const trait = traitNamed(lineIn(objectIn(part).bonusType))
    return trait ? [[trait, 1]] : []
  })
}

function keepUnread(creature: Creature, saved: JsonObject, note: Note): void {
  const unread = UNREAD_LISTS.flatMap((key) => listIn(saved[key]).map(titleOf))
  const options = listIn(objectIn(saved.species).subOptions).map((each) => titleOf(objectIn(each).optionId))
  const altered = listIn(saved.wargear).flatMap((item) =>
    ALTERATIONS.flatMap((key) => {
      const value = objectIn(item)[key]
      const what = isObject(value) ? lineIn(value.name) || key : listIn(value).map(titleOf).join(', ')
      return what ? `${titleOf(item)}: ${what}` : []
    }),
  )
  for (const what of [...options, ...unread, ...altered]) if (what) keepAsText(creature, what, note)
}
