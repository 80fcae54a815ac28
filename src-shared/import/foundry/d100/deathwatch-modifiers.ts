import equal from 'fast-deep-equal'
import { keywordIn, lineIn, objectIn } from '../../../files/json'
import { keysOf, ownAt } from '../../../lists'
import { say } from '../../../locales/message'
import { LIBRARY } from '../../../rules/d100/abilities/library'
import { bind } from '../../../rules/d100/abilities/names/bind'
import { CHARACTERISTICS, type Characteristic, type Creature } from '../../../rules/d100/creature'
import { recognise } from '../../../rules/d100/names'
import { NO_NOTE, type Note } from '../../candidate'
import { armourTraitsIn } from '../../fields/d100/features'
import { readFlag, readInteger } from '../../fields/values'
import { foundryList, type Actor, type FoundryDocument } from '../foundry'
import { isInUse } from './actor-fields'
import { ruleFor, takesRules, type ItemModifier } from './item-rules'
import {
  armourNamed,
  readBoost,
  sizeWritten,
  unnaturalNamed,
} from '../../../rules/d100/abilities/names/profile-names'

export const CHARACTERISTIC_KEYS: Record<Characteristic, string> = {
  ws: 'ws',
  bs: 'bs',
  s: 'str',
  t: 'tg',
  ag: 'ag',
  int: 'int',
  per: 'per',
  wp: 'wil',
  fel: 'fs',
}

export interface DeathwatchModifier {
  source: string
  effect: string
  affects: string
  value: string
  /** How many extra times the actor lists this modifier. */
  repeats?: number
}

/** The enabled modifiers of the actor and its equipped items. One that is listed twice counts once. */
export function modifiersOf(actor: Actor, note: Note): DeathwatchModifier[] {
  const distinct = new Map<string, DeathwatchModifier>()
  const modifiers = [actor, ...actor.items.filter(isInUse)].flatMap((each) => modifiersOn(each, note))
  for (const modifier of modifiers) {
    const key = [modifier.source.toLowerCase(), modifier.effect, modifier.affects].join('/')
    const earlier = distinct.get(key)
    if (!earlier) distinct.set(key, modifier)
    else if (earlier.value !== modifier.value) flagUnused(modifier, note)
    else earlier.repeats = (earlier.repeats ?? 0) + 1
  }
  return [...distinct.values()]
}

function modifiersOn({ name, type, system }: FoundryDocument, note: Note): DeathwatchModifier[] {
  const listed = foundryList(system.modifiers).map(objectIn)
  const modifiers = listed
    .filter(({ enabled }) => readFlag(enabled) !== false)
    .map((fields) => ({
      source: name,
      effect: keywordIn(fields.effectType).replace('armour', 'armor'),
      affects: keywordIn(fields.valueAffected),
      value: lineIn(fields.modifier),
    }))

  // A trait that was typed in by hand has no modifiers, so derive one from its name.
  const named = type === 'trait' ? modifierNamed(name) : undefined
  if (!named) return modifiers
  if (listed.length === 0) return [named]
  const stated = modifiers.find(({ effect }) => effect === named.effect)
  if (stated && named.value && !equal(readBoost(stated.value), readBoost(named.value))) {
    note(say('import.name-differs', { source: name, value: stated.value }))
  }
  return modifiers
}

/** The modifier implied by a trait's name, such as `Unnatural Strength (x2)` or `Natural Armour (3)`. */
export function modifierNamed(source: string): DeathwatchModifier | undefined {
  const points = armourNamed(source)
  if (points !== undefined) return { source, effect: 'armor', affects: '', value: String(points) }
  const { keys = [], value = '' } = unnaturalNamed(source) ?? {}
  const key = keys.length === 1 ? keys[0] : undefined
  return key && { source, effect: 'characteristic-bonus', affects: CHARACTERISTIC_KEYS[key], value }
}

/** Without the armour of a trait that repeats another, such as a second Natural Armour. */
export function withoutRepeatedArmour(modifiers: DeathwatchModifier[], note: Note): DeathwatchModifier[] {
  const names = new Set(
    modifiers.map(({ source }) => source).filter((name) => armourNamed(name) !== undefined),
  )
  for (const { name } of armourTraitsIn(
    [...names].map((name) => ({ name })),
    note,
  ))
    names.delete(name)
  return modifiers.filter(({ source }) => !names.has(source))
}

export function flagUnused({ source, effect, affects, value }: DeathwatchModifier, note: Note): void {
  note(
    say('import.modifier-unused', {
      source,
      what: [effect, affects, value || '?'].filter(Boolean).join(' '),
    }),
  )
}

const IN_PROFILE = ['characteristic-bonus', 'armor', 'movement']
const STATS: Record<string, string> = {
  'weapon-damage': 'damage',
  'weapon-penetration': 'penetration',
  'critical-damage': 'critical',
}

function asItemModifier({ effect, affects, value }: DeathwatchModifier): ItemModifier {
  return {
    stat: ownAt(STATS, effect) ?? effect,
    of: characteristicAt(affects) ?? affects,
    by: readInteger(value),
  }
}

function characteristicAt(affects: string): Characteristic | undefined {
  return keysOf(CHARACTERISTIC_KEYS).find((each) => CHARACTERISTIC_KEYS[each] === affects)
}

/** An item's modifiers that the import does not add to the profile. */
export function liveModifiersOn(item: FoundryDocument): ItemModifier[] {
  return modifiersOn(item, NO_NOTE)
    .filter(({ effect }) => !IN_PROFILE.includes(effect))
    .map(asItemModifier)
}

/** Flags the modifiers that neither the profile, nor a record, nor the item's own rules hold. */
export function flagOtherEffects({ items }: Actor, modifiers: DeathwatchModifier[], note: Note): void {
  const ruled = new Set(items.filter(takesRules).map(({ name }) => name))
  for (const modifier of modifiers) {
    const { source, effect } = modifier
    if (IN_PROFILE.includes(effect) || recognise('trait', source).id || sizeWritten(source) !== undefined)
      continue
    const { key } = bind({ name: source })
    const isPlayed = key
      ? LIBRARY[key].rules.length > 0
      : ruled.has(source) && ruleFor(asItemModifier(modifier))
    // A printed characteristic may hold its modifier already, so the GM checks it.
    if (!isPlayed || effect === 'characteristic') flagUnused(modifier, note)
  }
}

export function amountOf(modifier: DeathwatchModifier, note: Note): number {
  const amount = readInteger(modifier.value)
  if (amount === undefined) flagUnused(modifier, note)
  return amount ?? 0
}

/**
 * Foundry stacks two ×2 modifiers into ×3, but some actors list one twice by mistake. So a repeat counts only if
 * it matches `printed`, the value that the actor's description quotes.
 */
export function readUnnatural(
  modifiers: DeathwatchModifier[],
  note: Note,
  printed: Creature['unnatural'] = {},
): Creature['unnatural'] {
  const found: Creature['unnatural'] = {}
  const stacked: Creature['unnatural'] = {}
  for (const modifier of modifiers.filter(({ effect }) => effect === 'characteristic-bonus')) {
    const { source, affects, value, repeats = 0 } = modifier
    const key = characteristicAt(affects)
    // The engine adds Daemonic to soak itself, so it would count twice here.
    const boost = /^daemonic/i.test(source) ? undefined : readBoost(value)
    if (!key || !boost || !equal((found[key] ??= boost), boost)) flagUnused(modifier, note)
    else if (repeats > 0 && 'times' in boost) {
      const times = boost.times + repeats * (boost.times - 1)
      if (equal(printed[key], { times })) stacked[key] = { times }
      else note(say('import.listed-twice', { source, used: boost.times, times }))
    }
  }
  const keys = CHARACTERISTICS.filter((key) => found[key])
  return Object.fromEntries(keys.map((key) => [key, stacked[key] ?? found[key]]))
}
