import type { IdsOf } from '../../../locales/message'
import type { Strike } from './strike'

export const RANGE_MODIFIERS: Record<IdsOf<'range'>, number> = {
  'point-blank': 30,
  short: 10,
  normal: 0,
  long: -10,
  extreme: -30,
  beyond: -30,
}

const MAXIMAL_METRES = 10

export function rangeBand({
  distance,
  weapon,
  declared,
}: Pick<Strike, 'distance' | 'weapon' | 'declared'>): IdsOf<'range'> {
  if (distance === null) return 'normal'
  if (distance <= 2) return 'point-blank'
  if (!weapon.range) return 'normal'
  const range = weapon.range + (declared?.maximal ? MAXIMAL_METRES : 0)
  if (distance < range / 2) return 'short'
  if (distance > 4 * range) return 'beyond'
  if (distance > 3 * range) return 'extreme'
  return distance > 2 * range ? 'long' : 'normal'
}
