import { isObject, keywordIn, lineIn, objectIn, textIn, type JsonObject } from '../../../files/json'
import { total } from '../../../lists'
import { say } from '../../../locales/message'
import type { Note } from '../../candidate'
import { readFlag, readInteger } from '../../fields/values'
import { integerOf, foundryList, type Actor, type FoundryDocument } from '../foundry'

/** The modes of a Foundry Active Effect: add, downgrade, upgrade, override. Any other mode is only flagged. */
const MODES = new Map<number | undefined, (value: number, by: number) => number>([
  [2, (value, by) => value + by],
  [3, Math.min],
  [4, Math.max],
  [5, (_value, by) => by],
])

interface EffectChange {
  source: string
  path: string
  mode: number | undefined
  value: string
}

export function valueAt(system: JsonObject, path: string): unknown {
  return path.split('.').reduce<unknown>((value, key) => objectIn(value)[key], system)
}

export function isEquipped({ system }: FoundryDocument): boolean {
  return readFlag(isObject(system.equipped) ? system.equipped.value : system.equipped) ?? true
}

function effectsOn({ raw }: FoundryDocument): JsonObject[] {
  return foundryList(raw.effects).filter(isObject)
}

const labelOf = ({ name, label }: JsonObject): string => lineIn(name ?? label)

function changesIn(effects: JsonObject[]): EffectChange[] {
  return effects
    .filter(({ disabled }) => !readFlag(disabled))
    .flatMap((effect) =>
      foundryList(effect.changes)
        .filter(isObject)
        .map(({ key, mode, value }) => ({
          source: labelOf(effect),
          path: textIn(key)
            .replace(/^(system|data)\./, '')
            .replace('.defense.', '.defence.'),
          mode: readInteger(mode),
          value: lineIn(value),
        })),
    )
}

/** An actor's numbers, with its active effects applied. */
export class ActorValues {
  private readonly changes = new Map<string, EffectChange[]>()
  private readonly unapplied: Set<EffectChange>

  constructor(private readonly actor: Actor) {
    const own = effectsOn(actor)
    // Older versions copy an item's effect to its holder, and count only the copy.
    const copies = new Set(own.map(labelOf))
    const ofItems = actor.items
      .filter(isEquipped)
      .flatMap(effectsOn)
      .filter((effect) => !copies.has(labelOf(effect)))
    const transferred = ofItems.filter(({ transfer, system }) => {
      const { type, documentType = 'Actor' } = objectIn(objectIn(system).transferData)
      if (type === undefined) return isObject(actor.system.settings) && readFlag(transfer) !== false
      return keywordIn(type) === 'document' && documentType === 'Actor'
    })
    const applied = changesIn([...own, ...transferred])
    const reached = new Set(transferred)
    this.unapplied = new Set([...applied, ...changesIn(ofItems.filter((effect) => !reached.has(effect)))])
    for (const change of applied) {
      const others = this.changes.get(change.path)
      if (others) others.push(change)
      else this.changes.set(change.path, [change])
    }
  }

  at(path: string, stored = integerOf(valueAt(this.actor.system, path), path)): number {
    return (this.changes.get(path) ?? []).reduce((value, change) => {
      const [apply, by] = [MODES.get(change.mode), readInteger(change.value)]
      if (!apply || by === undefined) return value
      this.unapplied.delete(change)
      return apply(value, by)
    }, stored)
  }

  /** Adds up an attribute or a skill from its parts, since its stored `total` is stale and usually 0. */
  sum(path: string): number {
    const stored = valueAt(this.actor.system, path)
    if (!isObject(stored)) return this.at(path)
    return total(['base', 'rating', 'bonus'].map((part) => this.at(`${path}.${part}`)))
  }

  flagUnused(note: Note): void {
    for (const { source, path, value } of this.unapplied)
      note(say('import.modifier-unused', { source, what: `${path} ${value}` }))
  }
}
