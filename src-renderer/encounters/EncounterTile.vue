<script setup lang="ts">
import { Copy, FileDown, Pencil } from '@lucide/vue'
import { nextTick, ref, useTemplateRef } from 'vue'
import type { EncounterListing } from '@shared/campaign/encounter-list'
import { useNavigation } from '../core/navigation'
import { useCampaign } from '../core/campaign/campaign'
import DeleteButton from '../ui/DeleteButton.vue'
import { discard, duplicate, exportLog, rename } from './encounters'

const { encounter } = defineProps<EncounterListing>()
const [campaign, navigation] = [useCampaign(), useNavigation()]
const renaming = ref(false)
const field = useTemplateRef('field')
const pencil = useTemplateRef('pencil')

async function startRenaming(): Promise<void> {
  renaming.value = true
  await nextTick()
  field.value?.select()
}

function stopRenaming(keep: boolean): void {
  if (!renaming.value) return
  renaming.value = false
  if (keep) rename(encounter, field.value?.value ?? '')
}

function stopByKey(keep: boolean): void {
  stopRenaming(keep)
  pencil.value?.focus()
}
</script>

<template>
  <li :aria-label="encounter.name">
    <div class="tile">
      <input
        v-if="renaming"
        ref="field"
        :value="encounter.name"
        maxlength="120"
        :aria-label="$t('encounter.new-name')"
        @blur="stopRenaming(true)"
        @keydown.enter.prevent="stopByKey(true)"
        @keydown.escape.prevent="stopByKey(false)"
      />
      <button v-else class="open clipped" @click="navigation.go('tracker', encounter.id)">
        <strong>{{ encounter.name }}</strong>
      </button>
      <span class="tools">
        <button
          v-if="encounter.status !== 'planned'"
          class="icon"
          :title="$t('encounter.export', { name: encounter.name })"
          @click="exportLog(encounter)"
        >
          <FileDown :size="17" />
        </button>
        <button
          ref="pencil"
          class="icon"
          :title="$t('encounter.rename', { name: encounter.name })"
          @click="startRenaming"
        >
          <Pencil :size="17" />
        </button>
        <button
          class="icon"
          :title="$t('encounter.duplicate', { name: encounter.name })"
          @click="duplicate(encounter)"
        >
          <Copy :size="17" />
        </button>
        <DeleteButton :name="encounter.name" :size="17" @click="discard(encounter)" />
      </span>
      <p v-if="standing" :class="encounter.status === 'running' ? 'warning' : 'dim'">{{ $say(standing) }}</p>
      <p v-if="party.length > 0" class="party">{{ $t('list', { items: party }) }}</p>
      <p v-if="others.length > 0" class="dim">{{ $t('list', { items: others }) }}</p>
      <p v-if="party.length + others.length === 0 && campaign.isLoaded(encounter.id)" class="dim">
        {{ $t('encounter.nobody') }}
      </p>
    </div>
  </li>
</template>

<style scoped>
.tile {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 1px 10px;
  padding: 9px 10px 11px 16px;
}
.tile:hover {
  border-color: var(--edge);
}
/* Stretches the button over the whole tile. The tool buttons lie above it. */
.open::after {
  position: absolute;
  inset: 0;
  content: '';
}
.tools {
  position: relative;
  display: flex;
}
input {
  margin-left: -7px;
  padding: 0 6px;
  font: 500 18px var(--display);
}
p {
  grid-column: 1 / -1;
  overflow-wrap: anywhere;
}
</style>
