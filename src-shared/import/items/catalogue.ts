import type { Item } from '../../armoury/item'
import { unplayedTraits } from '../../armoury/wng/equip'
import { isObject, lineIn, type JsonObject } from '../../files/json'
import { say } from '../../locales/message'
import { Refusal } from '../../refusal'
import { powerNamed } from '../../rules/wng/psychic/library'
import type { Candidate, Note } from '../candidate'
import { readCount, readFlag } from '../fields/values'
import { powerOfEntry } from '../fields/wng/powers'
import { foundryList } from '../foundry/foundry'
import { toText } from '../threat-list'
import { readListedWeapon, WEAPON_KEYS } from './catalogue-weapon'
import { frameOf } from './frame'

// Reads the plain JSON lists of Wrath & Glory wargear, talents and powers that character builders keep.

/** Undefined for an entry that is no item. */
export function catalogueReader(entry: unknown): Candidate['read'] | undefined {
  if (!isObject(entry) || 'attributes' in entry || 'system' in entry) return undefined
  const has = (...keys: string[]): boolean => keys.every((key) => key in entry)
  if (has('damage', 'ed'))
    return (note) => ({ ...framed(entry, WEAPON_KEYS), ...readListedWeapon(entry, note) })
  if (has('ar')) return (note) => readArmour(entry, note)
  if (has('dn', 'effect')) return () => readPower(entry)
  if (has('effect', 'prerequisites') || has('effect', 'cost')) return () => readTalent(entry)
  return undefined
}

const FRAME_KEYS = ['id', 'name', 'source', 'page', 'cost', 'description', 'flavor']

/** Every value that is not among the `read` is kept in the notes. */
function framed(entry: JsonObject, read: string[]): ReturnType<typeof frameOf> & { system: 'wng' } {
  const rest = Object.entries(entry).flatMap(([key, value]) => {
    const text = isObject(value) ? labelled(value) : toText(value, ', ')
    return text && !FRAME_KEYS.includes(key) && !read.includes(key) ? `${key}: ${text}` : []
  })
  const prose = [toText(entry.description), toText(entry.flavor), ...rest]
  return { system: 'wng', ...frameOf(lineIn(entry.id), lineIn(entry.name), entry, prose) }
}

function labelled(values: JsonObject): string {
  return Object.entries(values)
    .map(([key, value]) => `${key} ${isObject(value) ? labelled(value) : toText(value, ', ')}`)
    .join('; ')
}

function readArmour(entry: JsonObject, note: Note): Item {
  const rating = lineIn(entry.ar)
  const armour = readCount(rating.replace('*', ''))
  if (typeof armour !== 'number')
    throw new Refusal(say('import.not-a-number', { field: 'ar', value: JSON.stringify(entry.ar) }))
  const written = foundryList(entry.traits).map((each) => toText(each))
  const has = (trait: RegExp): boolean => written.some((each) => trait.test(each))
  const traits = entry.type === 'shield' && !has(/^shield$/i) ? [...written, 'Shield'] : written
  const invulnerable = readFlag(entry.invulnerable) === true || rating.includes('*') || has(/^invulnerable$/i)
  const item = {
    ...framed(entry, ['ar', 'invulnerable', 'traits']),
    kind: 'armour',
    armour,
    invulnerable,
    traits,
  } as const
  const unplayed = unplayedTraits(item).join(', ')
  if (unplayed) note(say('import.not-applied', { weapon: item.name, traits: unplayed }))
  return item
}

function readTalent(entry: JsonObject): Item {
  const frame = framed(entry, ['effect', 'isFaithTalent'])
  const kind = readFlag(entry.isFaithTalent) && { kind: 'faith' }
  return {
    ...frame,
    kind: 'talent',
    talent: { name: frame.name, ...kind, text: toText(entry.effect), ruin: null },
  }
}

function readPower(entry: JsonObject): Item {
  // A power that Muster knows has its own wording, so the list's stays in the item's notes.
  const isKnown = powerNamed(lineIn(entry.name)) !== undefined
  const frame = framed(
    entry,
    isKnown ? [] : ['effect', 'potency', 'dn', 'activation', 'duration', 'range', 'multiTarget'],
  )
  const potency = toText(entry.potency)
  const weapon = powerOfEntry(frame.name, {
    dn: lineIn(entry.dn),
    range: lineIn(entry.range),
    activation: lineIn(entry.activation),
    duration: lineIn(entry.duration),
    multiTarget: readFlag(entry.multiTarget) === true,
    text: [toText(entry.effect), potency && `Potency: ${potency}`].filter(Boolean).join('\n'),
  })
  const warning = !isKnown && { warning: say('armoury.power-shown', { name: frame.name }) }
  return { ...frame, kind: 'power', weapon, ...warning }
}
