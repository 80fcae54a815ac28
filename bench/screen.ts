import { countTo } from '@shared/lists'
import type { DomCondition } from './painted'

/** Every selector of Muster's markup that the benchmark depends on. */
export const ON_SCREEN = {
  acting: 'li[aria-current=true]',
  target: 'li.picked b',
  // It stays in the page while it is closed.
  card: 'form.card:not([style*="display: none"])',
  unseenChoices: 'form.card button.below',
  oddsLoading: '[data-testid=odds][aria-busy=true]',
  logLine: '.log [aria-live] li',
  undo: 'button.undo',
  campaign: '.tiles button.tile',
  encounter: '.tiles button.open',
  search: 'input[type=search]',
  keepImport: 'form.right button.primary:enabled',
  mapPicture: '.map image',
  mapStatus: '.map [role=status]',
  actingFigure: '.map .halo',
  creatures: (count: number): DomCondition => ({
    selector: '[data-testid=creature-count]',
    text: String(count),
  }),
  fourthFoe: 'li[data-id$="-4"]:not([data-id*=party]) button',
  /** A chance within so many points, from a forecast that has been restarted and is still being played. */
  earlyChance: (points: number): DomCondition =>
    countTo(points)
      .map((margin) => `[data-testid=forecast] [aria-busy=true]:not(.stale) [data-margin="${margin}"]`)
      .join(),
  forecast: (fights: number): DomCondition => `[data-fights="${fights}"]`,
}
