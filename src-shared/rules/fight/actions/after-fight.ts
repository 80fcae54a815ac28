import { countTo } from '../../../lists'
import { say } from '../../../locales/message'
import type { Context } from '../context'
import { everyone } from '../fighter'
import type { Game, Situation } from '../scene'
import { idleTurn } from '../turns'

/** As a fight ends, asks whether to clear, play out or keep each character's ongoing harm, such as burning. */
export function settleAfterFight<G extends Game>(situation: Situation<G>, ctx: Context): void {
  const options = (['clear', 'play', 'keep'] as const).map((value) => ({
    value,
    text: say(`aftermath.${value}`),
  }))
  for (const each of everyone(situation).filter(
    ({ combatant }) => combatant && 'character' in combatant.is,
  )) {
    const what = situation.rules.ongoing(each).map(({ text }) => text)
    if (what.length === 0) continue
    const here = ctx.at(each.id)
    ctx.heading(say('status.gains', { who: each.name, what }))
    const choice = here.one({ name: 'aftermath', text: '', initial: 'clear', options })
    if (choice === 'keep') continue

    const question = { name: 'rounds', text: say('unit.round'), initial: 1, min: 1, max: 99 }
    for (const round of countTo(choice === 'play' ? here.number(question) : 0)) idleTurn(each, here.at(round))
    for (const [index, { end }] of situation.rules.ongoing(each).entries()) end(here.at('clear', index))
  }
}
