import { lazy } from '../../../lazy'
import { indexOf, recogniseIn } from '../../names'
import type { Feature } from '../creature'
import type { VehicleTraitId } from './profile'

const SPELLINGS: Record<VehicleTraitId, { aliases?: string[] }> = {
  enclosed: { aliases: ['Закрытая'] },
  'open-topped': { aliases: ['Open Top', 'Open', 'Открытая'] },
  ponderous: { aliases: ['Неповоротливая'] },
  ramshackle: {},
  reinforced: {
    aliases: [
      'Reinforced Hull',
      'Reinforced Armour',
      'Reinforced Armor',
      'Укреплённая броня',
      'Усиленная броня',
      'Усиленный корпус',
    ],
  },
  tracked: { aliases: ['Tracked Vehicle', 'Гусеничная'] },
  wheeled: { aliases: ['Wheeled Vehicle', 'Колёсная'] },
}

const INDEX = lazy(() => indexOf('vehicle-trait', SPELLINGS))

/** A trait that the rules do not know keeps only its name. */
export function recogniseVehicleTrait(written: string): Feature {
  return recogniseIn(INDEX(), written)
}
