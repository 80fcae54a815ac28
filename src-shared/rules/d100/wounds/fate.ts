import { say, type IdsOf } from '../../../locales/message'
import type { Context } from '../../fight/context'
import type { Fighter } from '../game'

export function fateMax({ creature, state }: Fighter): number {
  return Math.max(0, creature.fate - state.fateBurnt)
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
