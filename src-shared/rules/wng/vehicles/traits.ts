import { isKeyOf } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import { indexOf, recogniseIn } from '../../names'
import type { Fighter } from '../game'
import type { Vehicle, VEHICLE_TRAITS } from './profile'

type TraitId = (typeof VEHICLE_TRAITS)[number]
type Trait = Vehicle['traits'][number]

const SPELLINGS: Record<TraitId, { aliases?: string[]; rated?: boolean }> = {
  'all-terrain': {},
  amphibious: {},
  bike: {},
  flyer: { aliases: ['Flier'] },
  'gun-ports': { aliases: ['Gun Port'] },
  'gyro-stabilised': { aliases: ['Gyro-Stabilized'] },
  hover: {},
  'open-topped': {},
  reliable: {},
  sealed: {},
  'turbo-boost': { rated: true },
  walker: {},
}

const INDEX = indexOf('wng-vehicle-trait', SPELLINGS)

/** Reads `Sealed` or `Turbo Boost (3)`, in either language. An unknown trait keeps only its name. */
export function recogniseVehicleTrait(written: string): Trait {
  return recogniseIn(INDEX, written.trim())
}

export function vehicleTraitName({ id, name, rating }: Trait): Text {
  if (!isKeyOf(SPELLINGS, id)) return name ?? id ?? ''
  const what = say(`wng-vehicle-trait.${id}`)
  return rating === undefined ? what : say('status.rated', { what, rating })
}

/** The first of its traits that is one of these. */
export function vehicleTrait({ creature }: Fighter, ...ids: TraitId[]): Trait | undefined {
  return creature.vehicle?.traits.find((trait) => ids.some((id) => id === trait.id))
}
