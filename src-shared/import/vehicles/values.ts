import { lineIn } from '../../files/json'
import { say, type Text } from '../../locales/message'
import { Refusal } from '../../refusal'
import type { VehicleFrame } from '../../rules/vehicles/schema'
import type { Note } from '../candidate'
import { isBlank, readCount, readMetres } from '../fields/values'

// What the vehicles of both games are read with.

export type VehicleTrait = VehicleFrame['traits'][number]

/** A number above 0 that a vehicle cannot do without. */
export function requiredCount(value: unknown, field: Text): number {
  const count = readCount(value)
  if (count === undefined) {
    const written = (lineIn(value) || JSON.stringify(value)).slice(0, 80)
    throw new Refusal(say('import.vehicles.not-a-number', { field, value: written }))
  }
  if (!count) throw new Refusal(say('import.vehicles.missing', { field }))
  return count
}

/** What `read` makes of a value, or else the `usual` one, with a note. */
export function assumed<Value>(
  written: unknown,
  read: (text: string) => Value | null | undefined,
  usual: { field: Text; value: Value; shown?: Text },
  note: Note,
): Value {
  const found = read(lineIn(written)) ?? undefined
  if (found !== undefined) return found
  const [{ field }, value] = [usual, usual.shown ?? String(usual.value)]
  note(
    isBlank(written)
      ? say('import.threat.assumed', { field, value })
      : say('import.vehicles.unread', { field, value, text: lineIn(written) || JSON.stringify(written) }),
  )
  return usual.value
}

/** Drops repeats, and flags the traits that have no rule. */
export function distinctTraits(traits: VehicleTrait[], note: Note): VehicleTrait[] {
  const keyOf = ({ id, name = '' }: VehicleTrait): string => id ?? name.toLowerCase()
  const distinct = new Map<string, VehicleTrait>()
  for (const trait of traits)
    if (!isBlank(keyOf(trait)) && !distinct.has(keyOf(trait))) distinct.set(keyOf(trait), trait)
  const shown = [...distinct.values()].flatMap(({ id, name = '' }) => (id ? [] : name))
  if (shown.length > 0) note(say('import.vehicles.traits-shown', { what: shown }))
  return [...distinct.values()]
}

/** In metres. Of `14m (7m in water)` it takes the first, with a note. */
export function readSpeed(written: unknown, field: Text, note: Note): number {
  const [first = 0] = /^\d{1,3}(?= ?[mм]? ?[(/,])/.exec(lineIn(written)) ?? []
  if (readMetres(written) === 0) note(say('import.read-as-zero', { field }))
  return assumed(written, readMetres, { field, value: Number(first) }, note)
}
