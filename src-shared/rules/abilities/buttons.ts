import { say } from '../../locales/message'
import type { Context } from '../fight/context'
import { fighterById, type FighterOf } from '../fight/fighter'
import type { Offer } from '../fight/rule-set'
import { required, type Game, type Situation } from '../fight/scene'
import type { ActiveRule } from './ability'
import { prompt, use } from './activate'
import { sayCost } from './describe'
import { asker } from './facts'
import { candidates, doubtsOf, unswitched } from './in-force'
import { usesLeft } from './limits'
import { vocabularyOf } from './vocabulary'

/** The triggers that the GM fires: on the owner's turn, or on anyone's. */
export const BUTTONS = ['action', 'any-time'] as const

export type Button = (typeof BUTTONS)[number]

export interface UseAbility {
  type: 'use-ability'
  who: string
  target?: string
  on: Button
  ability: string
  rule: number
}

export function abilityOffers<G extends Game>(
  self: FighterOf<G>,
  target: FighterOf<G> | null,
  on: Button,
): Offer<G>[] {
  return candidates(on, { self, other: target ?? undefined }).map((active) => {
    const { ability, rule, index } = active
    const cost = sayCost(rule, vocabularyOf(self)) ?? 'none'
    return {
      text: say('ability.choice', { name: ability.name, cost }),
      action: {
        type: 'use-ability',
        who: self.id,
        target: target?.id,
        on,
        ability: ability.key,
        rule: index,
      },
      common: usesLeft(active) > 0,
    }
  })
}

export function useAbility<G extends Game>(situation: Situation<G>, action: UseAbility, ctx: Context): void {
  const self = fighterById(situation, action.who)
  const other = action.target && action.target !== self.id ? fighterById(situation, action.target) : undefined
  const isMeant = ({ ability, index }: ActiveRule<G>): boolean =>
    ability.key === action.ability && index === action.rule
  const meant = required(candidates(action.on, { self: unswitched(self) }).find(isMeant), 'such ability')
  const active = { ...meant, owner: fighterById(situation, meant.owner.id), moment: { self, other } }
  const { ability, rule } = active
  ctx.heading(say('status.gains', { who: self.name, what: ability.name }), ability.page)
  if (ability.text || rule.do.some(({ op }) => op === 'prompt')) prompt(active, ctx)

  const [doubts, ask] = [doubtsOf(active), asker(ctx, action.on)]
  if (!doubts || !doubts.every((doubt) => ask(doubt, ability)))
    ctx.tell(ability.page, say('ability.unmet', { name: ability.name }), 'warning')
  use(active, ctx)
}
