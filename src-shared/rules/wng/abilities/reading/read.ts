import type { WrittenAbility } from '../../../abilities/ability'
import type { Creature } from '../../creature'
import { bareName, kindOf, sayKind } from './kinds'

export function readAbilities({ abilities }: Creature): WrittenAbility[] {
  return abilities.map((ability) => {
    const { text, ruin, off } = ability
    const button = { on: 'any-time', ...(ruin ? { cost: { ruin } } : {}), do: [{ op: 'prompt' }] }
    const rules = ability.rules ?? (ruin === null ? undefined : [button])
    const kind = kindOf(ability)
    return { name: bareName(ability), kind: kind && sayKind(kind), text, rules, off }
  })
}
