import { nextTick, onMounted, watch, type Ref } from 'vue'
import { bindCommands } from '../core/commands'
import { OPTION_FIELDS } from '../core/keys'
import { paintFirst } from '../core/paint-first'
import { switchesIn } from './abilities/card-parts'
import { useCard } from './card'

const OPENING_QUESTIONS = 'select, [name=amount], [name=text], [name=formula], [data-blank]'

const FIRST_FIELDS = [
  '[data-awaited]',
  '[data-die]',
  '[type=number]',
  '[type=radio]:checked',
  'input',
  '.primary',
]

/** A card's keys. From any field, Enter rolls an empty die, goes to the next one, shows unseen choices, or applies the card. */
export function useCardKeys(
  form: Readonly<Ref<HTMLFormElement | null>>,
  showUnseen: () => boolean,
): { advance(): Promise<void> } {
  const card = useCard()
  const field = (selector: string): HTMLInputElement | null => form.value?.querySelector(selector) ?? null

  async function focusFirst(): Promise<void> {
    await nextTick()
    // If the card first asks which test, how much damage or for a name, focus that field rather than a die.
    const isAttack = card.action?.type === 'attack' || card.action?.type === 'together'
    const top = isAttack ? null : field(`${OPENING_QUESTIONS}, [type=number], [data-die]`)
    const asks = top?.matches(OPENING_QUESTIONS)
    const first = top && asks && !(top.name in card.answers) ? top : FIRST_FIELDS.map(field).find(Boolean)
    first?.focus({ preventScroll: !first.matches('[data-awaited]') })
    if (first?.name === 'formula') first.select()
  }

  async function advance(): Promise<void> {
    // Never apply while a field holds invalid text: its previous value would be used.
    if (!form.value?.reportValidity()) return
    if (card.settled) {
      if (showUnseen()) return
      paintFirst()
      return card.apply()
    }

    const die = document.activeElement
    if (die instanceof HTMLInputElement && die.matches('[data-awaited]')) {
      card.answer(die.name, { sides: Number(die.dataset.die), face: null })
    }
    await nextTick()
    field('[data-awaited]')?.focus()
  }

  /** The field for the sixes among a typed number of Icons, unless only one answer is possible. */
  function sixesAfter(icons: EventTarget | null): HTMLInputElement | null {
    if (!(icons instanceof HTMLInputElement) || !icons.name.endsWith('pool') || !icons.validity.valid)
      return null
    const sixes = field(`[name="${icons.name.replace(/pool$/, 'sixes')}"]`)
    return sixes && sixes.min !== sixes.max ? sixes : null
  }

  // Selects and checkboxes do not submit a form by themselves.
  function onEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.target instanceof HTMLButtonElement) return
    event.preventDefault()
    if (event.repeat) return
    const sixes = sixesAfter(event.target)
    if (sixes) sixes.focus()
    else void advance()
  }

  function onDigit(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey } = event
    const onOption = target instanceof HTMLElement && target.matches(OPTION_FIELDS)
    if (!onOption || !/^\d$/.test(key) || ctrlKey || metaKey || altKey) return
    event.stopPropagation()
    const die = field('[data-awaited]') ?? field('[data-die]')
    die?.focus()
  }

  onMounted(() => {
    for (const listener of [onEnter, onDigit]) form.value?.addEventListener('keydown', listener)
  })

  function reroll(): Promise<void> {
    card.reroll()
    return focusFirst()
  }

  function focusNextSwitch(): void {
    const switches = [...(form.value?.querySelectorAll<HTMLElement>('[data-switch]') ?? [])]
    switches[(switches.findIndex((each) => each === document.activeElement) + 1) % switches.length]?.focus()
  }

  const hasDice = (): unknown => card.resolution?.steps.some(({ kind }) => kind === 'roll')
  const hasSwitches = (): unknown => card.resolution?.steps.some((step) => switchesIn(step).length > 0)
  bindCommands({
    apply: { run: advance, when: () => card.action },
    cancel: { run: () => card.open(null), when: () => card.action },
    reroll: { run: reroll, when: hasDice },
    'switch-ability': { run: focusNextSwitch, when: hasSwitches },
  })
  // A switch that has been pressed leaves the card, and would take the focus with it.
  watch(
    () => card.answers,
    () => document.activeElement?.matches('[data-switch]') && focusFirst(),
  )
  watch(
    () => card.action,
    (action) => action && focusFirst(),
    { immediate: true },
  )
  // A closed card is only hidden, and must not keep the focus. Once the page has changed, a blur would force a layout.
  watch(
    () => card.action,
    (action) => action ?? field(':focus')?.blur(),
    { flush: 'sync' },
  )
  return { advance }
}
