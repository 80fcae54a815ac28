import { isObject, lineIn, objectIn } from '../../../files/json'
import { keysOf, tableOf } from '../../../lists'
import { say } from '../../../locales/message'
import { Refusal } from '../../../refusal'
import {
  ATTRIBUTES,
  blankCreature,
  SIZE_DEFENCE,
  SKILLS,
  TIERS,
  type Creature,
} from '../../../rules/wng/creature'
import { FORMULAS, half, printedPool } from '../../../rules/wng/values'
import type { Note } from '../../candidate'
import { isBlank, readFlag } from '../../fields/values'
import { valueAt, type ActorValues } from '../effects'
import { integerOf, proseIn, type Actor, type ActorFormat } from '../foundry'
import { DETERMINATION, determinationIn } from '../../fields/wng/abilities'
import { readClasses } from '../../fields/wng/classes'
import { addItem, wornAmong, type WornArmour } from './items'
import { sumAt, valuesOf } from './values'
import { withWeaponIds } from '../../fields/wng/weapon-profile'
import { attributeNamed, sizeNamed, skillNamed } from '../../fields/wng/words'

const TIER_KEYS = ['first', 'second', 'third', 'fourth', 'fifth']

interface ActorContext {
  actor: Actor
  creature: Creature
  values: ActorValues
  worn: WornArmour
  note: Note
}

/** A player's character. */
const isAgent = ({ type }: Actor): boolean => type === 'agent'

function readAttributes({ actor, creature, values, worn, note }: ActorContext): void {
  creature.attributes = tableOf(ATTRIBUTES, (attribute) => {
    const field = `attributes.${attribute}`
    if (isBlank(valueAt(actor.system, field))) throw new Refusal(say('import.missing', { field }))
    const { base, rating } = objectIn(valueAt(actor.system, field))
    if ([base, rating].some((part) => part !== undefined && isBlank(part)))
      note(say('import.read-as-zero', { field: `${field}.${isBlank(base) ? 'base' : 'rating'}` }))
    return sumAt(actor, values, field) + (attribute === 'strength' ? worn.powered : 0)
  })
}

function readSkills({ actor, creature, values, note }: ActorContext): void {
  for (const [key, stored] of Object.entries(objectIn(actor.system.skills))) {
    const [skill, rating] = [skillNamed(key), sumAt(actor, values, `skills.${key}`)]
    if (skill) {
      const attribute = attributeNamed(lineIn(objectIn(stored).attribute)) ?? SKILLS[skill]
      creature.skills[skill] = rating + creature.attributes[attribute] - creature.attributes[SKILLS[skill]]
    } else if (rating !== 0) {
      creature.notes += `${key}: +${rating}\n`
      note(say('import.kept-as-text', { what: key }))
    }
  }
  const trained = keysOf(SKILLS).filter((skill) => creature.skills[skill])
  creature.skills = tableOf(trained, (skill) => creature.skills[skill] ?? 0)
}

function readBody({ actor: { system }, creature, values, worn, note }: ActorContext): void {
  const written = lineIn(valueAt(system, 'combat.size'))
  const size = sizeNamed(written)
  if (size) creature.size = size
  else
    note(say('import.threat.assumed', { field: say('import.threat.size'), value: say('wng.size.average') }))
  creature.speed = Math.max(0, values.at('combat.speed') - worn.bulk)
  creature.flight = values.at('combat.fly') || null
}

function readStanding({ actor, creature, values, note }: ActorContext): void {
  if (isAgent(actor)) {
    creature.classes = TIERS.map(() => null)
    creature.rank = values.at('advances.rank') || 1
    return
  }
  const marks = TIER_KEYS.map((key) => lineIn(valueAt(actor.system, `bio.threat.${key}`)) || '-')
  const classes = readClasses(marks.join(' '))
  if (classes) creature.classes = classes
  else
    note(say('import.threat.assumed', { field: say('import.threat.threat'), value: say('wng.class.troop') }))
}

function readCombat({ actor, creature, values, worn, note }: ActorContext): void {
  const { system, raw } = actor
  const { toughness, initiative, willpower } = creature.attributes
  const switches = objectIn(
    valueAt(system, 'settings.autoCalc') ?? valueAt(raw, 'flags.wrath-and-glory.autoCalc'),
  )
  const isTyped = (key: string): boolean =>
    readFlag(switches[key] ?? (key === 'defence' ? switches.defense : undefined)) === false
  const derived = (key: string, formula: number, toggle = key): number => {
    const part = isTyped(toggle) ? 'total' : 'bonus'
    const path = `combat.${key}.${part}`
    const stored = valueAt(system, path) ?? valueAt(system, path.replace('defence', 'defense'))
    const value = values.at(path, integerOf(stored, path))
    if (part === 'total' && value === 0) note(say('import.read-as-zero', { field: path }))
    return part === 'total' ? value : Math.max(1, formula + value)
  }

  const determinationAttribute =
    attributeNamed(lineIn(valueAt(system, 'combat.determination.attribute'))) ?? 'toughness'
  const forSize = isTyped('defence') ? 0 : (SIZE_DEFENCE[creature.size] ?? 0)
  creature.defence = derived('defence', initiative - 1 + worn.shields) + forSize
  creature.resilience = derived('resilience', toughness + 1 + worn.armour)
  creature.resolve = derived('resolve', willpower - 1)
  creature.determination = derived('determination', creature.attributes[determinationAttribute])
  creature.passiveAwareness = derived(
    'passiveAwareness',
    half(printedPool(creature, 'awareness')),
    'awareness',
  )
  creature.notes += `Conviction: ${derived('conviction', willpower)}\n`

  // A threat's Wounds and Shock are always typed in, whatever its auto-calculation settings.
  const most = (key: 'wounds' | 'shock'): number | null => {
    if (!isAgent(actor) || isTyped(key))
      return isBlank(valueAt(system, `combat.${key}.max`)) ? null : values.at(`combat.${key}.max`)
    return derived(key, FORMULAS[key](creature, values.at('advances.tier') || 1))
  }
  creature.wounds = most('wounds') ?? 0
  creature.shock = most('shock')
  if (creature.wounds === 0) note(say('import.read-as-zero', { field: say('wng.derived.wounds') }))

  creature.armour = worn.armour
  creature.invulnerable = worn.invulnerablePieces > 0 && worn.invulnerablePieces === worn.pieces.length
  if (worn.invulnerablePieces > 0 && !creature.invulnerable) {
    const text = worn.pieces.join(', ')
    note(say('import.threat.armour', { text, value: creature.resilience, invulnerable: 'no' }))
  }
}

function read(actor: Actor, note: Note): Creature {
  const creature: Creature = { ...blankCreature(actor.id, actor.name), derived: [], sizeInDefence: true }
  const context = { actor, creature, values: valuesOf(actor), worn: wornAmong(actor.items), note }
  readAttributes(context)
  readSkills(context)
  readBody(context)
  readStanding(context)
  readCombat(context)
  context.values.flagUnused(note)
  const possessions = actor.items.map((item) => addItem(creature, item, isAgent(actor), note))

  const stated = determinationIn(creature.abilities.filter(({ name }) => DETERMINATION.test(name)))
  const used = creature.determination
  if (stated !== undefined && stated !== used) {
    const field = say('wng.derived.determination')
    note(say('import.threat.twice', { field, first: String(used), second: String(stated) }))
  }

  const bio = objectIn(actor.system.bio)
  const notes = [proseIn(actor.system.notes), proseIn(bio.notes), lineIn(bio.species), lineIn(bio.archetype)]
  return {
    ...creature,
    faction: lineIn(bio.faction) || (actor.items.find(({ type }) => type === 'faction')?.name ?? ''),
    weapons: withWeaponIds(creature.weapons),
    notes: [creature.notes.trim(), ...possessions, ...notes].filter(Boolean).join('\n'),
  }
}

/** The `wrath-and-glory` system's threats and agents. */
export const foundryWng: ActorFormat = {
  reads: ({ type, system }) =>
    ['threat', 'agent'].includes(type) && isObject(system.attributes) && isObject(system.combat),
  read,
}
