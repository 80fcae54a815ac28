import { isObject, lineIn, textIn } from '../../files/json'
import type { Candidate } from '../candidate'
import { D100_ACTORS } from '../foundry/d100/actors'
import { actorOf, type Actor } from '../foundry/foundry'
import { readD100Vehicle } from './d100-documents'
import { isD100Vehicle } from './d100-layouts'
import { isListedVehicle, isWngActor, readListedVehicle, readWngActor } from './wng-documents'

/** One that has lost its profile must not pass for a creature of its system. */
function isD100Actor(actor: Actor): boolean {
  return (
    isD100Vehicle(actor.system) ||
    (actor.type === 'vehicle' && D100_ACTORS.some((format) => format.reads(actor)))
  )
}

/** Undefined for a JSON document that is no vehicle of a game that Muster plays. */
export function vehicleReader(document: unknown): Candidate['read'] | undefined {
  if (!isObject(document)) return undefined
  const actor = actorOf(document)
  if (actor && isWngActor(actor)) return (note) => readWngActor(actor, note)
  if (actor) return isD100Actor(actor) ? (note) => readD100Vehicle(actor, note) : undefined
  if (isListedVehicle(document)) return (note) => readListedVehicle(document, note)
  if (!isD100Vehicle(document)) return undefined
  const [id, name] = [textIn(document.id), lineIn(document.name)]
  return (note) => readD100Vehicle({ id, name, type: 'vehicle', system: document, raw: {}, items: [] }, note)
}
