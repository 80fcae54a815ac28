import type { WrittenAbility } from '../../../abilities/ability'
import type { Creature } from '../../creature'

export function readAbilities({ abilities }: Creature): WrittenAbility[] {
  return abilities.map(({ name, text, rules, off }) => ({ name, text, rules, off }))
}
