import { lineIn, type JsonObject } from '../../../../files/json'
import { en } from '../../../../locales/en'
import { say } from '../../../../locales/message'
import { LIBRARY_KEYS } from '../../../../rules/d100/abilities/library'
import { bind, isKnown } from '../../../../rules/d100/abilities/names/bind'
import { CHARACTERISTICS } from '../../../../rules/d100/creature'
import { spelling } from '../../../../rules/names'
import type { Note } from '../../../candidate'
import { splitList } from '../../../fields/d100/lists'
import { isBlank, readFlag, readInteger } from '../../../fields/values'
import { proseIn, type Actor, type FoundryDocument } from '../../foundry'
import { fieldOf, flagsOf, characteristicKey } from './fields'

// Talents and traits share one type of item. The system plays the actor's flag of each, which holds its rating.

/** A flag is mostly a name with no spaces. */
const NAMES = new Map([
  ...LIBRARY_KEYS.map((key) => [spelling(en[key]), en[key]] as const),
  ...CHARACTERISTICS.map(
    (key) => [spelling(`${characteristicKey(key)}UB`), `Unnatural ${en[`characteristic.${key}`]}`] as const,
  ),
  ['naturalarmor', 'Natural Armour'],
  ['size', 'Size'],
  ['adfaith', en['talent.adamantium-faith']],
  ['assstrike', en['talent.assassin-strike']],
  ['bastionironwill', en['talent.bastion-of-iron-will']],
  ['beastial', en['trait.bestial']],
  ['blindfight', en['talent.blind-fighting']],
])

function featureItem(name: string, system: JsonObject = {}): FoundryDocument {
  const isTalent = Boolean(readInteger(system.tier)) || bind({ name }).key?.startsWith('talent.')
  return {
    id: '',
    name,
    type: isTalent ? 'talent' : 'trait',
    system: { description: system.description },
    raw: {},
  }
}

function withDetail(name: string, value: unknown): string {
  const detail = lineIn(value)
  return isBlank(detail) || name.endsWith(')') || name.endsWith(detail) ? name : `${name} (${detail})`
}

/** The name that a flag such as `swiftattack` or `tUB` stands for, if Muster knows it. */
function nameOfFlag(flag: string): string | undefined {
  const { key, hordeTrait } = bind({ name: flag })
  return NAMES.get(spelling(flag)) ?? (key && en[key]) ?? (hordeTrait && en[`horde-trait.${hordeTrait}`])
}

/** The actor's talents and traits, as the items of any other system. */
export function featureItems(actor: Actor, note: Note): FoundryDocument[] {
  const flags = new Map(Object.entries(flagsOf(actor)).filter(([, value]) => value === true || lineIn(value)))
  const items = actor.items.filter(({ type }) => type === 'talentntrait')
  const owned = new Set(items.map((item) => lineIn(fieldOf(item, 'flagId'))))

  const listed = items.map((item) => {
    const flag = lineIn(fieldOf(item, 'flagId'))
    const detail = readInteger(flags.get(flag)) ?? fieldOf(item, 'specialisation')
    // A GM may have renamed the item, and the system's own packs misspell a few.
    const isNamed = isKnown(bind({ name: withDetail(item.name, detail) }))
    const name = withDetail((isNamed ? undefined : nameOfFlag(flag)) ?? item.name, detail)
    return featureItem(name, { description: item.system.description, tier: fieldOf(item, 'tier') })
  })
  const held = new Set(listed.map(({ name }) => bind({ name }).id))
  const unlisted = [...flags].flatMap(([flag, value]) => {
    if (owned.has(flag) || readFlag(value) === false) return []
    const name = nameOfFlag(flag)
    if (!name) note(say('import.modifier-unused', { source: 'flags.fortyk', what: withDetail(flag, value) }))
    const item = name && featureItem(withDetail(name, value))
    return item && !held.has(bind({ name: item.name }).id) ? item : []
  })
  return [...listed, ...unlisted]
}

/** Paragraphs are mostly the lines of a list that was pasted from a book. */
export function pastedList(html: unknown): string {
  const text = proseIn(html).replace(/^(?:skills|talents|traits):/gim, ',')
  return /\p{L}.*,/u.test(text.slice(0, 2_000)) ? text.replace(/\.\n+/g, ', ').replace(/\n+/g, ' ') : text
}

/** The features that Muster knows in the sheet's free text, which the system does not play. */
export function typedItems(actor: Actor, others: FoundryDocument[]): FoundryDocument[] {
  const held = new Set(others.map(({ name }) => bind({ name }).id))
  return splitList(pastedList(actor.system.talentsntraits)).flatMap((name) => {
    const binding = bind({ name })
    return isKnown(binding) && !held.has(binding.id) ? featureItem(name) : []
  })
}
