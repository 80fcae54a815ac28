import type { CreatureSummary } from '@shared/bestiary/search'
import { say, type Text } from '@shared/locales/message'

/** As in "5 creatures, 2 vehicles and 30 items". */
export function sayContents(summaries: readonly CreatureSummary[], items = 0): Text {
  const vehicles = summaries.filter(({ threats }) => threats.includes('vehicle')).length
  return sayCounts(summaries.length - vehicles, vehicles, items)
}

export function sayCounts(creatures: number, vehicles: number, items = 0): Text {
  const counts = [
    ['creatures', creatures],
    ['vehicles', vehicles],
    ['items', items],
  ] as const
  const parts = counts.flatMap(([kind, n]) => (n > 0 ? say(`import.contents.${kind}`, { n }) : []))
  const last = parts.pop() ?? say('import.contents.creatures', { n: 0 })
  return parts.length > 0 ? say('import.contents.and', { parts, last }) : last
}
