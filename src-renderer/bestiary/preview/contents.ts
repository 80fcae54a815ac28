import type { CreatureSummary } from '@shared/bestiary/search'
import { say, type Text } from '@shared/locales/message'

/** As in "5 creatures, 2 vehicles and 30 items". */
export function sayContents(summaries: readonly CreatureSummary[], items = 0): Text {
  const vehicles = summaries.filter(({ threats }) => threats.includes('vehicle')).length
  const counts = [
    ['creatures', summaries.length - vehicles],
    ['vehicles', vehicles],
    ['items', items],
  ] as const
  const parts = counts.flatMap(([kind, n]) => (n > 0 ? say(`import.contents.${kind}`, { n }) : []))
  const last = parts.pop() ?? say('import.contents.creatures', { n: 0 })
  return parts.length > 0 ? say('import.contents.and', { parts, last }) : last
}
