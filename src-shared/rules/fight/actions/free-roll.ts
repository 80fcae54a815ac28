import { say } from '../../../locales/message'
import { parseFormula, sayFormula } from '../../dice/formula'
import type { Context } from '../context'
import type { RuleSet } from '../rule-set'
import type { Game } from '../scene'

const GM = { player: false }

/** The dice roller: rolls any formula that the GM types. */
export function rollFreely<G extends Game>({ freeDice }: RuleSet<G>, ctx: Context): void {
  ctx.heading(say('dice.free'))
  const dice = parseFormula(ctx.words({ name: 'formula', text: say('dice.which'), initial: freeDice.usual }))
  if (!dice || dice.count === 0) return ctx.tell(undefined, say('dice.unreadable'), 'warning')

  const { pool } = freeDice
  const scored =
    pool?.sides === dice.sides && ctx.flag({ name: 'scored', text: pool.text, initial: true })
      ? pool
      : undefined
  const what = sayFormula(dice)
  const look =
    scored && ({ look: 'pips', totals: null, score: (faces: number[]) => faces.map(scored.score) } as const)
  const total = ctx.roll({ name: 'roll', text: what, dice, by: GM, ...look }).total + dice.bonus
  ctx.report(
    undefined,
    say('status.gains', { who: what, what: scored ? scored.sayTotal(total) : total }),
    'result',
  )
}
