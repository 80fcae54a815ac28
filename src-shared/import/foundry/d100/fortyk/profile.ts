import { lineIn, objectIn } from '../../../../files/json'
import { clamp, tableOf, total } from '../../../../lists'
import { say } from '../../../../locales/message'
import { Refusal } from '../../../../refusal'
import { CHARACTERISTICS, LOCATIONS, SIZES, type Creature } from '../../../../rules/d100/creature'
import { bonusFor } from '../../../../rules/d100/characteristics'
import { NO_NOTE, type Note } from '../../../candidate'
import { isBlank, readFlag, readInteger } from '../../../fields/values'
import { valueAt, type ActorValues } from '../../effects'
import type { Actor, FoundryDocument } from '../../foundry'
import { armourIn, characteristicIn, isWornArmour, readCharacteristic } from '../actor-fields'
import { additiveUnnatural, naturalArmourOf } from '../actor-traits'
import { fieldOf, isPlayer, characteristicKey, PLACES } from './fields'

// The numbers of a `fortyk` actor. Its stored totals are stale, so they are worked out as the system does.

export interface Sheet {
  actor: Actor
  values: ActorValues
  note: Note
}

/** The system's sizes count from 0 for Miniscule. */
const AVERAGE = 3
/** What an implant adds to the armour of its location. */
const IMPLANT_ARMOUR = 2

export function characteristicsOf({ actor, values, note }: Sheet): Creature['characteristics'] {
  return tableOf(CHARACTERISTICS, (characteristic) => {
    const [key, path] = [
      characteristicKey(characteristic),
      `characteristics.${characteristicKey(characteristic)}`,
    ]
    if (!(key in objectIn(actor.system.characteristics)))
      throw new Refusal(say('import.missing', { field: path }))
    const base = values.at(`${path}.value`, readCharacteristic(actor.system, key, note))
    return Math.max(0, base + values.at(`${path}.advance`) + values.at(`${path}.mod`))
  })
}

export function statedUnnatural({ actor, values, note }: Sheet): Creature['unnatural'] {
  for (const key of CHARACTERISTICS.map(characteristicKey)) {
    const times = readInteger(characteristicIn(actor.system, key).bonusMulti) ?? 1
    if (times > 1) note(say('import.modifier-unused', { source: `${key}.bonusMulti`, what: `×${times}` }))
  }
  return additiveUnnatural((key) => [values.at(`characteristics.${characteristicKey(key)}.uB`)])
}

export function woundsOf({ actor, values, note }: Sheet): Pick<Creature, 'wounds' | 'magnitude'> {
  const field = 'secChar.wounds.max'
  if (isBlank(valueAt(actor.system, field))) throw new Refusal(say('import.missing', { field }))
  const most = values.at(field) + values.at('secChar.wounds.bonus')
  if (most === 0) note(say('import.read-as-zero', { field }))
  const [isHorde, isFormation] = ['horde', 'formation'].map(
    (key) => most > 0 && readFlag(fieldOf(actor, key)),
  )
  if (isFormation && !isHorde) note(say('import.read-as-horde', { magnitude: most }))
  return isHorde || isFormation ? { wounds: 0, magnitude: most } : { wounds: most }
}

/** The sheet's own points, the suit, and the better of Machine and Natural Armour. */
export function armourOf({ actor, values }: Sheet, items: FoundryDocument[]): Creature['armour'] {
  const suit = items.find(isWornArmour)
  const worn = armourIn(suit?.system.part, suit?.name ?? '')
  const natural = Math.max(0, ...naturalArmourOf(items, NO_NOTE).map(({ points }) => points))
  const implants = actor.items.filter(({ type }) => type === 'cybernetic')
  const bionic = new Set(implants.map((item) => lineIn(fieldOf(item, 'location'))))
  return tableOf(LOCATIONS, (at) => {
    const path = `characterHitLocations.${PLACES[at]}`
    // A player's sheet has no field for points of its own, and stores a stale total there.
    const own = isPlayer(actor) ? Number(bionic.has(PLACES[at])) * IMPLANT_ARMOUR : values.at(`${path}.armor`)
    return Math.max(0, total([own, values.at(`${path}.armorMod`), worn[at], natural]))
  })
}

export function sizeOf({ actor, values, note }: Sheet): Creature['size'] {
  const field = 'secChar.size.value'
  const index = isBlank(valueAt(actor.system, field)) ? AVERAGE : values.at(field)
  const size = SIZES[clamp(index, 0, SIZES.length - 1)] ?? 0
  if (size !== index - AVERAGE)
    note(say('import.text-size', { value: String(index), size: say(`size.${size}`) }))
  return size
}

/** The creature's usual stride, under the sheet's own bonus and multiplier. */
export function strideOf({ actor, values }: Sheet, creature: Creature): number {
  const times = Number(lineIn(valueAt(actor.system, 'secChar.movement.multi'))) || 1
  const agility = bonusFor(creature, 'ag')
  return Math.ceil((agility + creature.stride + values.at('secChar.movement.mod')) * times) - agility
}
