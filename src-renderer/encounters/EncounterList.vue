<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { listEncounters } from '@shared/campaign/encounter-list'
import { useCampaign } from '../core/campaign/campaign'
import EncounterTile from './EncounterTile.vue'

const STATUSES = ['running', 'planned', 'finished'] as const
const PAGE = 20

const campaign = useCampaign()
const shown = ref(PAGE)
const hasEarlier = computed(
  () =>
    Object.values(campaign.records?.encounter ?? {}).filter(({ status }) => status === 'finished').length >
    shown.value,
)
const groups = computed(() => {
  const all = campaign.records ? listEncounters(campaign.records, shown.value) : []
  return STATUSES.map((status) => ({
    status,
    listings: all.filter(({ encounter }) => encounter.status === status),
  })).filter(({ listings }) => listings.length > 0)
})
const listed = computed(() =>
  groups.value.flatMap(({ listings }) => listings.map(({ encounter }) => encounter.id)),
)
watch(listed, (ids) => campaign.loadFights(ids), { immediate: true })
</script>

<template>
  <section v-for="{ status, listings } in groups" :key="status" :aria-label="$t(`encounter.group.${status}`)">
    <h2 class="caption">{{ $t(`encounter.group.${status}`) }}</h2>
    <ul class="tiles">
      <EncounterTile v-for="each in listings" :key="each.encounter.id" v-bind="each" />
    </ul>
  </section>
  <button v-if="hasEarlier" class="link" @click="shown += 5 * PAGE">{{ $t('log.earlier') }}</button>
  <p v-if="groups.length === 0" class="empty">{{ $t('encounter.none') }}</p>
</template>
