import { computed, nextTick, onScopeDispose, shallowRef, watch, type ComputedRef } from 'vue'
import { COMMANDS } from '@shared/commands'
import type { IdsOf, MessageKey } from '@shared/locales/message'
import { keysFor, useCommands } from '../../core/commands'
import { isKeyTakenBy, keyLabel, OPTION_FIELDS } from '../../core/keys'
import { useCard } from '../../card/card'
import { useSelection } from '../selection'

export interface KeyHint {
  keys: string
  label: MessageKey
  run?(): unknown
}

/** The most useful first, since a narrow bar drops the last. */
const HINTED: IdsOf<'hint'>[] = [
  'aim',
  'attack',
  'change-weapon',
  'together',
  'switch-ability',
  'reroll',
  'lose',
  'heal',
  'hit',
  'condition',
  'test',
  'mark',
  'palette',
  'keys',
  'cover',
  'roll-dice',
]

const DIGITS = '0–9'

/** What the keys do now, given the open card and the field that has the focus. */
export function useKeyHints(): ComputedRef<KeyHint[]> {
  const [commands, card, selection] = [useCommands(), useCard(), useSelection()]

  const focused = shallowRef(document.activeElement)
  const note = (): void => void nextTick(() => (focused.value = document.activeElement))
  // A field that is taken off the page says nothing of losing the focus, so each key and click is a cue too.
  for (const type of ['focusin', 'focusout', 'keyup', 'click']) {
    window.addEventListener(type, note)
    onScopeDispose(() => window.removeEventListener(type, note))
  }
  watch([() => card.resolution, () => selection.calling], note, { flush: 'post' })

  /** The keys that the card and the line on a row handle themselves. */
  function ownHints(field: Element | null): KeyHint[] {
    if (!card.action && selection.calling === null) return []
    const hint = (keys: string, label: MessageKey, when: unknown): KeyHint[] =>
      when ? [{ keys, label }] : []
    const isOn = (selector: string): unknown => field?.matches(`.card :is(${selector})`)
    const hasDice = card.resolution?.steps.some(({ kind }) => kind === 'roll')
    const entersCard = !isKeyTakenBy(field, 'Enter') || isOn('input, select, .primary') || !card.action
    const onceRolled = card.action && card.unseen > 0 ? 'field-hint.unseen' : 'card.apply'
    return [
      ...hint(DIGITS, 'field-hint.die', isOn('.die') || (hasDice && isOn(OPTION_FIELDS))),
      ...hint(DIGITS, 'field-hint.number', isOn('[type=number]')),
      ...hint('←→', 'field-hint.option', isOn('[type=radio]')),
      ...hint('↑↓', 'field-hint.option', isOn('select')),
      ...hint('Space', 'field-hint.tick', isOn('[type=checkbox], [data-switch]')),
      ...hint('Enter', card.resolution?.pending.length ? 'field-hint.roll' : onceRolled, entersCard),
      ...hint(keyLabel('Escape'), 'common.close', true),
    ]
  }

  return computed(() => {
    const field = focused.value
    const own = ownHints(field)
    const works = HINTED.filter(
      (id) => commands.can(id) && !isKeyTakenBy(field, COMMANDS[id].keys?.[0] ?? ''),
    )
    return [
      ...own,
      ...works
        .filter((id) => id !== 'attack' || !card.action)
        .map((id): KeyHint => ({
          keys: keysFor(id) ?? '',
          label: `hint.${id}`,
          run: () => commands.run(id),
        })),
    ]
  })
}
