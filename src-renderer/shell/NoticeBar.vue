<script setup lang="ts">
import { X } from '@lucide/vue'
import { useCampaign } from '../core/campaign/campaign'
import { useCampaignList } from '../campaign/campaign-list'
import { useNotices } from '../core/notices'

const [notices, campaign, campaignList] = [useNotices(), useCampaign(), useCampaignList()]
</script>

<template>
  <div v-if="campaign.unsaved" class="notice harm" role="alert">
    <p>{{ $t('save.failing', { cause: campaign.unsaved }) }}</p>
    <button class="button" @click="campaignList.saveElsewhere()">{{ $t('save.elsewhere') }}</button>
  </div>
  <div v-if="campaign.history && campaign.report.length > 0" class="notice warning" role="alert">
    <div class="report" tabindex="0">
      <strong>{{ $t('check.title') }}</strong>
      <p v-for="(line, index) in campaign.report" :key="index">{{ $say(line) }}</p>
    </div>
    <button class="button" @click="campaignList.showFolder(campaign.history.folder)">
      {{ $t('campaign.show') }}
    </button>
    <button class="icon" :aria-label="$t('common.close')" @click="campaign.report = []">
      <X :size="16" />
    </button>
  </div>
  <div v-if="notices.current" class="notice" :class="notices.current.tone" role="alert">
    <p>{{ $say(notices.current.text) }}</p>
    <button v-if="notices.current.remedy" class="button" @click="notices.current.remedy.run()">
      {{ $say(notices.current.remedy.text) }}
    </button>
    <button class="icon" :aria-label="$t('common.close')" @click="notices.show(null)">
      <X :size="16" />
    </button>
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 6px 14px;
  border-bottom: 1px solid;
  background: color-mix(in srgb, currentcolor 12%, var(--ground));
}
p {
  flex: 1;
  color: var(--text);
}
.report {
  flex: 1;
  max-height: 160px;
  overflow-y: auto;
}
</style>
