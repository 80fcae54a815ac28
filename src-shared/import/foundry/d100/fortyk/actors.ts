import { isObject, keywordIn, lineIn, objectIn } from '../../../../files/json'
import { ownAt } from '../../../../lists'
import { say } from '../../../../locales/message'
import { Refusal } from '../../../../refusal'
import { blankCreature, type Creature, type PsykerKind } from '../../../../rules/d100/creature'
import type { Note } from '../../../candidate'
import { fateIn } from '../../../fields/d100/features'
import { readInteger } from '../../../fields/values'
import { valueAt } from '../../effects'
import { proseIn, type Actor, type ActorFormat } from '../../foundry'
import { flagAllZero, isWornArmour, notesOf } from '../actor-fields'
import {
  flagFolded,
  readSize,
  sizeNamedOrNumbered,
  unnaturalOf,
  withFeatures,
  withNaturalArmour,
} from '../actor-traits'
import { readWithGear } from '../gear/items'
import { featureItems, typedItems } from './features'
import { fieldOf } from './fields'
import { gearItems } from './gear'
import { readPower } from './powers'
import {
  armourOf,
  characteristicsOf,
  sizeOf,
  statedUnnatural,
  strideOf,
  woundsOf,
  type Sheet,
} from './profile'
import { skillsOf } from './skills'
import { valuesOf } from './values'
import { isWeapon, readWeapon } from './weapons'

/** Every actor is bound at first, which is also Muster's default. */
const PSYKERS: Record<string, PsykerKind> = { unbound: 'unbound', daemon: 'daemonic' }
/** Numbers of the sheet that Muster has no field for. */
const UNPLAYED = [
  'globalMOD.value',
  'secChar.initiative.value',
  'psykana.mod.value',
  'psykana.phenomena.value',
]

/** Foundry's `fortyk` system. */
export const fortyk: ActorFormat = {
  reads: ({ type, system }) =>
    isObject(system.secChar) || (type === 'spaceship' && 'hullIntegrity' in system),

  read(actor, note) {
    const { type, system } = actor
    if (type === 'spaceship') throw new Refusal(say('import.vehicle', { type }))
    if (!isObject(system.characterHitLocations)) throw new Refusal(say('import.not-a-creature'))
    const sheet = { actor, values: valuesOf(actor), note }
    const items = [...featureItems(actor, note), ...gearItems(actor, note)]
    const creature = readWithGear({ ...actor, items, raw: {} }, (plain) => readCreature(sheet, plain), note)
    sheet.values.flagApplied(note)
    sheet.values.flagUnused(note)
    for (const source of UNPLAYED.filter((path) => readInteger(valueAt(system, path))))
      note(say('import.modifier-unused', { source, what: lineIn(valueAt(system, source)) }))
    return creature
  },
}

/** `plain` is the actor with its items in the shape that the other systems share. */
function readCreature(sheet: Sheet, plain: Actor): Creature {
  const { actor, values, note } = sheet
  const typed = typedItems(actor, plain.items)
  const whole = { ...plain, items: [...plain.items, ...typed] }
  const psyRating = values.at('psykana.pr.value') + values.at('psykana.pr.bonus')
  const psyker = ownAt(PSYKERS, keywordIn(valueAt(actor.system, 'psykana.psykerType.value')))
  const bare: Creature = {
    ...blankCreature(actor.id, actor.name),
    faction: lineIn(fieldOf(actor, 'race')),
    characteristics: characteristicsOf(sheet),
    unnatural: unnaturalOf(whole, statedUnnatural(sheet), note),
    ...woundsOf(sheet),
    armour: withNaturalArmour(armourOf(sheet, plain.items), typed, note),
    size: sizeOf(sheet) || (readSize(whole, note, sizeNamedOrNumbered) ?? 0),
    psyRating,
    ...(psyRating > 0 && psyker && { psyker }),
    notes: readNotes(plain, note),
  }
  const creature = withFeatures(whole, bare, note)
  flagAllZero(creature, note)
  flagFolded({ ...creature, traits: typed }, ['daemonic', 'machine'], note)
  const attacks = actor.items.filter((item) => isWeapon(item) || item.type === 'psychicpower')
  return {
    ...creature,
    stride: strideOf(sheet, creature),
    fate: values.at('secChar.fate.max') || fateIn([...creature.talents, ...creature.traits]),
    skills: skillsOf(actor, creature, note),
    weapons: attacks.map((item, index) =>
      isWeapon(item)
        ? readWeapon(item, String(index + 1), actor, creature, note)
        : readPower(item, String(index + 1), creature, note),
    ),
  }
}

function readNotes(plain: Actor, note: Note): string {
  const { description, talentsntraits, equipment, notesAndBackground } = plain.system
  if (proseIn(talentsntraits)) note(say('import.typed-features'))
  const { background, notes } = objectIn(notesAndBackground)
  const read = plain.items.filter((item) => item.type === 'weapon' || isWornArmour(item))
  return notesOf(plain, [description, talentsntraits, equipment, background, notes], read, note)
}
