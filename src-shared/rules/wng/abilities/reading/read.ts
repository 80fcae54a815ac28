import type { WrittenAbility } from '../../../abilities/ability'
import type { Creature } from '../../creature'
import { bareName, kindOf, sayKind } from './kinds'

export function readAbilities({ abilities }: Creature): WrittenAbility[] {
  return abilities.map((ability) => {
    const { text, rules, off } = ability
    const kind = kindOf(ability)
    return { name: bareName(ability), kind: kind && sayKind(kind), text, rules, off }
  })
}
