import type { Text } from '@shared/locales/message'
import type { Gauge } from '@shared/rules/fight/rule-set'
import type { Figure } from '@shared/rules/games'

export function hasActed({ table, combatant }: Figure): boolean {
  const round = table.scene.fight?.encounter.round ?? 0
  return round > 0 && (combatant?.acted ?? 0) >= round
}

/** Without the one that the gauge already shows, such as Dying. */
export function tagsBeside<Tag extends { text: Text }>(
  { note }: Gauge,
  tags: Tag[],
  words: (text: Text) => string,
): Tag[] {
  return tags.filter(({ text }) => !note || words(text) !== words(note))
}
