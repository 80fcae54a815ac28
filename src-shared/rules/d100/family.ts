import { keysOf } from '../../lists'
import type { IdsOf } from '../../locales/message'
import type { Fighter } from './game'
import type { Options } from './options'

export type ModeId = IdsOf<'mode'>

export interface Mode {
  halves: 1 | 2
  toHit: number
  for: 'melee' | 'ranged' | 'both'
  /** How many separate attack tests the mode makes. */
  attacks?: number
  /** How many degrees beyond a bare pass earn one more hit. */
  degreesPerHit?: 1 | 2
}

export interface Family {
  /** The degrees of a roll that only just passes or fails. */
  bareDegrees: 0 | 1
  /** 01 always passes and 100 always fails. */
  extremes: boolean
  untrained: { share: number; modifier: number }
  /** A passed test gains this fraction of the Unnatural bonus as extra degrees. */
  unnaturalDegrees: number
  modes: Record<ModeId, Mode>
  twoWeaponHalves: 1 | 2
  stanceReactions: number
  pinning: Record<'semi' | 'full', number>
  fury: 'righteous' | 'zealous'
  trueGrit(critical: number, toughnessBonus: number): number
}

const FAMILIES: Record<Options['family'], Family> = {
  first: {
    bareDegrees: 0,
    extremes: false,
    untrained: { share: 0.5, modifier: 0 },
    unnaturalDegrees: 0,
    modes: {
      standard: { halves: 1, toHit: 0, for: 'both' },
      semi: { halves: 2, toHit: 10, for: 'ranged', degreesPerHit: 2 },
      full: { halves: 2, toHit: 20, for: 'ranged', degreesPerHit: 1 },
      swift: { halves: 2, toHit: 0, for: 'melee', attacks: 2 },
      lightning: { halves: 2, toHit: 0, for: 'melee', attacks: 3 },
      charge: { halves: 2, toHit: 10, for: 'melee' },
      'all-out': { halves: 2, toHit: 20, for: 'melee' },
      called: { halves: 2, toHit: -20, for: 'both' },
      guarded: { halves: 2, toHit: -10, for: 'melee' },
    },
    twoWeaponHalves: 2,
    stanceReactions: 0,
    pinning: { semi: -20, full: -20 },
    fury: 'righteous',
    trueGrit: (critical) => Math.ceil(critical / 2),
  },
  second: {
    bareDegrees: 1,
    extremes: true,
    untrained: { share: 1, modifier: -20 },
    unnaturalDegrees: 0.5,
    modes: {
      standard: { halves: 1, toHit: 10, for: 'both' },
      semi: { halves: 1, toHit: 0, for: 'ranged', degreesPerHit: 2 },
      full: { halves: 1, toHit: -10, for: 'ranged', degreesPerHit: 1 },
      swift: { halves: 1, toHit: 0, for: 'melee', degreesPerHit: 2 },
      lightning: { halves: 1, toHit: -10, for: 'melee', degreesPerHit: 1 },
      charge: { halves: 2, toHit: 20, for: 'melee' },
      'all-out': { halves: 2, toHit: 30, for: 'melee' },
      called: { halves: 2, toHit: -20, for: 'both' },
      guarded: { halves: 1, toHit: -10, for: 'both' },
    },
    twoWeaponHalves: 1,
    stanceReactions: 1,
    pinning: { semi: -10, full: -20 },
    fury: 'zealous',
    trueGrit: (critical, toughnessBonus) => Math.max(1, critical - toughnessBonus),
  },
}

export const MODE_IDS = keysOf(FAMILIES.first.modes)

export function familyOf({ situation }: Fighter): Family {
  return FAMILIES[situation.options.family]
}
