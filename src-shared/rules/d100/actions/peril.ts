import { keysOf } from '../../../lists'
import { say } from '../../../locales/message'
import { parseFormula, writeFormula } from '../../dice/formula'
import type { Context } from '../../fight/context'
import { untilCured } from '../../fight/timer'
import { locationAt } from '../attack/location'
import { afflict } from '../conditions/afflict'
import { fallBonus, HAZARDS, ignite } from '../conditions/hazards'
import type { Fighter } from '../game'
import type { Condition } from '../state'
import { D100_DIE } from '../test'
import { sufferDice } from '../wounds/harm'

export function enterHazard(victims: Fighter[], ctx: Context): void {
  const options = [
    ...keysOf(HAZARDS).map((value) => ({ value, text: say(`hazard.${value}`) })),
    { value: 'falling', text: say('peril.falling') } as const,
  ]
  const id = ctx.one({ name: 'hazard', text: '', initial: 'burning', options })
  if (id === 'falling') return fall(victims, ctx)

  const values: Pick<Condition, 'dice' | 'air' | 'openSpace'> = {}
  if (id === 'in-fire') values.dice = chooseFireDamage(ctx)
  if (id === 'vacuum-sudden' || id === 'vacuum-gradual') {
    values.air = ctx.flag({ name: 'air', text: say('peril.has-air'), initial: false })
  }
  if (id === 'vacuum-sudden')
    values.openSpace = ctx.flag({ name: 'space', text: say('peril.open-space'), initial: false })

  for (const victim of victims) {
    if (id === 'burning') ignite(victim, ctx.at(victim.id))
    else afflict(victim, { id, rounds: 0, until: untilCured(), ...values }, ctx.at(victim.id))
  }
}

function chooseFireDamage(ctx: Context): string {
  const typed = ctx.words({ name: 'dice', text: say('ruling.damage'), initial: '1d10' })
  const dice = parseFormula(typed)
  if (!dice) ctx.warn('hazard.fire', say('peril.not-dice', { typed }))
  return dice ? writeFormula(dice) : '1d10'
}

function fall(victims: Fighter[], ctx: Context): void {
  const rule = 'hazard.falling'
  const bonus = fallBonus(
    ctx.number({ name: 'metres', rule, text: say('critical.metres'), initial: 3, min: 0, max: 9_999 }),
  )
  if (bonus === undefined) return ctx.report(rule, say('peril.short-fall'), 'plain')

  for (const victim of victims) {
    const here = ctx.at(victim.id)
    const text = say('test.of', { who: victim.name, what: say('attack.location') })
    const spec = { name: 'location', rule: 'd100.location', text, dice: D100_DIE, by: victim } as const
    const location = victim.state.horde ? 'body' : locationAt(here.roll(spec).total)
    const dice = { count: 1, sides: 10, bonus }
    sufferDice(victim, { rule, text: say(`location.${location}`), dice, type: 'impact', location }, here)
  }
}
