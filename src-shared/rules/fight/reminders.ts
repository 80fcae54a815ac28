import { say } from '../../locales/message'
import { chooseTimer } from './actions/manual-edit'
import type { Context } from './context'
import { everyone, reinforcements, type FighterOf } from './fighter'
import type { FightNotice } from './rule-set'
import { required, isRunning, roundOf, type Game, type Situation } from './scene'
import { untilRoundEnds, withTime, type Timer } from './timer'

export function remind<G extends Game>(holders: FighterOf<G>[], ctx: Context): void {
  const who = holders.map(({ name }) => name)
  ctx.heading(say('status.gains', { who, what: say('reminder.title') }))
  const text = ctx.words({ name: 'text', text: say('reminder.of'), initial: '' })
  const timerOf = chooseTimer('round', ctx)
  if (!text) return
  for (const holder of holders) {
    ;(required(holder.combatant, 'combatant').reminders ??= []).push({ text, until: timerOf(holder) })
  }
  ctx.report(undefined, text, 'plain')
}

export function forget<G extends Game>(
  { combatant, name: who }: FighterOf<G>,
  index: number,
  ctx: Context,
): void {
  const { text: what } = required(combatant?.reminders?.splice(index, 1)[0], 'such reminder')
  ctx.heading(say('status.lift', { who, what }))
}

export function remindersOn<G extends Game>(holder: FighterOf<G>): FightNotice<G>[] {
  return (holder.combatant?.reminders ?? []).map(({ text, until }, index) => ({
    text: withTime(holder, text, until),
    tone: 'warning',
    action: { type: 'forget', who: holder.id, index },
  }))
}

/** The lines under "Coming up" for reminders and for next round's reinforcements. */
export function gmNotices<G extends Game>(situation: Situation<G>): FightNotice<G>[] {
  const round = roundOf(situation) + 1
  const arriving = reinforcements(situation).filter(({ combatant }) => combatant?.arrives === round)
  const texts = [
    ...everyone(situation).flatMap((each) =>
      remindersOn(each).map(({ text: what }) => say('status.gains', { who: each.name, what })),
    ),
    ...(arriving.length > 0
      ? [say('fight.arrive-later', { who: arriving.map(({ name }) => name), round })]
      : []),
  ]
  return texts.map((text) => ({ text, tone: 'warning' }))
}

/** Reports due reminders. Each asks whether to repeat, which opens a card, so that the GM cannot miss it. */
export function fireDueReminders<G extends Game>(
  holder: FighterOf<G>,
  ctx: Context,
  isDue: (timer: Timer) => boolean,
): void {
  const { combatant, name: who, situation } = holder
  if (!combatant?.reminders?.some(({ until }) => isDue(until))) return
  const canWait = isRunning(situation)
  combatant.reminders = combatant.reminders.flatMap(({ text, until }, index) => {
    if (!isDue(until)) return [{ text, until }]
    ctx.report(undefined, say('reminder.due', { who, what: text }), 'warning')
    const again = { name: `reminder/${holder.id}/${index}`, text: say('reminder.again'), initial: false }
    return canWait && ctx.flag(again) ? [{ text, until: oneRoundOn(holder, until) }] : []
  })
}

function oneRoundOn<G extends Game>(holder: FighterOf<G>, timer: Timer): Timer {
  return 'turns' in timer && timer.of === holder.id ? { ...timer, turns: 1 } : untilRoundEnds(holder)
}
