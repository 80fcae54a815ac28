import equal from 'fast-deep-equal'
import { defineStore } from 'pinia'
import { computed, reactive, ref, watch } from 'vue'
import { countTo } from '@shared/lists'
import { FIGHTS } from '@shared/rules/forecast/forecast'
import { fightersOf } from '@shared/rules/forecast/simulated-fight'
import { merge } from '@shared/rules/forecast/tally'
import { RULE_SETS, type AnySituation } from '@shared/rules/games'
import { useCampaign } from '../core/campaign/campaign'
import { useNavigation } from '../core/navigation'
import { useJob } from './use-job'
import { keepWorkersWarm, WORKER_COUNT } from './worker-pool'
import { isVehicle } from '@shared/rules/vehicles/aboard'

/** The forecast of the fight on screen. A planned fight has one at once; a running one, when it is asked for. */
export const useForecast = defineStore('forecast', () => {
  const [navigation, campaign] = [useNavigation(), useCampaign()]
  const status = computed(() => (navigation.screen === 'tracker' ? navigation.encounter?.status : undefined))
  const planned = computed(() => status.value === 'planned')

  const unfolded = ref(planned.value)
  watch([status, () => navigation.scope], () => (unfolded.value = planned.value), { flush: 'sync' })

  const ranges = reactive(new Map<string, number>())
  const usual = computed(() =>
    campaign.settings ? RULE_SETS[campaign.settings.options.system].openingRange : 0,
  )
  const rangeOf = (id: string): number =>
    ranges.get(id) ?? campaign.records?.encounter[id]?.range ?? usual.value
  const range = computed({
    get: () => rangeOf(navigation.scope),
    set: (metres) => ranges.set(navigation.scope, metres),
  })

  // When the encounter's stored range changes, as by undo, it replaces the typed range.
  watch(
    () => navigation.encounter?.range,
    (kept) => kept !== undefined && ranges.delete(navigation.scope),
  )

  /**
   * Null while the panel is folded. Keeps its identity through unrelated changes, such as notes, so that no job
   * restarts.
   */
  const situation = computed((before?: AnySituation | null) => {
    const now = unfolded.value && status.value && status.value !== 'finished' ? navigation.situation : null
    return before && equal(now, before) ? before : now
  })
  const fighters = computed(() => (situation.value ? fightersOf(situation.value) : []))
  const people = computed(() => fighters.value.filter((each) => !isVehicle(each)))
  const party = computed(() => people.value.filter(({ side }) => side === 'party'))
  const hasSides = computed(() => party.value.length > 0 && party.value.length < people.value.length)

  watch(() => situation.value !== null, keepWorkersWarm, { immediate: true })
  const jobs = countTo(WORKER_COUNT).map((nth) =>
    useJob(
      'forecast',
      () =>
        situation.value && hasSides.value
          ? [situation.value, range.value, { first: nth - 1, step: WORKER_COUNT, end: FIGHTS }]
          : undefined,
      nth - 1,
    ),
  )
  const stale = computed(() => jobs.every((job) => job.stale))
  const tally = computed(() => {
    const shares = jobs.flatMap((job) => (job.stale === stale.value && (job.result ?? job.progress)) || [])
    return shares.length > 0 ? merge(shares) : null
  })
  const failure = computed(() => jobs.find((job) => !job.stale && job.failure)?.failure)

  function open(): void {
    unfolded.value = true
  }

  return {
    planned,
    unfolded,
    range,
    rangeOf,
    situation,
    fighters,
    party,
    hasSides,
    tally,
    stale,
    failure,
    open,
  }
})
