import { watch } from 'vue'
import { say } from '@shared/locales/message'
import { parseFormula } from '@shared/rules/dice/formula'
import type { Action, AnyFighter } from '@shared/rules/games'
import { seatOffers } from '@shared/rules/vehicles/offers'
import { bindCommands, offerInPalette, type MenuItem } from '../../core/commands'
import { useNavigation } from '../../core/navigation'
import { useNotices, type AppNotice } from '../../core/notices'
import { useCard } from '../../card/card'
import { absentFrom, bringingIn } from '../../encounters/absent'
import { duplicate, exportLog } from '../../encounters/encounters'
import { useForecast } from '../../forecast/forecast'
import { PANELS } from '../../games/panels'
import { useSelection } from '../selection'

const CARD_FIRST: AppNotice = { tone: 'warning', text: say('card.first') }

/** Binds the commands that act on the fight as a whole, or for the actor. */
export function bindFightCommands(): void {
  const [navigation, selection, card] = [useNavigation(), useSelection(), useCard()]
  const notices = useNotices()
  watch(
    () => card.action,
    () => notices.current === CARD_FIRST && notices.show(null),
  )
  const isRunning = (): boolean => navigation.encounter?.status === 'running'
  const canStart = (): boolean => navigation.encounter?.status === 'planned' && selection.fighters.length > 0
  const absentPlayers = (): AnyFighter[] => absentFrom(navigation.situation).filter(({ player }) => player)
  // A result that the GM has read out must not vanish unapplied.
  const unlessCardIsOpen = (run: (key: number) => void) => (key: number) =>
    card.action ? notices.show(CARD_FIRST) : run(key)

  bindCommands({
    attack: { run: unlessCardIsOpen(selection.attackWith), when: () => selection.actor },
    'change-weapon': { run: selection.attackWith, when: () => selection.weapon >= 0 },
    next: {
      run: unlessCardIsOpen(() => card.run({ type: isRunning() ? 'next-turn' : 'start-fight' })),
      when: () => isRunning() || canStart(),
    },
    'start-now': {
      run() {
        if (card.action?.type !== 'start-fight') card.open({ type: 'start-fight' })
        card.apply()
      },
      when: canStart,
    },
    together: { run: selection.toggleTogether, when: () => selection.fellows.length > 0 },
    delay: {
      run: () => card.run({ type: 'delay', who: selection.actor?.id ?? '' }),
      when: () => !selection.interrupter && typeof selection.actor?.combatant?.initiative === 'number',
    },
    'add-party': {
      run: () => card.run(bringingIn(absentPlayers())),
      when: () => navigation.encounter?.status !== 'finished' && absentPlayers().length > 0,
    },
    forecast: { run: () => useForecast().open(), when: isRunning },
    async duplicate() {
      if (navigation.encounter) await duplicate(navigation.encounter)
      navigation.go('encounters')
    },
    'export-log': () => navigation.encounter && exportLog(navigation.encounter),
    'roll-dice': () => card.open({ type: 'roll-dice' }),
    wait: { run: () => card.open({ type: 'wait' }), when: isRunning },
    'end-fight': { run: () => card.open({ type: 'end-fight' }), when: isRunning },
  })

  offerInPalette((query) => {
    const { actor, target, rules } = selection
    const { situation } = navigation
    const item = (text: MenuItem['text'], action: Action): MenuItem => ({ text, run: () => card.run(action) })
    const roll = (): void => card.open({ type: 'roll-dice' }, { formula: query })
    const weapons = actor ? PANELS[navigation.system].weaponLines(actor) : []
    return [
      ...(parseFormula(query)?.count ? [{ text: say('palette.roll', { dice: query }), run: roll }] : []),
      ...weapons.map(({ name: weapon }, index) => ({
        text: say('palette.attack', { weapon }),
        keys: index < 9 ? String(index + 1) : undefined,
        run: () => selection.attackWith(index),
      })),
      ...(actor ? [...rules.manoeuvres(actor, target ?? null), ...seatOffers(actor, target)] : []).map(
        ({ text: what, action }) => item(say('status.gains', { who: actor?.name ?? '', what }), action),
      ),
      ...(situation && isRunning() ? rules.commands(situation) : [])
        .filter(({ common }) => !common)
        .map(({ text, action }) => item(text, action)),
    ]
  })
}
