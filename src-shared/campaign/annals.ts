import equal from 'fast-deep-equal'
import { current, produce } from 'immer'
import { total } from '../lists'
import { say } from '../locales/message'
import type { Injury } from '../rules/fight/lasting'
import { participant } from '../rules/fight/participant'
import { found, now } from '../rules/fight/scene'
import { LASTING, type Action, type AnyGame, type AnyScene, type AnyTable } from '../rules/games'
import { resolve } from '../rules/resolve'
import { applyWrites } from './change'
import { ONLY, type Annal, type RecordOf, type Records } from './records'
import { sceneOf, settingsOf, writesBetween } from './scene'

// What is done for a character between fights. Each changes a draft of the records.

export type Treatment = 'cure' | 'bionic'

/** Ends an injury by the rules, with all that follows from that, and records how. */
export function treat(records: Records, id: string, injury: Injury<AnyGame>, how: Treatment): void {
  const before = sceneOf(current(records))
  const { scene } = resolve(before, injury.cure, {
    options: settingsOf(records).options,
    seed: id,
    answers: {},
  })
  applyWrites(records, writesBetween(before, scene))
  record(records, id, { text: say(`annals.${how}`, { what: injury.text }) })
}

/** The scene after an action. If that ended a character's injury, as the ✕ on its tag does, the cure is recorded. */
export function withCureRecorded(before: AnyTable, action: Action | null, after: AnyScene): AnyScene {
  if (action?.type !== 'cure') return after
  const figure = participant(before, action.who)
  const injury = LASTING[before.options.system].injuries(figure).find(({ cure }) => equal(cure, action))
  const { is = { character: figure.id } } = figure.combatant ?? {}
  if (!injury || !('character' in is)) return after
  return produce(after, ({ characters }) => {
    const character: RecordOf<'character'> = found(characters[is.character], 'character')
    enter(character, { text: say('annals.cure', { what: injury.text }), at: now(after) })
  })
}

export function spendXp(records: Records, id: string, xp: number, what: string): void {
  const { state } = found(records.character[id], 'character')
  if ('xp' in state) state.xp += xp
  record(records, id, { xp, text: what ? say('annals.xp-on', { xp, what }) : say('annals.xp', { xp }) })
}

/** A game whose rules read XP keeps the total in its own state, where it can also be set by hand. */
export function xpSpent({ state, annals = [] }: RecordOf<'character'>): number {
  return 'xp' in state ? state.xp : total(annals.map(({ xp = 0 }) => xp))
}

function record(records: Records, id: string, annal: Omit<Annal, 'at'>): void {
  enter(found(records.character[id], 'character'), {
    ...annal,
    at: found(records.world[ONLY], 'clock').clock,
  })
}

function enter(character: RecordOf<'character'>, annal: Annal): void {
  character.annals = [...(character.annals ?? []), annal]
}
