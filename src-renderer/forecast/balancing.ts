import { computed, reactive, shallowRef, watch, type ComputedRef } from 'vue'
import { writesBetween } from '@shared/campaign/scene'
import { best } from '@shared/lists'
import { say, type Text } from '@shared/locales/message'
import {
  baseName,
  adjustableFoesOf,
  withFoeSize,
  type AdjustableFoe,
  type BalanceGoal,
} from '@shared/rules/forecast/balance'
import { RULE_SETS, type AnySituation, type AnyFighter } from '@shared/rules/games'
import { useNavigation } from '../core/navigation'
import { useCampaign } from '../core/campaign/campaign'
import { PANELS } from '../games/panels'
import { newId } from '../core/ids'
import { useJob, type JobState } from './use-job'

interface Balancing {
  form: { foe: string; risk: BalanceGoal['risk']; percent: number }
  foes: ComputedRef<AdjustableFoe[]>
  foe: ComputedRef<AdjustableFoe | undefined>
  searching: ComputedRef<boolean>
  job: Readonly<JobState<'balance'>>
  /** A size that was found, and differs from the present one. */
  offer: ComputedRef<number | undefined>
  /** Starts the search, stops it, or applies what it found. */
  advance(): void
}

/** A foe's name, with what sets it apart from others of the same stat block: named, hidden or arriving later. */
function sayKind(foe: AnyFighter): Text {
  const { hidden, arrives } = foe.combatant ?? {}
  const marks = [
    PANELS[foe.creature.system].isNamed?.(foe) && say('balance.named'),
    hidden && say('balance.hidden'),
    arrives !== undefined && say('balance.arrives', { round: arrives }),
  ].flatMap((mark) => mark || [])
  return marks.length > 0 ? say('balance.marked', { who: baseName(foe), marks }) : baseName(foe)
}

export function sayFoe({ fighters: [first], group }: AdjustableFoe, n: number): Text {
  if (!group) return say('balance.copies', { who: sayKind(first), n })
  const { text: gauge } = RULE_SETS[first.situation.options.system].gauge(first)
  return say('balance.group', { who: first.name, gauge, n })
}

/**
 * Searches for the number or size of a foe that gives a chosen risk. Changing the fight or the form drops the
 * result.
 */
export function useBalancing(fight: { situation: AnySituation; range: number }): Balancing {
  const [campaign, navigation] = [useCampaign(), useNavigation()]
  const form = reactive<Balancing['form']>({ foe: '', risk: 'defeat', percent: 10 })
  const foes = computed(() => adjustableFoesOf(fight.situation))
  const foe = computed(
    () =>
      foes.value.find(({ id }) => id === form.foe) ??
      foes.value.find(({ group }) => group) ??
      best(foes.value, ({ size }) => size),
  )

  const goal = shallowRef<BalanceGoal>()
  watch([() => fight.situation, () => fight.range, form], () => (goal.value = undefined), { flush: 'sync' })
  const job = useJob('balance', () => goal.value && [fight.situation, fight.range, goal.value])
  const searching = computed(() => goal.value !== undefined && !job.result && !job.failure)

  const offer = computed(() =>
    goal.value && job.result?.size !== foe.value?.size ? job.result?.size : undefined,
  )

  function advance(): void {
    if (offer.value) return apply(offer.value)
    // Pins the default choice, which would move to another foe once this one is less numerous.
    if (foe.value) form.foe = foe.value.id
    const { risk, percent } = form
    goal.value =
      foe.value && !searching.value ? { foeId: foe.value.id, risk, chance: percent / 100 } : undefined
  }

  function apply(size: number): void {
    const { situation } = navigation
    if (!foe.value || !situation) return
    campaign.commit({
      scope: navigation.scope,
      label: say('balance.applied', { what: sayFoe(foe.value, size) }),
      steps: [],
      writes: writesBetween(situation.scene, withFoeSize(situation, foe.value.id, size, newId()).scene),
    })
  }

  return { form, foes, foe, searching, job, offer, advance }
}
