import { tableOf } from '../../../lists'
import { LIBRARY } from '../abilities/library'

const IDS = [
  'ambidextrous',
  'auto-stabilised',
  'blind',
  'daemonic',
  'fear',
  'fearless',
  'frenzy',
  'lightning-attack',
  'swarm',
  'swift-attack',
  'true-grit',
  'wielder',
  'wielder-melee',
  'wielder-ranged',
] as const

/**
 * The talents and traits that importers store with an id, as they have since the first format. What each does is in
 * its library record, and a stored name comes first: Bulging Biceps keeps its old id, and is played as itself.
 */
export const TRAITS = tableOf(IDS, (id) => ({
  aliases: [
    ...(LIBRARY[`trait.${id}`].aliases ?? []),
    ...(id === 'auto-stabilised' ? ['Bulging Biceps'] : []),
  ],
  rated: id === 'daemonic' || id === 'fear',
}))
