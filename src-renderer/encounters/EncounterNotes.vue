<script setup lang="ts">
import { NotebookPen } from '@lucide/vue'
import { computed, nextTick, ref } from 'vue'
import { noteOn } from '@shared/campaign/notes'
import type { Encounter } from '@shared/rules/fight/scene'
import { useCampaign } from '../core/campaign/campaign'
import { noteFieldId } from '../party/note'
import NoteField from '../party/NoteField.vue'

const { encounter } = defineProps<{ encounter: Encounter }>()
const campaign = useCampaign()

/** Once opened, the field stays visible even if its text is deleted. */
const opened = ref(false)
const written = computed(() => campaign.records && noteOn(campaign.records, encounter.id))

async function open(): Promise<void> {
  opened.value = true
  await nextTick()
  document.getElementById(noteFieldId(encounter.id))?.focus()
}
</script>

<template>
  <NoteField
    v-if="opened || written || encounter.status === 'planned'"
    class="section"
    :subject="encounter.id"
    :label="$t('encounter.notes')"
    :hint="$t('encounter.notes-hint')"
    @focusin="opened = true"
  />
  <div v-else class="section folded">
    <button class="link row" @click="open"><NotebookPen :size="15" />{{ $t('encounter.add-notes') }}</button>
  </div>
</template>

<style scoped>
.folded {
  justify-items: start;
  padding-block: 6px;
}
</style>
