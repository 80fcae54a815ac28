<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import type { SyncConflict } from '@shared/channels/campaigns'
import { say } from '@shared/locales/message'
import { useCampaignList } from './campaign-list'

const { conflict } = defineProps<{ conflict: SyncConflict }>()
const campaignList = useCampaignList()
const isFork = computed(() => conflict.branches.length > 1)

// The panel is at the top, and the GM may have scrolled far down to pick the campaign.
const panel = useTemplateRef('panel')
watchPostEffect(() => conflict && panel.value?.scrollIntoView({ block: 'center' }))
</script>

<template>
  <section ref="panel" class="panel" role="alert">
    <h2>{{ $t(isFork ? 'fork.title' : 'sync.title', { name: conflict.name }) }}</h2>
    <p>{{ $t(isFork ? 'fork.help' : 'check.sync') }}</p>
    <div v-if="conflict.report.length > 0" class="dim">
      <p v-for="(line, index) in conflict.report" :key="index">{{ $say(line) }}</p>
    </div>
    <ul v-if="isFork" class="tiles">
      <li v-for="{ head, at, changes, last } in conflict.branches" :key="head">
        <span class="grow">
          <strong>{{ $say(last) }}</strong>
          <br />
          <span class="dim">{{ $t('fork.side', { n: changes, when: say('campaign.moment', { at }) }) }}</span>
        </span>
        <span v-if="head === conflict.localHead" class="tag">{{ $t('fork.local') }}</span>
        <button class="button" @click="campaignList.pickBranch(conflict, head, true)">
          {{ $t('fork.pick') }}
        </button>
      </li>
    </ul>
    <div v-else class="row wrap">
      <button class="button primary" @click="campaignList.open(conflict.folder)">
        {{ $t('sync.again') }}
      </button>
      <button
        v-for="{ head } in conflict.branches"
        :key="head"
        class="button"
        @click="campaignList.pickBranch(conflict, head, false)"
      >
        {{ $t('sync.anyway') }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.panel {
  grid-template-columns: minmax(0, 1fr);
  border-color: var(--brass);
}
</style>
