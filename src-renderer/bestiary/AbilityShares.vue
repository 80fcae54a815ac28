<script setup lang="ts">
import { computed } from 'vue'
import { sayShare, type AbilityCounts } from '@shared/import/ability-report'
import { STATUSES } from '@shared/rules/abilities/ability'

const { counts } = defineProps<{ counts: AbilityCounts }>()

const share = computed(() => sayShare(counts))
const statuses = computed(() => STATUSES.filter((status) => counts[status] > 0))
</script>

<template>
  <section v-if="statuses.length > 0" :aria-label="$t('ability-report.title')">
    <h3 class="caption">{{ $t('ability-report.title') }}</h3>
    <p v-if="share">{{ $say(share) }}</p>
    <p v-for="status in statuses" :key="status">
      {{ $t('ability-report.count', { status: $t(`ability-status.${status}`), n: counts[status] }) }}
      <span class="dim">· {{ $t(`ability-status-help.${status}`) }}</span>
    </p>
  </section>
</template>

<style scoped>
section {
  margin-bottom: 14px;
}
p {
  margin-top: 4px;
}
</style>
