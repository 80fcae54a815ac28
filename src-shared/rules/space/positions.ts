import type { Memory } from '../fight/context'
import { memoryOf, type FighterOf } from '../fight/fighter'
import type { Game } from '../fight/scene'
import { othersOf } from '../fight/sides'
import type { ChoiceValue } from '../fight/step'
import { carrierOf } from '../vehicles/aboard'
import { engagedWith, isEngagedWith } from './engagement'
import { figureOf, mapOf } from './map-rules'

// Distance and adjacency. A rule writes the card's question, and spreads a `Default` from here into it.
// A map answers first, and then nothing is remembered: what the GM types overrules it for one action.

/** A question's default answer, and where the GM's answer is kept for next time. */
export interface Default<Value> {
  initial: Value
  memory: Memory | undefined
}

function fromMap<Value>(initial: Value): Default<Value> {
  return { initial, memory: undefined }
}

/** The least distance, in metres, between enemies who are not in melee with each other. */
export const ARMS_LENGTH = 3

/** In metres. The default is the encounter's range; it is `usual` if no range is set. */
export function distanceBetween<G extends Game>(
  a: FighterOf<G>,
  b: FighterOf<G>,
  usual: number,
): Default<number> {
  const metres = mapOf(a)?.metres(a, b)
  if (metres !== undefined) return fromMap(metres)
  // What was given before they closed is out of date.
  if (areAdjacent(a, b)) return { initial: ARMS_LENGTH, memory: undefined }
  const range = a.situation.scene.fight?.encounter.range
  return { initial: range ?? usual, memory: distanceMemory(a, b) }
}

/** An attack's extra target defaults to the distance of its first target. */
export function distanceToFurther<G extends Game>(
  attacker: FighterOf<G>,
  target: FighterOf<G>,
  first: number,
): Default<number> {
  const metres = mapOf(attacker)?.metres(attacker, target)
  if (metres !== undefined) return fromMap(metres)
  return { initial: first, memory: distanceMemory(attacker, target) }
}

/** Without a map, undefined until the GM has given it. */
export function knownDistance<G extends Game>(a: FighterOf<G>, b: FighterOf<G>): number | undefined {
  const metres = mapOf(a)?.metres(a, b) ?? recall(distanceMemory(a, b))
  return typeof metres === 'number' ? metres : undefined
}

/** Whether an aura or an effect of this radius reaches. It does, until the GM has said otherwise or given a distance. */
export function isWithin<G extends Game>(a: FighterOf<G>, b: FighterOf<G>, metres: number): Default<boolean> {
  const initial = areAdjacent(a, b) || (knownDistance(a, b) ?? 0) <= metres
  if (figureOf(a)) return fromMap(initial)
  return { initial, memory: memoryBetween(a, b, `within-${metres}`) }
}

/** Whether the target is in melee already, in a game that does not track engagement. */
export function inMelee<G extends Game>(target: FighterOf<G>, shooter: FighterOf<G>): Default<boolean> {
  if (figureOf(target)) return fromMap(engagedWith(target).some(({ id }) => id !== shooter.id))
  return { initial: false, memory: memoryOf(target, 'engaged') }
}

/** On a map, the attacker and its allies beside the target are set against the target and its allies beside the attacker. */
export function outnumbering<G extends Game>(
  target: FighterOf<G>,
  attacker: FighterOf<G>,
): Default<'even' | 'two' | 'three'> {
  if (!figureOf(target)) return { initial: 'even', memory: memoryOf(target, 'outnumbered') }
  const against = (one: FighterOf<G>, by: FighterOf<G>): number =>
    1 + engagedWith(one).filter(({ id, side }) => side === by.side && id !== by.id).length
  const odds = against(target, attacker) / against(attacker, target)
  return fromMap(odds >= 3 ? 'three' : odds >= 2 ? 'two' : 'even')
}

export function standsAbove<G extends Game>(a: FighterOf<G>, b: FighterOf<G>): Default<boolean> {
  return { initial: false, memory: memoryOf(a, 'above', b.id) }
}

/** Pass `stated` when the GM has implied adjacency by picking a melee weapon and a target. That is remembered. */
export function adjacency<G extends Game>(
  a: FighterOf<G>,
  b: FighterOf<G>,
  stated: boolean,
): Default<boolean> {
  const adjacent = mapOf(a)?.areAdjacent(a, b)
  if (adjacent !== undefined) return fromMap(adjacent || stated)
  if (stated) setAdjacent(a, b, true)
  return { initial: stated, memory: memoryBetween(a, b, 'adjacent') }
}

export function setAdjacent<G extends Game>(a: FighterOf<G>, b: FighterOf<G>, adjacent: boolean): void {
  const memory = memoryBetween(a, b, 'adjacent')
  if (memory && !figureOf(a)) memory.store[memory.key] = adjacent
}

/** The two are out of melee, at this distance. */
export function setApart<G extends Game>(a: FighterOf<G>, b: FighterOf<G>, metres: number): void {
  if (areAdjacent(a, b)) setAdjacent(a, b, false)
  const memory = distanceMemory(a, b)
  if (memory) memory.store[memory.key] = metres
}

export function areAdjacent<G extends Game>(a: FighterOf<G>, b: FighterOf<G>): boolean {
  return (
    mapOf(a)?.areAdjacent(a, b) ?? (isEngagedWith(a, b) || recall(memoryBetween(a, b, 'adjacent')) === true)
  )
}

/** Gives `member` the leader's distance and cover to the target, for attacking together. */
export function standWith<G extends Game>(
  member: FighterOf<G>,
  leader: FighterOf<G>,
  target: FighterOf<G>,
): void {
  if (figureOf(member)) return
  const store = target.combatant?.memory ?? {}
  for (const [key, value] of Object.entries(store)) {
    if (key.endsWith(`/${leader.id}`)) store[key.slice(0, -leader.id.length) + member.id] = value
  }
  // The distance may be stored on either fighter, so the loop above can miss it.
  const [metres, memory] = [knownDistance(leader, target), distanceMemory(member, target)]
  if (memory && metres !== undefined) memory.store[memory.key] = metres
}

/** Each takes the other's cover, and its distance from everyone else. */
export function changePlaces<G extends Game>(a: FighterOf<G>, b: FighterOf<G>): void {
  const [first, second] = [a.combatant?.figure, b.combatant?.figure]
  if (first && second) [first.x, first.y, second.x, second.y] = [second.x, second.y, first.x, first.y]
  for (const fact of ['cover', 'hides']) swap(memoryOf(a, fact), memoryOf(b, fact))
  for (const other of othersOf(a).filter(({ id }) => id !== b.id)) {
    for (const fact of ['distance', 'adjacent'])
      swap(memoryBetween(a, other, fact), memoryBetween(b, other, fact))
  }
}

function swap(a: Memory | undefined, b: Memory | undefined): void {
  if (!a || !b) return
  for (const [{ store, key }, value] of [
    [a, recall(b)],
    [b, recall(a)],
  ] as const) {
    if (value === undefined) Reflect.deleteProperty(store, key)
    else store[key] = value
  }
}

/** A symmetric fact is stored once, on the fighter with the lower id. */
function memoryBetween<G extends Game>(a: FighterOf<G>, b: FighterOf<G>, fact: string): Memory | undefined {
  return a.id < b.id ? memoryOf(a, fact, b.id) : memoryOf(b, fact, a.id)
}

/** An occupant is as far from an outsider as its vehicle is. */
function distanceMemory<G extends Game>(a: FighterOf<G>, b: FighterOf<G>): Memory | undefined {
  const [from, to] = [carrierOf(a), carrierOf(b)]
  return from.id === to.id ? memoryBetween(a, b, 'distance') : memoryBetween(from, to, 'distance')
}

export function recall(memory: Memory | undefined): ChoiceValue | undefined {
  return memory?.store[memory.key]
}
