import { fighterById } from '@shared/rules/fight/fighter'
import { charactersIn } from '@shared/rules/fight/actions/roster'
import type { Action, AnySituation, AnyFighter } from '@shared/rules/games'
import { newId } from '../core/ids'

/** The characters who are not in the situation's fight. */
export function absentFrom(situation: AnySituation | null): AnyFighter[] {
  if (!situation?.scene.fight) return []
  const present = charactersIn(situation.scene.fight)
  return Object.keys(situation.scene.characters).flatMap((id) =>
    present.includes(id) ? [] : fighterById(situation, id),
  )
}

export function bringingIn(fighters: AnyFighter[]): Action {
  return { type: 'add-characters', id: newId(), characters: fighters.map(({ id }) => id) }
}
