import { say, type Text } from '../../../locales/message'
import { abilitiesOf } from '../../abilities/compile'
import { countersOf } from '../../abilities/limits'
import type { Context } from '../context'
import type { FighterOf } from '../fighter'
import { SECONDS, SIDES, type Game } from '../scene'
import type { RuleKey } from '../step'
import { forSeconds, forTurns, untilCured, untilFightEnds, untilNextTurn, type Timer } from '../timer'
import { DURATION_KINDS, type Duration } from '../timer-schema'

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

  /** Asks for the uses left of each limited ability. */
  uses(): void {
    for (const ability of abilitiesOf(this.subject)) {
      for (const { per, left, max, set } of countersOf(this.subject, ability)) {
        const to = this.number(
          `uses-${per}/${ability.key}`,
          say('uses.of', { name: ability.name }),
          left,
          max,
        )
        if (to !== left) set(to)
      }
    }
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

export type DurationKind = Duration['span']

/** Asks how long a condition lasts, and returns a function that makes each holder's timer. */
export function chooseTimer(
  span: DurationKind,
  ctx: Context,
): <G extends Game>(holder: FighterOf<G>) => Timer {
  const duration = chooseDuration({ span, length: 1 }, ctx)
  return (holder) => timerFor(holder, duration)
}

export function chooseDuration(usual: Duration, ctx: Context): Duration {
  const options = DURATION_KINDS.map((value) => ({ value, text: say(`span.${value}`) }))
  const span = ctx.one({ name: 'span', text: say('time.lasts'), initial: usual.span, options })
  if (span === 'next-turn' || span === 'cure' || span === 'fight') return { span, length: 1 }
  return { span, length: ctx.number({ name: 'length', text: '', initial: usual.length, min: 1, max: 999 }) }
}

export function timerFor<G extends Game>(holder: FighterOf<G>, { span, length }: Duration): Timer {
  if (span === 'next-turn') return untilNextTurn(holder)
  if (span === 'cure') return untilCured()
  if (span === 'fight') return holder.combatant ? untilFightEnds() : untilCured()
  return span === 'round' ? forTurns(holder, length) : forSeconds(holder, length * SECONDS[span])
}
