import { participant } from '@shared/rules/fight/fighter'
import { charactersIn } from '@shared/rules/fight/actions/roster'
import type { Action, AnyTable, Figure } from '@shared/rules/games'
import { newId } from '../core/ids'

/** The characters who are not in the table's fight. */
export function absentFrom(table: AnyTable | null): Figure[] {
  if (!table?.scene.fight) return []
  const present = charactersIn(table.scene.fight)
  return Object.keys(table.scene.characters).flatMap((id) =>
    present.includes(id) ? [] : participant(table, id),
  )
}

export function bringingIn(figures: Figure[]): Action {
  return { type: 'add-characters', id: newId(), characters: figures.map(({ id }) => id) }
}
