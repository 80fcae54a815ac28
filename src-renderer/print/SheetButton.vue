<script setup lang="ts">
import { ref } from 'vue'
import { say } from '@shared/locales/message'
import { PAPERS, type Preferences } from '@shared/preferences'
import { useNavigation } from '../app/navigation'
import { useNotices } from '../app/notices'
import { usePreferences } from '../app/preferences'
import { call } from '../bridge'
import { useCampaign } from '../campaign/campaign'

const [navigation, campaign, preferences, notices] = [
  useNavigation(),
  useCampaign(),
  usePreferences(),
  useNotices(),
]
const busy = ref(false)

async function save(paper: Preferences['paper']): Promise<void> {
  const { table, encounter } = navigation
  if (!table || !encounter || !campaign.settings) return
  const job = {
    language: preferences.language,
    paper,
    campaign: campaign.settings.name,
    title: encounter.name,
    table,
  }
  busy.value = true
  const file = await call('sheet:save', job).finally(() => (busy.value = false))
  if (file) notices.show({ tone: 'good', text: say('file.saved', { file }) })
}

function choosePaper({ target }: Event): void {
  preferences.set({
    paper: PAPERS.find((paper) => target instanceof HTMLSelectElement && paper === target.value),
  })
}
</script>

<template>
  <span class="pair">
    <button class="button" :disabled="busy" @click="save(preferences.current.paper)">
      {{ $t('sheet.save') }}
    </button>
    <select :aria-label="$t('sheet.paper')" :value="preferences.current.paper" @change="choosePaper">
      <option v-for="paper in PAPERS" :key="paper">{{ paper }}</option>
    </select>
  </span>
</template>

<style scoped>
.pair {
  display: flex;
  flex: none;
}
.button {
  border-radius: 6px 0 0 6px;
}
select {
  padding-inline: 4px 0;
  border-color: var(--line);
  border-left: 0;
  border-radius: 0 6px 6px 0;
  background: var(--raised);
  color: var(--dim);
  field-sizing: content;
}
</style>
