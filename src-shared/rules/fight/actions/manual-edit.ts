import { say, type Text } from '../../../locales/message'
import type { Context } from '../context'
import type { FighterOf } from '../fighter'
import { SECONDS, SIDES, type Game } from '../scene'
import type { RuleKey } from '../step'
import { forSeconds, forTurns, untilCured, untilFightEnds, untilNextTurn, type Timer } from '../timer'

/** Asks the GM for a fighter's values, one by one. `report` then logs those that changed. */
export class ManualEdit<G extends Game> {
  private readonly changes: Text[] = []

  constructor(
    private readonly subject: FighterOf<G>,
    private readonly ctx: Context,
  ) {}

  /** Asks for the name, unless the fighter is a character, and for the side, unless it is a player's. */
  identity(): void {
    const { combatant, name, player } = this.subject
    if (combatant && 'name' in combatant.is) {
      const gauge = say('common.name')
      const to = this.ctx.words({ name: 'name', text: gauge, initial: name })
      if (to !== name) this.log(say('fight.gauge', { who: name, gauge, from: name, to }))
      combatant.is.name = to
    }
    if (combatant && !player) {
      const options = SIDES.map((value) => ({ value, text: say(`side.${value}`) }))
      const [gauge, from] = [say('side.title'), combatant.side]
      const to = this.ctx.one({ name: 'side', text: gauge, initial: from, options })
      if (to !== from)
        this.log(say('fight.gauge', { who: name, gauge, from: say(`side.${from}`), to: say(`side.${to}`) }))
      combatant.side = to
    }
  }

  number(name: string, text: Text, from: number, max: number): number {
    const to = this.ctx.number({
      name,
      text,
      initial: from,
      min: Math.min(0, from),
      max: Math.max(max, from),
    })
    // `resolve` already logs changes to the gauge.
    if (to !== from && name !== 'gauge')
      this.log(say('fight.gauge', { who: this.subject.name, gauge: text, from, to }))
    return to
  }

  flag(name: string, what: Text, from: boolean, rule?: RuleKey): boolean {
    const to = this.ctx.flag({ name, text: what, rule, initial: from })
    if (to !== from) this.log(say(to ? 'status.gains' : 'status.loses', { who: this.subject.name, what }))
    return to
  }

  private log(change: Text): void {
    this.changes.push(change)
  }

  report(): void {
    for (const change of this.changes) this.ctx.report(undefined, change, 'plain')
  }
}

const DURATION_KINDS = ['round', 'next-turn', 'minute', 'hour', 'fight', 'cure'] as const

export type DurationKind = (typeof DURATION_KINDS)[number]

/** Asks how long a condition lasts, and returns a function that makes each holder's timer. */
export function chooseTimer(
  initial: DurationKind,
  ctx: Context,
): <G extends Game>(holder: FighterOf<G>) => Timer {
  const options = DURATION_KINDS.map((value) => ({ value, text: say(`span.${value}`) }))
  const span = ctx.one({ name: 'span', text: say('time.lasts'), initial, options })
  if (span === 'next-turn') return untilNextTurn
  if (span === 'cure') return untilCured
  if (span === 'fight') return ({ combatant }) => (combatant ? untilFightEnds() : untilCured())
  const n = ctx.number({ name: 'length', text: '', initial: 1, min: 1, max: 999 })
  return (holder) => (span === 'round' ? forTurns(holder, n) : forSeconds(holder, n * SECONDS[span]))
}
