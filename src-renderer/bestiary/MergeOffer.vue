<script setup lang="ts">
import { computed } from 'vue'
import { groupBy } from '@shared/lists'
import { say } from '@shared/locales/message'
import { call } from '../core/bridge'
import { useBestiary } from './bestiary'
import { useEditing } from './editing'
import type { IndexedPack } from './pack-index'

const [bestiary, editing] = [useBestiary(), useEditing()]

/** Packs that share a name, as a pack and a sync's "conflicted copy" of it do. */
const groups = computed(() =>
  groupBy(bestiary.packs, ({ name }) => name.normalize()).filter((group) => group.length > 1),
)

async function merge([{ file, name }, ...rest]: [IndexedPack, ...IndexedPack[]]): Promise<void> {
  const others = rest.map((pack) => pack.file)
  await bestiary.announceChange(call('packs:merge', { file, others }), say('pack.merged', { name }))
}
</script>

<template>
  <div v-for="group in groups" :key="group[0].file" class="offer row" role="status">
    <p class="grow warning">{{ $t('pack.same-name', { n: group.length, name: group[0].name }) }}</p>
    <!-- Disabled while a form is open: its creature may be in a copy that the merge removes. -->
    <button
      class="button small"
      :disabled="!!editing.draft"
      :title="$t('pack.merge-hint')"
      @click="merge(group)"
    >
      {{ $t('pack.merge') }}
    </button>
  </div>
</template>

<style scoped>
.offer {
  padding: 8px 12px;
  border-bottom: 1px solid var(--line);
  overflow-wrap: anywhere;
}
</style>
