<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { readMusterLine } from '@shared/bestiary/muster-line'
import type { Summary } from '@shared/bestiary/search'
import { LIMITS } from '@shared/limits'
import { useNavigation } from '../app/navigation'
import { useBestiary } from '../bestiary/bestiary'
import CreatureList from '../bestiary/CreatureList.vue'
import { useCard } from '../card/card'
import { PANELS } from '../games/panels'
import { newId } from '../ids'
import AbsentCharacters from './AbsentCharacters.vue'

defineProps<{ closable: boolean }>()
const emit = defineEmits<{ close: [] }>()

const [bestiary, card, navigation] = [useBestiary(), useCard(), useNavigation()]
const { group } = PANELS[navigation.system]
const [text, count, grouped, groupSize] = [ref(''), ref(1), ref(false), ref(group.usualSize)]
const form = useTemplateRef('form')
const search = useTemplateRef('search')
const list = useTemplateRef('list')
onMounted(() => search.value?.focus())

// What is typed fills in the fields, which the GM can also set by hand.
const line = computed(() => readMusterLine(text.value))
watch(
  () => line.value.count,
  (typed) => (count.value = typed ?? 1),
)
watch([() => line.value.groupWord, () => line.value.groupSize], ([word, size]) => {
  grouped.value = word !== undefined
  groupSize.value = size ?? group.usualSize
})

const found = computed(() => {
  const { query, groupWord } = line.value
  const written = groupWord ? bestiary.search(`${query} ${groupWord}`) : []
  return [...new Set([...written, ...bestiary.search(query)])].filter(
    (each) => each.system === navigation.system,
  )
})

async function add(summary: Summary | undefined): Promise<void> {
  if (!summary || !form.value?.reportValidity()) return
  const how = { count: count.value, group: grouped.value ? groupSize.value : undefined }
  card.run({
    type: 'add-creatures',
    id: newId(),
    creature: await bestiary.creature(summary),
    side: 'foes',
    ...how,
  })
  ;[text.value, count.value, grouped.value] = ['', 1, false]
  search.value?.focus()
}
</script>

<template>
  <section class="adding" :aria-label="$t('add.title')">
    <header class="row">
      <h2 class="grow">{{ $t('add.title') }}</h2>
      <button v-if="closable" class="icon" :title="$t('common.close')" @click="emit('close')">
        <X :size="18" />
      </button>
    </header>
    <AbsentCharacters />
    <form ref="form" class="row" @submit.prevent="add(list?.current)">
      <input
        ref="search"
        v-model="text"
        class="grow"
        type="search"
        :aria-label="$t('bestiary.search')"
        :placeholder="$t(group.hint)"
        @keydown="list?.steer"
      />
      <label class="row dim">
        {{ $t('add.count') }}
        <input v-model.number="count" type="number" required min="1" :max="LIMITS.combatants" />
      </label>
      <label class="toggle"><input v-model="grouped" type="checkbox" />{{ $t(group.toggle) }}</label>
      <input
        v-if="grouped"
        v-model.number="groupSize"
        type="number"
        required
        min="1"
        :max="LIMITS.magnitude"
        :aria-label="$t(group.size)"
      />
      <button hidden />
    </form>
    <CreatureList v-if="found.length > 0" ref="list" class="found" :creatures="found" @pick="add">
      <Plus :size="16" />
    </CreatureList>
    <p v-else-if="text" class="empty">{{ $t('bestiary.no-match') }}</p>
    <p v-else class="empty">
      {{ $t('add.no-bestiary') }}
      <button class="button" @click="navigation.go('bestiary')">{{ $t('campaign.import-first') }}</button>
    </p>
  </section>
</template>

<style scoped>
.adding {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 10px;
  min-height: 0;
}
form {
  flex-wrap: wrap;
}
[type='search'] {
  min-width: 240px;
}
.found {
  border: 1px solid var(--line);
  border-radius: 6px;
}
</style>
