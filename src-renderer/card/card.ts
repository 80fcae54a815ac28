import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { firstInvalidKey } from '@shared/campaign/change'
import { withCureRecorded } from '@shared/campaign/character-events'
import { writesBetween } from '@shared/campaign/scene'
import type { Message } from '@shared/locales/message'
import { reasonFor, Refusal } from '@shared/refusal'
import { answersOf, type Choices } from '@shared/rules/fight/actions/typed-line'
import { asksAnything, forHistory, titleOf, type Answer, type Answers } from '@shared/rules/fight/step'
import type { Action } from '@shared/rules/games'
import { resolve, type Resolution } from '@shared/rules/resolve'
import { useNavigation } from '../core/navigation'
import { useNotices } from '../core/notices'
import { useCampaign } from '../core/campaign/campaign'
import { newId } from '../core/ids'
import { lagging } from '../core/paint-first'
import { carriedOver, withTotalsFitted } from './carry-over'

/** The action shown on the card. Each answer resolves it again; only `apply` changes the campaign. */
export const useCard = defineStore('card', () => {
  const [campaign, navigation, notices] = [useCampaign(), useNavigation(), useNotices()]
  const action = shallowRef<Action | null>(null)
  const answers = shallowRef<Answers>({})
  const seed = ref(newId())
  /** How many lines with an open choice have not been in view. Enter shows them before it applies the card. */
  const unseen = ref(0)

  /** The panels that give way to the card come back once its closing has been painted. */
  const takesRoom = lagging(() => action.value !== null)

  const outcome = computed((): Resolution | { refusal: Message } | null => {
    const { situation } = navigation
    if (!action.value || !situation) return null
    const inputs = { options: situation.options, seed: seed.value, answers: answers.value }
    try {
      return resolve(situation.scene, action.value, { ...inputs, typedDice: campaign.settings?.typedDice })
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error)
      return { refusal: reasonFor(error) }
    }
  })
  const resolution = computed(() => (outcome.value && 'scene' in outcome.value ? outcome.value : null))
  const refusal = computed(() => (outcome.value && 'refusal' in outcome.value ? outcome.value.refusal : null))

  /** The resolution, once no die is left to be typed. Null until then. */
  const settled = computed(() => (resolution.value?.pending.length === 0 ? resolution.value : null))
  const writes = computed(() => {
    const { situation } = navigation
    if (!settled.value || !situation) return []
    return writesBetween(situation.scene, withCureRecorded(situation, action.value, settled.value.scene))
  })

  // Worked out while the GM reads the card, so that Apply need not.
  watch(settled, (now) => now && requestIdleCallback(() => firstInvalidKey(writes.value)), { flush: 'post' })

  function open(next: Action | null, choices: Choices = {}): void {
    action.value = next
    answers.value = answersOf(choices)
  }

  /** Turns the open card to another target or weapon, with all that has been typed and chosen on it. */
  function turnTo(next: Action): void {
    if (action.value) answers.value = carriedOver(answers.value, action.value, next)
    action.value = next
    // One total can decide how many dice the next roll has.
    for (let before; before !== answers.value;) {
      before = answers.value
      answers.value = withTotalsFitted(before, resolution.value?.steps ?? [])
    }
  }

  /** Applies an action at once if it has no roll or choice. Otherwise opens it as a card. */
  function run(next: Action, choices?: Choices): void {
    open(next, choices)
    const reason = refusal.value
    if (reason) {
      open(null)
      throw new Refusal(reason)
    }
    if (!settled.value || writes.value.length === 0 || asksAnything(settled.value.steps)) return
    // No card will show a rule's warning, so it goes in the notice bar.
    const warning = settled.value.steps.find(
      (step) => step.kind === 'outcome' && step.tone === 'warning' && !step.notable,
    )
    apply()
    if (warning && next.type !== 'next-turn') notices.show({ tone: 'warning', text: warning.text })
  }

  /** A null value clears the answer. */
  function answer(id: string, value: Answer | null): void {
    const others = Object.entries(answers.value).filter(([key]) => key !== id)
    answers.value = Object.fromEntries(value ? [...others, [id, value]] : others)
  }

  function reroll(): void {
    seed.value = newId()
    answers.value = Object.fromEntries(Object.entries(answers.value).filter(([, value]) => 'choice' in value))
  }

  function apply(): void {
    if (!settled.value) return
    const { steps, scene } = settled.value
    const round = scene.fight?.encounter.round || undefined
    campaign.commit({
      scope: navigation.scope,
      label: titleOf(steps),
      round,
      steps: forHistory(steps),
      writes: writes.value,
    })
    open(null)
    seed.value = newId()
  }

  // Close the card when these change, since an undo may have removed its subject. A changed option keeps it open.
  const about = (): unknown[] => {
    const { character, combatant, encounter } = campaign.records ?? {}
    return [navigation.screen, navigation.scope, character, combatant, encounter]
  }
  watch(about, (now, before) => now.some((part, index) => part !== before[index]) && open(null), {
    flush: 'sync',
  })

  return {
    action,
    answers,
    resolution,
    refusal,
    settled,
    unseen,
    takesRoom,
    open,
    turnTo,
    run,
    answer,
    reroll,
    apply,
  }
})
