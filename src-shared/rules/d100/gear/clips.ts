import { ownAt } from '../../../lists'
import { effectOf } from '../attack/quality'
import { roundsLeft, stateOf } from '../attack/weapon-state'
import { isGun, type Weapon } from '../creature'
import type { Fighter } from '../game'
import { ammunitionOf, knownStateOf, loadedIn } from './carried'
import type { Ammunition } from './schema'

export const USUAL_CLIPS = 2

/** Only a gun whose rounds are counted has its spare clips counted. */
export function countsClips(wielder: Fighter, weapon: Weapon): boolean {
  return isGun(weapon) && roundsLeft(wielder, weapon) !== null
}

export function spareClips(
  wielder: Fighter,
  weapon: Weapon,
  { kind, clips = USUAL_CLIPS }: Ammunition,
): number {
  return ownAt(knownStateOf(wielder, weapon)?.clips ?? {}, kind) ?? clips
}

export function setSpareClips(wielder: Fighter, weapon: Weapon, round: Ammunition, clips: number): void {
  if (clips === spareClips(wielder, weapon, round)) return
  const state = stateOf(wielder, weapon)
  state.clips = { ...state.clips, [round.kind]: clips }
}

/** Puts in a full clip. */
export function load(wielder: Fighter, weapon: Weapon, { kind }: Ammunition): void {
  const [state, waiting] = [stateOf(wielder, weapon), inSelector(wielder, weapon)]
  state.fired = 0
  if (kind === loadedIn(wielder, weapon).kind) return
  state.loaded = kind
  if (effectOf(wielder, weapon, 'holdsClips')) state.waiting = waiting
}

/** The clips that wait in a fire selector, by kind, with the rounds fired from each. At first they are the next listed. */
export function inSelector(wielder: Fighter, weapon: Weapon): Record<string, number> {
  const held = effectOf(wielder, weapon, 'holdsClips')
  if (!held) return {}
  const listed = ammunitionOf(weapon).slice(1, held)
  return knownStateOf(wielder, weapon)?.waiting ?? Object.fromEntries(listed.map(({ kind }) => [kind, 0]))
}

/** Changes to a clip that waits in the fire selector. The one that was in use waits in its place. */
export function select(wielder: Fighter, weapon: Weapon, { kind }: Ammunition): void {
  const { [kind]: fired = 0, ...others } = inSelector(wielder, weapon)
  const state = stateOf(wielder, weapon)
  state.waiting = { ...others, [loadedIn(wielder, weapon).kind]: state.fired }
  state.loaded = kind
  state.fired = fired
}
