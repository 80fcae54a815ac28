import { isObject, lineIn, textIn } from '../../files/json'
import type { Candidate } from '../candidate'
import { D100_ACTORS } from '../foundry/d100/actors'
import { actorOf, type Actor } from '../foundry/foundry'
import { readD100Vehicle } from './d100-documents'
import { isD100Vehicle } from './d100-layouts'
import { isListedVehicle, isWngActor, readListedVehicle, readWngActor } from './wng-documents'

function actorReader(actor: Actor): Candidate['read'] | undefined {
  if (isWngActor(actor)) return (note) => readWngActor(actor, note)
  // One that has lost its profile must not pass for a creature of its system.
  const isD100 = isD100Vehicle(actor.system) || D100_ACTORS.some((format) => format.reads(actor))
  return isD100 ? (note) => readD100Vehicle(actor, note) : undefined
}

/** Undefined for a JSON document that is no vehicle of a game that Muster plays. */
export function vehicleReader(document: unknown): Candidate['read'] | undefined {
  if (!isObject(document) || 'attributes' in document) return undefined
  const actor = actorOf(document)
  if (actor) return actor.type.includes('vehicle') ? actorReader(actor) : undefined
  if (isD100Vehicle(document)) {
    const [id, name] = [textIn(document.id), lineIn(document.name)]
    return (note) =>
      readD100Vehicle({ id, name, type: 'vehicle', system: document, raw: {}, items: [] }, note)
  }
  return isListedVehicle(document) ? (note) => readListedVehicle(document, note) : undefined
}
