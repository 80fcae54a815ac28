import { isObject, keywordIn, lineIn, listIn, objectIn, textIn, type JsonObject } from '../../files/json'
import { say } from '../../locales/message'
import { kindNamed } from '../../rules/wng/abilities/reading/kinds'
import type { Creature } from '../../rules/wng/creature'
import type { Note } from '../candidate'
import { isBlank, readInteger, readMetres } from '../fields/values'
import { readAbilityEntry, type AbilityEntry } from '../fields/wng/abilities'
import { wngFromFields, type WngFields } from '../fields/wng/from-fields'
import { GRENADE } from '../fields/wng/weapon-profile'
import { attributeNamed } from '../fields/wng/words'
import { foundryList, proseIn } from '../foundry/foundry'
import { toText, withRemarks } from '../threat-list'
import { vehicleOfThreat } from '../vehicles/wng'

// Reads the threats of the Doctors of Doom site, in its first-edition layout and its current one.

const AS_PRINTED = [
  'defence',
  'wounds',
  'shock',
  'speed',
  'resolve',
  'conviction',
  'passiveAwareness',
] as const
const KNOWN_TRAITS = new Set<string>([...AS_PRINTED, 'resilience', 'determination', 'soak'])
/** Choices that the GM makes, and so not part of the stat block. */
const OPTIONS = ['attackOptions', 'variants']
const KNOWN = new Set([
  ...['key', 'name', 'faction', 'source', 'description', 'classification', 'keywords', 'size', 'attributes'],
  ...['traits', 'resilience', 'skills', 'attacks', 'specialAbilities', ...OPTIONS],
  // These serve only the site.
  ...['stub', 'variantOf', 'sizeModifier', 'thumbnail', 'img'],
])
/** As in `(Complication)(Mob) Squabble`. */
const TAG = /^\(([^()]{1,20})\) ?/

export function isDoomThreat({ classification, attributes, stub }: JsonObject): boolean {
  return Array.isArray(classification) && (isObject(attributes) || stub !== undefined)
}

export function readDoomThreat(threat: JsonObject, note: Note): Creature {
  const classes = listIn(threat.classification).map((each) => lineIn(each) || '-')
  const traits = objectIn(threat.traits)
  const { total, armourName, armourRating } = objectIn([threat.resilience, traits.resilience].find(isObject))
  const fields: WngFields = {
    name: lineIn(threat.name),
    faction: toText(threat.faction),
    threat: classes.join(' '),
    keywords: toText(threat.keywords),
    size: toText(threat.size),
    resilience: withRemarks(total ?? (isObject(traits.resilience) ? '' : traits.resilience), armourName),
    armour: toText(armourRating),
    determination: toText(traits.determination ?? traits.soak),
    skills: skillsIn(threat.skills),
    notes: notesOf(threat, note),
  }
  for (const key of AS_PRINTED) fields[key] = toText(traits[key])
  for (const [key, value] of Object.entries(objectIn(threat.attributes))) {
    const attribute = attributeNamed(key)
    if (attribute) fields[attribute] = toText(value)
  }
  const entries = [
    ...foundryList(threat.attacks).map(attackOf),
    ...foundryList(threat.specialAbilities).map(abilityOf),
  ]
  const isVehicle = classes.some((each) => keywordIn(each) === 'vehicle')
  const creature = isVehicle ? vehicleOfThreat(fields, entries, note) : wngFromFields(fields, note, entries)
  return { ...creature, id: textIn(threat.key) || creature.id }
}

function notesOf(threat: JsonObject, note: Note): string {
  const unknown = [
    ...Object.entries(threat).filter(([key]) => !KNOWN.has(key)),
    ...Object.entries(objectIn(threat.traits)).filter(([key]) => !KNOWN_TRAITS.has(key)),
  ]
  for (const [what, value] of unknown) if (toText(value)) note(say('import.kept-as-text', { what }))
  const { book = isObject(threat.source) ? '' : threat.source, page } = objectIn(threat.source)
  const labelled = [['source', book], ['page', page], ...OPTIONS.map((key) => [key, threat[key]]), ...unknown]
  const lines = labelled.flatMap(([key, value]) => (toText(value) ? `${textIn(key)}: ${toText(value)}` : []))
  return [proseIn(threat.description), ...lines].filter(Boolean).join('\n')
}

/** Pools by the skill's key or, in the current layout, in a list under `others`. */
function skillsIn(skills: unknown): string {
  if (!isObject(skills)) return toText(skills, ', ')
  return Object.entries(skills)
    .map(([key, pool]) => (Array.isArray(pool) ? pool.map(listedSkill).join(', ') : `${key} ${toText(pool)}`))
    .join(', ')
}

function listedSkill(skill: unknown): string {
  return isObject(skill) ? `${toText(skill.name)} ${toText(skill.value)}` : toText(skill)
}

function attackOf(attack: unknown): AbilityEntry {
  if (!isObject(attack)) return readAbilityEntry(toText(attack))
  const { name, type, damage, ap, range, salvo, traits, ...rest } = attack
  const dealt = isObject(damage) ? `${toText(damage.static)} +${toText(damage.ed) || 0} ED` : toText(damage)
  // The site writes a Salvo of −1 for none.
  const hasSalvo = !isBlank(salvo) && readInteger(salvo) !== -1
  const profile = [
    /^0? \+0 ED$/.test(dealt) ? 'No damage' : dealt,
    `AP ${isBlank(ap) ? 0 : toText(ap)}`,
    rangeOf(range, keywordIn(type) === 'melee-weapon', !hasSalvo && GRENADE.test(lineIn(name))),
    hasSalvo ? `Salvo ${toText(salvo)}` : '',
    toText(traits, ', '),
  ]
  return { kind: '', name: lineIn(name), profile: profile.filter(Boolean).join(' / '), text: textOf(rest) }
}

/** A gun's one number is its medium range. */
export function rangeOf(range: unknown, isMelee: boolean, isThrown: boolean): string {
  const metres = readMetres(range)
  if (isMelee) return `Range ${toText(range) || 1} (M)`
  if (!metres) return metres === undefined ? `Range ${toText(range)}` : ''
  if (isThrown) return `Range ${metres} (T)`
  return `Range ${[0.5, 1, 1.5].map((share) => Math.floor(metres * share)).join('-')}`
}

function abilityOf(ability: unknown): AbilityEntry {
  if (!isObject(ability)) return readAbilityEntry(toText(ability))
  const { type, name: written, ...rest } = ability
  const [tag = '', tagged = ''] = TAG.exec(lineIn(written)) ?? []
  const isKind = kindNamed(tagged) !== undefined
  const name = lineIn(written).slice(isKind ? tag.length : 0)
  // The site tags Champion as Ruin, though it costs none.
  const kind = /^champion$/i.test(name) ? '' : isKind ? tagged : lineIn(type)
  return { kind, name, profile: '', text: textOf(rest) }
}

/** The site has several names for an entry's text, so every field that is left counts. */
function textOf(fields: JsonObject): string {
  const parts = Object.entries(fields).flatMap(([field, value]) => (field === 'key' ? [] : toText(value)))
  return proseIn(parts.join(' '))
}
