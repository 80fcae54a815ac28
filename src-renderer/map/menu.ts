import { computed, type ComputedRef } from 'vue'
import { say } from '@shared/locales/message'
import { useCard } from '../card/card'
import { useCampaign } from '../core/campaign/campaign'
import { bindCommands, offerInPalette, useCommands, type MenuItem } from '../core/commands'
import { useNavigation } from '../core/navigation'

// The only part of the map's screen that is loaded for a fight without one.

const starting = (): Promise<typeof import('./starting')> => import('./starting')

/** Pictures of any kind are taken, so that one that cannot be a map is refused as a map. */
const MAP_FILE = /\.(png|jpe?g|jfif|webp|gif|bmp|avif|tiff?|svg|dd2vtt|df2vtt|uvtt)$/i

function canHaveMap(): boolean {
  const { screen, encounter } = useNavigation()
  return screen === 'tracker' && encounter?.status !== 'finished'
}

/** Lays out a map from files that were dropped on a fight. Undefined if none of them is meant as one. */
export function takeDroppedMap(files: File[]): Promise<void> | undefined {
  const file = canHaveMap() && files.find(({ name }) => MAP_FILE.test(name))
  return file ? starting().then(({ startFromDrop }) => startFromDrop(file)) : undefined
}

/** The ways to start, replace or remove the fight's map. */
export function useMapMenu(): ComputedRef<MenuItem[]> {
  const [navigation, campaign, card, commands] = [useNavigation(), useCampaign(), useCard(), useCommands()]
  const hasMap = (): unknown => navigation.encounter?.map

  bindCommands({
    'map-blank': {
      run: async () => (await starting()).startBlank(),
      when: () => canHaveMap() && !hasMap(),
    },
    'map-file': { run: async () => (await starting()).startFromDialog(), when: canHaveMap },
    'map-remove': { run: () => card.run({ type: 'remove-map' }), when: () => canHaveMap() && hasMap() },
  })

  const reused = (): MenuItem[] =>
    Object.values(campaign.records?.encounter ?? {})
      .filter(({ id, map }) => map && id !== navigation.scope && canHaveMap())
      .map(({ id, name }) => ({
        text: say('map.reuse', { name }),
        run: async () => (await starting()).startFromEncounter(id),
      }))
  offerInPalette(reused)
  return computed(() => [
    ...commands.itemsFor(['map-blank', 'map-file']),
    ...reused(),
    ...commands.itemsFor(['map-remove']),
  ])
}
