import type { JsonObject } from '../files/json'
import { LIMITS } from '../limits'
import { say } from '../locales/message'
import { Refusal } from '../refusal'
import type { Creature } from '../rules/games'
import { creatureSchema } from '../rules/schemas'
import { faultIn, withUnknownFields } from '../schema'
import type { Note } from './candidate'
import { withNotedFeatures } from './fields/d100/edit-features'
import { withNamedGear } from './fields/d100/gear/noted-gear'
import { withNamedPowers } from './fields/d100/powers'
import { withPsykerPowers } from './fields/wng/powers'

/** Validates what a reader gave. Unless it is from a pack, it gains the traits, powers and gear that its notes name. */
export function creatureFrom(fields: JsonObject, note: Note, isFromPack: boolean): Creature {
  if (typeof fields.magnitude === 'number' && fields.magnitude > LIMITS.magnitude) {
    throw new Refusal(say('limit.magnitude', { limit: LIMITS.magnitude }))
  }
  const result = creatureSchema.safeParse(fields)
  if (!result.success) throw new Refusal(say('import.bad-value', { field: faultIn(result.error) }))
  const creature = result.data
  // Keep unknown fields in the notes, so that a misspelling in a hand-edited pack loses nothing.
  for (const key of Object.keys(fields).filter((each) => !Object.hasOwn(creature, each))) {
    creature.notes = [creature.notes, `${key}: ${JSON.stringify(fields[key])}`].filter(Boolean).join('\n')
    note(say('import.kept-as-text', { what: key }))
  }
  // A pack's deeper unknown fields, as in a weapon, stay where they are.
  if (isFromPack)
    for (const key of Object.keys(creature))
      Reflect.set(creature, key, withUnknownFields(Reflect.get(creature, key), fields[key]))
  if (isFromPack || creature.vehicle) return creature
  return creature.system === 'd100'
    ? withNamedGear(withNamedPowers(withNotedFeatures(creature, note), note), note)
    : withPsykerPowers(creature, note)
}
