import { isObject, lineIn, listIn, objectIn } from '../files/json'
import { say } from '../locales/message'
import { Refusal } from '../refusal'
import type { Candidate } from './candidate'
import { forgeBackupIn, isForgeCharacter, readForgeCharacter } from './characters/forge'
import { withActorExtras } from './characters/foundry'
import { isQuadraKevCharacter, readQuadraKevCharacter } from './characters/quadrakev'
import { isDoomThreat, readDoomThreat } from './doctors-of-doom/threats'
import { isOtherGamesProfile } from './foreign-files'
import { D100_ACTORS } from './foundry/d100/actors'
import { actorOf, isFolderRecord } from './foundry/foundry'
import { foundryWng } from './foundry/wng/actors'
import { isListedThreat, readListedThreat } from './threat-list'
import { vehicleReader } from './vehicles/documents'

const ACTOR_FORMATS = [...D100_ACTORS, foundryWng]

function readerOf(document: unknown): Candidate['read'] | undefined {
  const vehicle = vehicleReader(document)
  if (vehicle) return vehicle
  if (isObject(document) && isForgeCharacter(document)) return (note) => readForgeCharacter(document, note)
  if (isObject(document) && isQuadraKevCharacter(document))
    return (note) => readQuadraKevCharacter(document, note)
  if (isObject(document) && isListedThreat(document)) return (note) => readListedThreat(document, note)
  if (isObject(document) && isDoomThreat(document)) return (note) => readDoomThreat(document, note)
  const actor = actorOf(document)
  if (actor && isOtherGamesProfile(objectIn(actor.system.characteristics))) return undefined
  const format = actor && ACTOR_FORMATS.find((each) => each.reads(actor))
  return format && ((note) => withActorExtras(format.read(actor, note), actor, note))
}

function notACreature(): never {
  throw new Refusal(say('import.not-a-creature'))
}

/** Extracts the actors of an Adventure or of a compendium that was exported as one file, or a backup's characters. */
function unpacked(document: unknown): unknown[] {
  if (!isObject(document) || actorOf(document)) return [document]
  const held = [
    ...listIn(document.type === 'Actor' ? document.items : document.actors),
    ...forgeBackupIn(document),
  ]
  return held.length > 0 ? held : [document]
}

/** Finds the creatures among JSON documents from any container. Undefined if no document is a creature. */
export function candidatesAmong(documents: unknown[]): Candidate[] | undefined {
  const entries = documents
    .flatMap(unpacked)
    .flatMap((document, index) =>
      isFolderRecord(document) ? [] : [{ entry: entryName(document, index), read: readerOf(document) }],
    )
  if (entries.length === 0 && documents.length > 0) return []
  if (!entries.some(({ read }) => read)) return undefined
  return entries.map(({ entry, read = notACreature }) => ({ entry, read }))
}

export function entryName(value: unknown, index: number): string {
  return (isObject(value) && lineIn(value.name)) || `#${index + 1}`
}
