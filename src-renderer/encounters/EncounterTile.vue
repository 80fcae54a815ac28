<script setup lang="ts">
import { ArrowDown, ArrowUp, Copy, FileDown, Folder, Pencil } from '@lucide/vue'
import { nextTick, ref } from 'vue'
import type { EncounterListing } from '@shared/campaign/encounter-list'
import { useNavigation } from '../core/navigation'
import { useCampaign } from '../core/campaign/campaign'
import PlanRisk from '../forecast/PlanRisk.vue'
import DeleteButton from '../ui/DeleteButton.vue'
import { discard, duplicate, exportLog, moveToGroup, rename, swap } from './encounters'
import InlineField from './InlineField.vue'

const MOVES = [
  ['up', ArrowUp],
  ['down', ArrowDown],
] as const

/** `neighbours` are the ids of the encounters that it can change places with. */
const { encounter, neighbours } = defineProps<
  EncounterListing & { group?: string; neighbours?: { up?: string; down?: string } }
>()
const [campaign, navigation] = [useCampaign(), useNavigation()]
const editing = ref<'name' | 'group'>()

const toolId = (tool: string): string => `${encounter.id}/${tool}`

/** By id, since the tile may have moved to another section. */
async function focusTool(tool: string): Promise<void> {
  await nextTick()
  document.getElementById(toolId(tool))?.focus()
}

async function finish(typed: string | undefined, byKey: boolean): Promise<void> {
  const edited = editing.value
  editing.value = undefined
  if (typed !== undefined) (edited === 'name' ? rename : moveToGroup)(encounter, typed)
  if (byKey && edited) await focusTool(edited)
}

async function move(way: 'up' | 'down', { detail }: MouseEvent): Promise<void> {
  const other = neighbours?.[way]
  if (other) swap(encounter, other)
  if (detail === 0) await focusTool(way)
}
</script>

<template>
  <li :aria-label="encounter.name">
    <div class="tile">
      <InlineField
        v-if="editing === 'name'"
        :value="encounter.name"
        :aria-label="$t('encounter.new-name')"
        @done="finish"
      />
      <InlineField
        v-else-if="editing"
        :value="group ?? ''"
        list="encounter-groups"
        :aria-label="$t('outline.group-name')"
        :placeholder="$t('outline.group-name')"
        @done="finish"
      />
      <button v-else class="open clipped" @click="navigation.go('tracker', encounter.id)">
        <strong>{{ encounter.name }}</strong>
      </button>
      <span class="tools">
        <button
          v-for="[way, icon] in neighbours ? MOVES : []"
          :id="toolId(way)"
          :key="way"
          class="icon"
          :aria-disabled="!neighbours?.[way]"
          :title="$t(`outline.${way}`, { name: encounter.name })"
          @click="move(way, $event)"
        >
          <component :is="icon" :size="17" />
        </button>
        <button
          v-if="encounter.status === 'planned'"
          :id="toolId('group')"
          class="icon"
          :title="$t('outline.group', { name: encounter.name })"
          @click="editing = 'group'"
        >
          <Folder :size="17" />
        </button>
        <button
          v-else
          class="icon"
          :title="$t('encounter.export', { name: encounter.name })"
          @click="exportLog(encounter)"
        >
          <FileDown :size="17" />
        </button>
        <button
          :id="toolId('name')"
          class="icon"
          :title="$t('encounter.rename', { name: encounter.name })"
          @click="editing = 'name'"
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
      <PlanRisk v-if="encounter.status === 'planned'" :encounter="encounter.id" />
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
[aria-disabled='true'] {
  opacity: 0.3;
  cursor: default;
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
