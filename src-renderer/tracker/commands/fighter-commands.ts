import { computed } from 'vue'
import { say } from '@shared/locales/message'
import { rulingOn } from '@shared/rules/typed-line'
import type { Action, AnyFighter } from '@shared/rules/games'
import { isVehicle } from '@shared/rules/vehicles/aboard'
import { bindCommands, offerInPalette } from '../../core/commands'
import { useCard } from '../../card/card'
import { useRestatDraft } from '../restat-draft'
import { useSelection } from '../selection'

const KEYED_RULINGS = ['damage', 'condition', 'cover', 'test', 'adjust'] as const

/** What the GM can do to the target, or to all the marked rows. */
export function bindFighterCommands(): void {
  const [selection, card] = [useSelection(), useCard()]
  const restat = useRestatDraft()
  const who = computed(() => selection.subjects.map(({ id }) => id))
  const first = computed(() => selection.subjects[0])
  const inFight = (): unknown => first.value?.combatant
  const isPlanned = (): boolean => first.value?.situation.scene.fight?.encounter.status === 'planned'
  const allHidden = (): boolean => selection.subjects.every(({ combatant }) => combatant?.hidden)

  const rule = (action: Action | undefined): void => action && card.run(action, { who: who.value })
  const onAll = (type: 'remove' | 'hide' | 'reveal' | 'remind' | 'schedule') => () =>
    card.run({ type, who: who.value })
  const onTarget = (run: (target: AnyFighter) => unknown) => () => selection.target && run(selection.target)
  const callOut = (start: string): { run(): void; when(): unknown } => ({
    run() {
      card.open(null)
      selection.calling = start
    },
    when: () => first.value,
  })

  for (const id of KEYED_RULINGS) {
    bindCommands({
      [id]: {
        run: () => rule(first.value && rulingOn(first.value, id)),
        when: id === 'cover' ? inFight : () => first.value,
      },
    })
  }
  for (const type of ['move-up', 'move-down'] as const) {
    const move = onTarget(({ id }) => {
      selection.aimAt(id)
      card.run({ type, who: id })
    })
    bindCommands({ [type]: { run: move, when: inFight } })
  }
  bindCommands({
    aim: (key) => selection.moveTarget(key === 0 ? -1 : 1),
    lose: callOut('-'),
    heal: callOut('+'),
    hit: callOut(''),
    mark: { run: onTarget(({ id }) => selection.mark(id)), when: () => selection.target },
    'mark-on'(key) {
      const markTarget = onTarget(({ id }) => selection.mark(id, true))
      markTarget()
      selection.moveTarget(key === 0 ? -1 : 1)
      markTarget()
    },
    cancel: { run: () => (selection.marks = []), when: () => selection.marked.length > 0 },
    restat: {
      run: onTarget(
        ({ id, player, creature }) =>
          id === restat.draft.value?.id || restat.replace({ id, player, creature }),
      ),
      when: inFight,
    },
    bonus: {
      run: () => rule(first.value && { type: 'bonus', who: first.value.id }),
      when: () => first.value,
    },
    remind: { run: onAll('remind'), when: inFight },
    hide: { run: onAll('hide'), when: () => inFight() && !allHidden() },
    reveal: { run: onAll('reveal'), when: () => inFight() && allHidden() },
    schedule: { run: onAll('schedule'), when: isPlanned },
    remove: { run: onAll('remove'), when: inFight },
    'act-now': {
      run: onTarget(({ id }) => (selection.interrupter = id)),
      when: () =>
        selection.target &&
        !isVehicle(selection.target) &&
        selection.acting &&
        ![selection.acting.id, selection.actor?.id].includes(selection.target.id),
    },
  })

  offerInPalette((query) => {
    const names = selection.subjects.map(({ name }) => name)
    const rulings = first.value ? selection.rules.rulings(first.value) : []
    return [
      ...rulings
        .filter(({ action }) => !KEYED_RULINGS.some((id) => action.type === 'ruling' && action.id === id))
        .map(({ text: what, action }) => ({
          text: say('status.gains', { who: names, what }),
          run: () => rule(action),
        })),
      ...(query ? selection.fighters : []).map(({ id, name }) => ({
        text: say('palette.select', { name }),
        name,
        run: () => selection.aimAt(id),
      })),
    ]
  })
}
