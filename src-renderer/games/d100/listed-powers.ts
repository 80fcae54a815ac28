import type { Item } from '@shared/armoury/item'
import type { MessageKey } from '@shared/locales/message'
import { blankPower, type Creature, type Weapon } from '@shared/rules/d100/creature'
import type { Fighter } from '@shared/rules/d100/game'
import type { Options } from '@shared/rules/d100/options'
import { bindPower, POWER_KEYS } from '@shared/rules/d100/psychic/library'
import { isPower, powerOf } from '@shared/rules/d100/psychic/power'
import { newId } from '../../core/ids'

export const powerCalled = (name: string): Weapon => ({ ...blankPower(newId(), name), power: {} })

export const lacksPowers = ({ psyRating, weapons }: Creature): boolean =>
  psyRating > 0 && !weapons.some(isPower)

export function isHelpful({ creature, situation }: Fighter, weaponId: string): boolean {
  const weapon = creature.weapons.find(({ id }) => id === weaponId)
  if (!weapon || !isPower(weapon)) return false
  const { helpful, shape } = powerOf(weapon, situation.options)
  return helpful === true || shape === 'self'
}

/** Where two listed powers share a name, only the one that this campaign plays is listed. */
export function listedPowers(translate: (key: MessageKey) => string, options: Options): Item[] {
  return POWER_KEYS.flatMap((id): Item[] => {
    const name = translate(`rule.${id}`).replace(/ \(.*/, '')
    return bindPower(name, options) === id
      ? [{ system: 'd100', kind: 'power', id, name, weapon: powerCalled(name) }]
      : []
  })
}
