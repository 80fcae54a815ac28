import { say, type IdsOf } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { highestStanding } from '../abilities/creature/standing'
import type { Fighter } from '../game'

/** Before any is burnt. Points that the stat block prints may already hold those of a trait, so the two do not add up. */
export function fateAtFirst(fighter: Fighter): number {
  return Math.max(fighter.creature.fate, highestStanding(fighter, 'fated', 'points'))
}

export function fateMax(fighter: Fighter): number {
  return Math.max(0, fateAtFirst(fighter) - fighter.state.fateBurnt)
}

export function fateLeft(fighter: Fighter): number {
  return Math.max(0, fateMax(fighter) - fighter.state.fateSpent)
}

export function spendFate(fighter: Fighter, ctx: Context): void {
  const from = fateLeft(fighter)
  fighter.state.fateSpent += 1
  const text = say('fight.gauge', {
    who: fighter.name,
    gauge: say('stat.fate'),
    from,
    to: fateLeft(fighter),
  })
  ctx.report('d100.fate', text, 'plain')
}

export function offerFate(fighter: Fighter, use: IdsOf<'fate-use'>, ctx: Context): boolean {
  if (fateLeft(fighter) === 0) return false
  const text = say(`fate-use.${use}`, { fate: say('stat.fate') })
  const question = { name: `fate-${use}`, text, rule: 'd100.fate', initial: false, inline: true } as const
  const spent = ctx.flag({ ...question, rare: use === 'degree' })
  if (spent) spendFate(fighter, ctx)
  return spent
}
