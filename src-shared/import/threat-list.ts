import { isObject, lineIn, objectIn, textIn, type JsonObject } from '../files/json'
import { say } from '../locales/message'
import { TIERS, type Creature } from '../rules/wng/creature'
import type { Note } from './candidate'
import { foundryList } from './foundry/foundry'
import { splitLines } from './text/markup'
import { readAbilityEntries, readAbilityEntry, type AbilityEntry } from './fields/wng/abilities'
import { wngFromFields, type WngFields } from './fields/wng/from-fields'
import { isProfile } from './fields/wng/weapon-profile'
import { attributeNamed } from './fields/wng/words'

// Reads a JSON list of printed stat blocks. Nearly all its `weaponId`s refer to nothing, so weapons are read
// from `stats`.

const AS_PRINTED = ['defence', 'wounds', 'conviction', 'resolve', 'size', 'determination', 'faction'] as const
const PROSE = ['description', 'quote', 'attribution', 'source', 'page', 'equipment']
/** Choices that the GM makes, and so not part of the stat block. */
const OPTIONS = ['mobOptions', 'threatOptions', 'biomorphs']
const FOR_MOBS = ['mobAbilities', 'mobBonuses', 'mobActions']
const KNOWN = new Set<string>([
  ...[...AS_PRINTED, ...PROSE, ...OPTIONS, ...FOR_MOBS],
  ...['id', 'name', 'tierThreat', 'keywords', 'attributes', 'resilience', 'shock', 'skills'],
  ...['speed', 'speedNote', 'movement', 'bonuses', 'abilities'],
])

export function isListedThreat(document: JsonObject): boolean {
  const attributes = Object.keys(objectIn(document.attributes))
  return 'tierThreat' in document || attributes.some((key) => key.toLowerCase() === 'wil')
}

/** Converts any JSON value to text, so that a value of an unexpected shape is shown or refused rather than lost. */
export function toText(value: unknown, separator = '\n'): string {
  if (Array.isArray(value)) return value.map((each) => toText(each)).join(separator)
  if (isObject(value))
    return Object.values(value)
      .map((each) => toText(each))
      .join(': ')
  return typeof value === 'boolean' ? String(value) : textIn(value)
}

export function withRemarks(value: unknown, ...remarks: unknown[]): string {
  const remark = remarks
    .map((each) => toText(each))
    .filter(Boolean)
    .join(', ')
  return remark ? `${toText(value)} (${remark})` : toText(value)
}

function entriesOf(list: unknown, kind = ''): AbilityEntry[] {
  return foundryList(list).flatMap((part): AbilityEntry[] => {
    if (!isObject(part))
      return readAbilityEntries(toText(part)).map((each) => ({ ...each, kind: each.kind || kind }))
    const { type, name, stats, ...rest } = part
    const text = Object.entries(rest).flatMap(([key, value]) =>
      key === 'weaponId' ? [] : toText(value) || [],
    )
    return extractWeapons({
      kind: lineIn(type).normalize('NFKC').replace(/[.:]$/, '') || kind,
      name: lineIn(name),
      profile: toText(stats, ' / '),
      text: text.join('\n'),
    })
  })
}

/** A name in capitals that opens a sentence. */
const RUN_IN = /(?<=[.:] )(\p{Lu}[\p{Lu} ,'’-]{4,60})[:!](?: |$)/u

/** A few words in title case that open a sentence, and head another. */
const MOB_RUN_IN =
  /(?<=\. )((?:['’]?\p{Lu}[\p{L}'’-]{0,20} ){0,3}['’]?\p{Lu}[\p{L}'’-]{1,20}(?: \(\p{L}{1,20}\))?!?)(?::|(?<=!)) (?=\p{Lu})/u

/** The abilities after one may have run into its text. */
function splitRunIn(entry: AbilityEntry, heading: RegExp): AbilityEntry[] {
  if (/following[^.]*: /i.test(entry.text)) return [entry]
  const [text = '', ...rest] = entry.text.split(heading).map((part) => part.trim())
  // Several headings in capitals, under a name that is not, are that ability's own list.
  if (heading === RUN_IN && rest.length > 2 && /\p{Ll}/u.test(entry.name)) return [entry]
  const others = rest.flatMap((name, at) => (at % 2 ? [] : { ...entry, name, text: rest[at + 1] ?? '' }))
  return [{ ...entry, text }, ...others]
}

/** Some actions have their profile, or a choice of weapons, in their description. */
function extractWeapons(entry: AbilityEntry): AbilityEntry[] {
  if (entry.profile || !/^action$/i.test(entry.kind)) return [entry]
  // A profile of 0 +0 ED is no attack: it only describes how something is placed.
  if (/\b0 ?\+ ?0 ?ED/i.test(entry.text)) return [entry]
  const lines = splitLines(entry.text)
  const [first = '', ...others] = lines
  if (isProfile(first) && !/^[^:\d]{1,40}:/.test(first.replace(/^(damage|урон):/i, '')))
    return [{ ...entry, profile: first, text: others.join('\n') }]
  const weapons = lines.map(readAbilityEntry).filter(({ profile }) => profile)
  const text = lines.filter((line) => !readAbilityEntry(line).profile).join('\n')
  return weapons.length > 0 ? [{ ...entry, text }, ...weapons] : [entry]
}

export function readListedThreat(threat: JsonObject, note: Note): Creature {
  const { resilience, tierThreat } = threat
  const labelled = (keys: string[]): string[] =>
    keys.filter((key) => toText(threat[key])).map((key) => `${key}: ${toText(threat[key])}`)
  const unknown = Object.keys(threat).filter((key) => !KNOWN.has(key) && toText(threat[key]))
  for (const what of unknown) note(say('import.kept-as-text', { what }))

  const fields: WngFields = {
    name: lineIn(threat.name),
    resilience: isObject(resilience) ? withRemarks(resilience.value, resilience.note) : toText(resilience),
    shock: toText(threat.shock) || '-',
    speed: withRemarks(threat.speed, threat.speedNote, threat.movement),
    threat: isObject(tierThreat)
      ? TIERS.map((tier) => toText(tierThreat[tier]) || '-').join(' ')
      : toText(tierThreat, ' '),
    skills: toText(threat.skills, ', '),
    keywords: toText(threat.keywords),
    notes: [toText(threat.description), ...labelled([...PROSE.slice(1), ...OPTIONS, ...unknown])]
      .join('\n')
      .trim(),
  }
  for (const key of AS_PRINTED) fields[key] = toText(threat[key])
  for (const [key, value] of Object.entries(objectIn(threat.attributes))) {
    const attribute = attributeNamed(key)
    if (attribute) fields[attribute] = toText(value)
  }

  const entries = [
    ...entriesOf(threat.bonuses).flatMap((entry) => splitRunIn(entry, RUN_IN)),
    ...entriesOf(threat.abilities),
    ...FOR_MOBS.flatMap((key) => entriesOf(threat[key], 'Mob')).flatMap((entry) =>
      splitRunIn(entry, MOB_RUN_IN),
    ),
  ]
  const creature = wngFromFields(fields, note, entries)
  return { ...creature, id: textIn(threat.id) || creature.id }
}
