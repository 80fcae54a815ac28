import equal from 'fast-deep-equal'
import { isObject } from '../files/json'
import { stamp } from '../formats/stamp'
import type { Creature } from '../rules/games'
import { OWN_PACK, type Pack } from './pack'
import { withUnknownCreatureFields } from './unknown-fields'

// A pack keeps the imported original of each edited creature, so that a re-import can tell what the GM changed.

export const byId = (creatures: Creature[] = []): Map<string, Creature> =>
  new Map(creatures.map((creature) => [creature.id, creature]))

export function withOriginals(pack: Pack, originals: Map<string, Creature>): Pack {
  const result: Pack = { ...pack, originals: [...originals.values()] }
  if (originals.size === 0) delete result.originals
  return result
}

/** Replaces the creature that has the same id, or adds it. Returns the same pack if nothing changes. */
export function withEdit(pack: Pack, typed: Creature): Pack {
  const [creatures, originals] = [byId(pack.creatures), byId(pack.originals)]
  const edited = withUnknownCreatureFields(asStored(typed), creatures.get(typed.id))
  if (equal(edited, creatures.get(edited.id))) return pack
  const original = originals.get(edited.id) ?? creatures.get(edited.id)
  if (original && pack.name !== OWN_PACK && !isSame(original, edited)) originals.set(edited.id, original)
  else originals.delete(edited.id)
  return withOriginals({ ...pack, creatures: [...creatures.set(edited.id, edited).values()] }, originals)
}

export function withoutEdit(pack: Pack, id: string): Pack {
  const originals = byId(pack.originals)
  const original = originals.get(id)
  if (!original) return pack
  originals.delete(id)
  const creatures = pack.creatures.map((each) => (each.id === id ? original : each))
  return withOriginals({ ...pack, creatures }, originals)
}

export function withoutCreature(pack: Pack, id: string): Pack {
  return {
    ...withoutEdit(pack, id),
    creatures: pack.creatures.filter((each) => each.id !== id),
    problems: pack.problems.filter(({ creature }) => creature !== id),
  }
}

/** A pack of just one of its creatures, with that creature's original and notes. */
export function onlyCreature({ name, creatures, originals, problems }: Pack, id: string): Pack {
  const isWanted = (creature: Creature): boolean => creature.id === id
  const notes = problems.filter(({ creature }) => creature === id)
  return withOriginals(
    { ...emptyPack(name), creatures: creatures.filter(isWanted), problems: notes },
    byId(originals?.filter(isWanted)),
  )
}

export function emptyPack(name: string): Pack {
  return { ...stamp('pack'), name, creatures: [], problems: [] }
}

/** Applies the GM's edits in `old` to a fresh import. An edited creature that the source has dropped is kept. */
export function withEditsOf(old: Pack, fresh: Pack): Pack {
  const [creatures, originals, edits] = [byId(fresh.creatures), byId(fresh.originals), byId(old.creatures)]
  // Another GM's Homebrew has the same name as ours, and importing it must replace none of our creatures.
  if (old.name === OWN_PACK) return { ...fresh, creatures: [...new Map([...creatures, ...edits]).values()] }
  for (const original of old.originals ?? []) {
    const { id } = original
    const [edited, imported] = [edits.get(id), creatures.get(id)]
    if (!edited) continue
    const base = imported?.system === edited.system ? imported : original
    const merged = mergeChanges(original, edited, base)
    creatures.set(id, merged)
    if (!originals.has(id) && !isSame(merged, base)) originals.set(id, base)
  }
  return withOriginals({ ...fresh, creatures: [...creatures.values()] }, originals)
}

/** A copy as a file would hold it: without the fields that are undefined. */
export function asStored<Value extends object>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value
}

function isSame(a: Creature, b: Creature): boolean {
  return equal(asStored(a), asStored(b))
}

/** Three-way merge of two versions of `original`. Where both changed a field, `edited` wins. */
export function mergeChanges(original: Creature, edited: Creature, fresh: Creature): Creature {
  return merge(original, edited, fresh) as Creature
}

/** These fields are merged key by key. Any other field, such as the list of weapons, is taken whole. */
const TABLES = ['characteristics', 'unnatural', 'armour', 'attributes', 'skills']

function merge(original: object, edited: object, fresh: object, tables = TABLES): object {
  const merged = Object.keys({ ...fresh, ...edited }).map((key): [string, unknown] => {
    const [was, mine, theirs] = [original, edited, fresh].map((each): unknown => Reflect.get(each, key))
    if (equal(was, mine)) return [key, theirs]
    const byCell = tables.includes(key) && isObject(was) && isObject(mine) && isObject(theirs)
    return [key, byCell ? merge(was, mine, theirs, []) : mine]
  })
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined))
}
