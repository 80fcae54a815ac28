import equal from 'fast-deep-equal'
import { canUse } from '../abilities/activate'
import { BUTTONS } from '../abilities/buttons'
import { candidates } from '../abilities/in-force'
import type { Rule } from '../abilities/schema'
import { conditionsOf } from '../fight/timer'
import type { AnyFighter, AnyGame } from '../games'
import type { Act, Tactics } from './tactics'

/** A button that only gives its owner a timed bonus, takes no action, and is bought with a pool. */
export function isBoost(rule: Rule, { pools }: Tactics<AnyGame>): boolean {
  const costs = Object.keys(rule.cost ?? {})
  return (
    costs.length > 0 &&
    costs.every((id) => pools.includes(id)) &&
    !rule.if &&
    rule.do.every(({ op }) => op === 'bonus')
  )
}

/** Buys each boost that the fighter lacks and can pay for. */
export function buyBoosts(self: AnyFighter, tactics: Tactics<AnyGame>, act: Act<AnyGame>): void {
  for (const on of BUTTONS) {
    for (const active of candidates(on, { self })) {
      const { ability, rule, index } = active
      if (!isBoost(rule, tactics) || !canUse(active)) continue
      if (conditionsOf(self).some(({ bonus }) => equal(bonus?.name, ability.name))) continue
      act({ type: 'use-ability', who: self.id, on, ability: ability.key, rule: index })
    }
  }
}
