<script setup lang="ts">
import { say } from '@shared/locales/message'
import type { Encounter } from '@shared/rules/fight/scene'
import { useCampaign } from '../campaign/campaign'

const { encounter } = defineProps<{ encounter: Encounter }>()
const campaign = useCampaign()

function save({ target }: Event): void {
  if (!(target instanceof HTMLTextAreaElement)) return
  const changed = { ...encounter, notes: target.value }
  campaign.edit(say('encounter.notes'), (records) => (records.encounter[changed.id] = changed), changed.id)
}
</script>

<template>
  <label class="field section">
    <span class="caption">{{ $t('encounter.notes') }}</span>
    <textarea :value="encounter.notes" rows="3" :placeholder="$t('encounter.notes-hint')" @change="save" />
  </label>
</template>
