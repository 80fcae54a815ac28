import { computed, type ComputedRef } from 'vue'
import { sayThreat } from '@shared/bestiary/filing'
import { threatsAt, type CreatureSummary } from '@shared/bestiary/search'
import { say, type Text } from '@shared/locales/message'
import { translate } from '@shared/locales/translate'
import { memo } from '@shared/rules/memo'
import { usePreferences } from '../core/preferences'
import { useBestiary } from './bestiary'
import { useTier } from './filters/tier'

interface RowLabels {
  /** Wounds or Magnitude. */
  size: string
  /** What tells namesakes apart: the class or rank, the book and the pack. */
  origin: string
  title: string
}

/** Each creature's labels are made once, since the list is drawn again at every key. */
export function useRowLabels(): ComputedRef<(creature: CreatureSummary) => RowLabels> {
  const [bestiary, campaignTier, preferences] = [useBestiary(), useTier(), usePreferences()]

  return computed(() => {
    const [{ language }, tier] = [preferences, campaignTier.value]
    const packs = new Map(bestiary.packs.map((pack) => [pack.file, bestiary.titleOf(pack)]))
    const word = (text: Text): string => translate(language, text)

    return memo((creature) => {
      const { name, book, pack, wounds, magnitude } = creature
      const ranks = threatsAt(creature, tier).filter(
        (each) => each !== 'single' && each !== 'horde' && each !== 'vehicle',
      )
      const origin = [
        ranks.map(sayThreat).map(word).join(' / '),
        book,
        (!book || packs.size > 1) && packs.get(pack),
      ]
        .filter(Boolean)
        .join(' · ')
      const size = creature.threats.includes('vehicle')
        ? say('vehicle.title')
        : magnitude
          ? say('bestiary.horde', { n: magnitude })
          : say('bestiary.wounds', { n: wounds })
      return { size: word(size), origin, title: `${name}\n${origin}` }
    })
  })
}
