<script setup lang="ts">
import { Check, Ellipsis, TriangleAlert } from '@lucide/vue'
import { useCampaign } from '../core/campaign/campaign'

const LOOKS = {
  saved: { icon: Check, tone: 'good' },
  saving: { icon: Ellipsis, tone: 'dim' },
  failed: { icon: TriangleAlert, tone: 'harm' },
}

const campaign = useCampaign()
</script>

<template>
  <span class="status" :class="LOOKS[campaign.status].tone" data-testid="save-status">
    <component
      :is="icon"
      v-for="({ icon }, status) in LOOKS"
      v-show="status === campaign.status"
      :key="status"
      :size="15"
    />{{ $t(`save.${campaign.status}`) }}
  </span>
</template>

<style scoped>
.status {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: end;
  gap: 4px;
  min-width: 72px;
}
.status:lang(ru) {
  min-width: 108px;
}
</style>
