import equal from 'fast-deep-equal'
import { isObject } from '../files/json'
import type { Creature } from '../rules/games'
import { OWN_PACK, type Pack } from './pack'

// An edited creature keeps its imported original, which tells the GM's changes from the source's.

const byId = (creatures: Creature[] = []): Map<string, Creature> =>
  new Map(creatures.map((creature) => [creature.id, creature]))

function withOriginals(pack: Pack, originals: Map<string, Creature>): Pack {
  return { ...pack, originals: originals.size > 0 ? [...originals.values()] : undefined }
}

/** Puts a creature in place of the one with its id, or adds it. */
export function withEdit(pack: Pack, edited: Creature): Pack {
  const [creatures, originals] = [byId(pack.creatures), byId(pack.originals)]
  const original = originals.get(edited.id) ?? creatures.get(edited.id)
  if (original && pack.name !== OWN_PACK && !isSame(original, edited)) originals.set(edited.id, original)
  else originals.delete(edited.id)
  return withOriginals({ ...pack, creatures: [...creatures.set(edited.id, edited).values()] }, originals)
}

export function withoutEdit(pack: Pack, id: string): Pack {
  const original = pack.originals?.find((each) => each.id === id)
  return original ? withEdit(pack, original) : pack
}

/** A fresh import with the GM's changes to the old pack. One that has left the source stays as it was edited. */
export function withEditsOf(old: Pack, fresh: Pack): Pack {
  const [creatures, originals, edits] = [byId(fresh.creatures), byId(fresh.originals), byId(old.creatures)]
  // Every GM's own pack has the same name, and all that it holds is the GM's work.
  if (old.name === OWN_PACK) return { ...fresh, creatures: [...new Map([...creatures, ...edits]).values()] }
  for (const original of old.originals ?? []) {
    const { id } = original
    const [edited, imported] = [edits.get(id), creatures.get(id)]
    if (!edited) continue
    const base = imported?.system === edited.system ? imported : original
    const merged = merge(original, edited, base) as Creature
    creatures.set(id, merged)
    if (!originals.has(id) && !isSame(merged, base)) originals.set(id, base)
  }
  return withOriginals({ ...fresh, creatures: [...creatures.values()] }, originals)
}

/** As they would be stored: a field set to undefined is no field. */
function isSame(a: Creature, b: Creature): boolean {
  return equal(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)))
}

/** Tables whose cells stand alone. Any other field, such as the list of weapons, is kept or updated whole. */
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
