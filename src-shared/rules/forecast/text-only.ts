import type { Text } from '../../locales/message'
import type { Ability } from '../abilities/ability'
import { abilitiesOf } from '../abilities/compile'
import { TACTICS, type AnyFighter } from '../games'

/** The fighter's abilities and weapon qualities that the forecast leaves out, in whole or in part. */
export function textOnly(fighter: AnyFighter): Text[] {
  return [
    ...abilitiesOf(fighter)
      .filter(isLeftOut)
      .map(({ name }) => name),
    ...TACTICS[fighter.creature.system].unknownQualities(fighter),
  ]
}

function isLeftOut({ status, rules, off }: Ability): boolean {
  const isButton = rules.some(({ on }) => on === 'action' || on === 'any-time')
  return !off && (status === 'prompted' || status === 'shown' || isButton)
}
