import type { Memory } from '../fight/context'
import { memoryOf, type Participant } from '../fight/participant'
import type { Game } from '../fight/scene'
import type { ChoiceValue } from '../fight/step'
import { isEngagedWith } from './engagement'

// Distance, cover and adjacency. A rule words the question for the card, and spreads in a `Default` from here.

/** What a question holds until the GM types over it, and where the typed answer is kept for next time. */
interface Default<Value> {
  initial: Value
  memory: Memory | undefined
}

/** In metres. `usual` holds where the GM has set no opening range, or the two are on one side. */
export function distanceBetween<G extends Game>(
  a: Participant<G>,
  b: Participant<G>,
  usual: number,
): Default<number> {
  const opening = a.side === b.side ? undefined : a.table.scene.fight?.encounter.range
  return { initial: opening ?? usual, memory: memoryBetween(a, b, 'distance') }
}

/** An attack's further target is taken to be as far off as its first. */
export function distanceToFurther<G extends Game>(
  attacker: Participant<G>,
  target: Participant<G>,
  first: number,
): Default<number> {
  return { initial: first, memory: memoryBetween(attacker, target, 'distance') }
}

/** Undefined until the GM has given it. */
export function knownDistance<G extends Game>(a: Participant<G>, b: Participant<G>): number | undefined {
  const metres = recall(memoryBetween(a, b, 'distance'))
  return typeof metres === 'number' ? metres : undefined
}

/** In the game's own measure, of which `none` is the least. What stops a shot seldom stops a blade, so melee can have its own. */
export function coverFrom<G extends Game, Value>(
  attacker: Participant<G>,
  target: Participant<G>,
  none: Value,
  kind: 'cover' | 'melee-cover' = 'cover',
): Default<Value> {
  return { initial: none, memory: memoryOf(target, kind, attacker.id) }
}

/** How much of the target its cover hides. */
export function coverExtent<G extends Game>(target: Participant<G>): Default<'body'> {
  return { initial: 'body', memory: memoryOf(target, 'hides') }
}

/** Whether the target is in melee already, in a game that does not track engagement. */
export function inMelee<G extends Game>(target: Participant<G>): Default<boolean> {
  return { initial: false, memory: memoryOf(target, 'engaged') }
}

export function outnumbering<G extends Game>(target: Participant<G>): Default<'even'> {
  return { initial: 'even', memory: memoryOf(target, 'outnumbered') }
}

/** `stated` says that they are adjacent, now and next time, as picking a melee weapon and a target does. */
export function adjacency<G extends Game>(
  a: Participant<G>,
  b: Participant<G>,
  stated: boolean,
): Default<boolean> {
  const memory = memoryBetween(a, b, 'adjacent')
  if (stated && memory) memory.store[memory.key] = true
  return { initial: stated, memory }
}

export function areAdjacent<G extends Game>(a: Participant<G>, b: Participant<G>): boolean {
  return isEngagedWith(a, b) || recall(memoryBetween(a, b, 'adjacent')) === true
}

/** One who attacks together with a leader has the leader's distance and cover to the target. */
export function standWith<G extends Game>(
  member: Participant<G>,
  leader: Participant<G>,
  target: Participant<G>,
): void {
  const store = target.combatant?.memory ?? {}
  for (const [key, value] of Object.entries(store)) {
    if (key.endsWith(`/${leader.id}`)) store[key.slice(0, -leader.id.length) + member.id] = value
  }
  // Which of the two keeps the distance between them depends on their ids.
  const [metres, memory] = [knownDistance(leader, target), memoryBetween(member, target, 'distance')]
  if (memory && metres !== undefined) memory.store[memory.key] = metres
}

/** A fact that holds both ways is kept once. */
function memoryBetween<G extends Game>(
  a: Participant<G>,
  b: Participant<G>,
  fact: string,
): Memory | undefined {
  return a.id < b.id ? memoryOf(a, fact, b.id) : memoryOf(b, fact, a.id)
}

function recall(memory: Memory | undefined): ChoiceValue | undefined {
  return memory?.store[memory.key]
}
