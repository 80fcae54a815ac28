import type { Item } from '@shared/armoury/item'
import type { MessageKey } from '@shared/locales/message'
import type { Creature, Weapon } from '@shared/rules/wng/creature'
import type { Fighter } from '@shared/rules/wng/game'
import { blankPower, POWER_IDS, powerOf } from '@shared/rules/wng/psychic/library'
import { isPsyker } from '@shared/rules/wng/values'
import { newId } from '../../core/ids'

export const powerCalled = (name: string): Weapon => blankPower(newId(), name)

export function lacksPowers(creature: Creature): boolean {
  return isPsyker({ creature }) && !creature.weapons.some(({ kind }) => kind === 'power')
}

export function isHelpful({ creature }: Fighter, weaponId: string): boolean {
  const weapon = creature.weapons.find(({ id }) => id === weaponId)
  return weapon?.kind === 'power' && powerOf(weapon).power.reach === 'self'
}

export function listedPowers(translate: (key: MessageKey) => string): Item[] {
  return POWER_IDS.map((id) => {
    const name = translate(`wng-power.${id}`)
    return { system: 'wng', kind: 'power', id, name, weapon: powerCalled(name) }
  })
}
