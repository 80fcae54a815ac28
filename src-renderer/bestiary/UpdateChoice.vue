<script setup lang="ts">
import { computed } from 'vue'
import type { CreatureSummary } from '@shared/bestiary/search'

/** What an import would do to the pack of the same name. */
const { old, fresh } = defineProps<{ old: CreatureSummary[]; fresh: CreatureSummary[] }>()
const keepEdits = defineModel<boolean>({ required: true })

const NAMES_SHOWN = 12

const edited = computed(() => old.filter((each) => each.edited).map(({ name }) => name))
const counts = computed(() => {
  const ids = new Set(fresh.map(({ id }) => id))
  const missing = old.filter(({ id }) => !ids.has(id))
  return {
    added: fresh.length - (old.length - missing.length),
    gone: missing.filter((each) => !(keepEdits.value && each.edited)).length,
  }
})
</script>

<template>
  <p>{{ $t('import.replaces', counts) }}</p>
  <template v-if="edited.length > 0">
    <label class="toggle"><input v-model="keepEdits" type="checkbox" />{{ $t('import.keep-edits') }}</label>
    <p :class="keepEdits ? 'dim' : 'warning'" role="status">
      {{
        $t(keepEdits ? 'import.edits-kept' : 'import.edits-lost', {
          names: edited.slice(0, NAMES_SHOWN).join(', '),
          more: Math.max(0, edited.length - NAMES_SHOWN),
        })
      }}
    </p>
  </template>
</template>
