import equal from 'fast-deep-equal'
import { defineStore } from 'pinia'
import { computed, shallowReactive, watch } from 'vue'
import { sceneOf } from '@shared/campaign/scene'
import type { Message } from '@shared/locales/message'
import { fightersOf } from '@shared/rules/forecast/simulated-fight'
import type { Tally } from '@shared/rules/forecast/tally'
import { withRules, type AnySituation } from '@shared/rules/games'
import { isVehicle } from '@shared/rules/vehicles/aboard'
import { useCampaign } from '../core/campaign/campaign'
import { useNavigation } from '../core/navigation'
import { useForecast } from './forecast'
import { useJob } from './use-job'
import { WORKER_COUNT } from './worker-pool'

/** Enough to compare fights, to within 7 points. A plan's own panel plays more, and the list then shows those. */
const QUICK_FIGHTS = 200

/** All that a planned fight's forecast depends on. */
interface Plan {
  id: string
  situation: AnySituation
  range: number
}

const fightsIn = (outcome: Tally | Message): number => ('fights' in outcome ? outcome.fights : 0)

/** The forecasts of all planned fights. Each is kept with its plan, and shown only while the plan is the same. */
export const useRisks = defineStore('risks', () => {
  const [campaign, navigation, forecast] = [useCampaign(), useNavigation(), useForecast()]
  const known = shallowReactive(new Map<string, { plan: Plan; outcome: Tally | Message }>())

  /** Undefined unless the fight is planned and has two sides. */
  function planOf(id: string): Plan | undefined {
    const { records, settings } = campaign
    if (!settings || records?.encounter[id]?.status !== 'planned') return undefined
    const { fight, ...scene } = sceneOf(records, id)
    if (!fight) return undefined
    // A new name needs no new forecast.
    const nameless = { ...fight, encounter: { ...fight.encounter, name: '' } }
    const situation = withRules({ scene: { ...scene, fight: nameless }, options: settings.options })
    const sides = new Set(fightersOf(situation).flatMap((each) => (isVehicle(each) ? [] : each.side)))
    if (!sides.has('party') || sides.size < 2) return undefined
    return { id, situation, range: forecast.rangeOf(id) }
  }

  /** The newest first. A plan keeps its identity through unrelated changes, so that its job does not restart. */
  const plans = computed((before?: Map<string, Plan>) => {
    const all = Object.keys(campaign.records?.encounter ?? {}).flatMap((id) => planOf(id) ?? [])
    const steady = (plan: Plan): Plan =>
      [known.get(plan.id)?.plan, before?.get(plan.id)].find((old) => equal(old, plan)) ?? plan
    return new Map(all.reverse().map((plan) => [plan.id, steady(plan)]))
  })

  function outcomeOf(id: string): Tally | Message | undefined {
    const kept = known.get(id)
    return kept?.plan === plans.value.get(id) ? kept?.outcome : undefined
  }

  function tallyOf(id: string): Tally | undefined {
    const outcome = outcomeOf(id)
    return outcome && 'fights' in outcome ? outcome : undefined
  }

  function remember(plan: Plan, outcome: Tally | Message): void {
    // A panel that is opened again starts from nothing, and must not replace a fuller result.
    const kept = known.get(plan.id)
    if (kept && equal(kept.plan, plan) && fightsIn(kept.outcome) >= fightsIn(outcome)) return
    known.set(plan.id, { plan, outcome })
  }

  watch(
    () => forecast.tally,
    (tally) => {
      const plan = tally && !forecast.stale && tally.fights >= QUICK_FIGHTS && planOf(navigation.scope)
      if (plan) remember(plan, tally)
    },
    { flush: 'post' },
  )

  return { plans, outcomeOf, tallyOf, remember }
})

/** Plays the plans that have no forecast, one at a time in one worker, until the calling component unmounts. */
export function forecastPlans(): void {
  const risks = useRisks()
  const next = computed(() => [...risks.plans.values()].find(({ id }) => !risks.outcomeOf(id)))
  const job = useJob(
    'forecast',
    () => next.value && [next.value.situation, next.value.range, { end: QUICK_FIGHTS }],
    WORKER_COUNT - 1,
  )
  watch(
    () => job.result ?? job.failure,
    (outcome) => outcome && next.value && risks.remember(next.value, outcome),
  )
}
