<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import type { CreatureSummary } from '@shared/bestiary/search'
import type { Creature } from '@shared/rules/games'
import { bindCommands } from '../core/commands'
import { newId } from '../core/ids'
import { useNavigation } from '../core/navigation'
import { useBestiary } from '../bestiary/bestiary'
import CreatureList from '../bestiary/CreatureList.vue'
import { PANELS } from '../games/panels'

const emit = defineEmits<{ pick: [creature: Creature]; cancel: [] }>()

const [bestiary, navigation] = [useBestiary(), useNavigation()]
const query = ref('')
const found = computed(() => bestiary.searchGame(navigation.system, query.value))
const search = useTemplateRef('search')
const list = useTemplateRef('list')
onMounted(() => search.value?.focus())
bindCommands({ cancel: () => emit('cancel') })

async function pick(summary: CreatureSummary | undefined): Promise<void> {
  if (summary) emit('pick', await bestiary.creature(summary))
}
</script>

<template>
  <header class="row">
    <h2 class="grow">{{ $t('party.pick') }}</h2>
    <button class="button small" @click="emit('pick', PANELS[navigation.system].blankVehicle(newId(), ''))">
      {{ $t('vehicle.new') }}
    </button>
    <button class="button small" @click="emit('cancel')">{{ $t('card.cancel') }}</button>
  </header>
  <input
    ref="search"
    v-model="query"
    type="search"
    :aria-label="$t('bestiary.search')"
    :placeholder="$t('bestiary.search')"
    @keydown="list?.onArrowKey"
    @keydown.enter="pick(list?.current)"
  />
  <CreatureList v-if="found.length > 0" ref="list" :creatures="found" @pick="pick" />
  <p v-else-if="query" class="empty">{{ $t('bestiary.no-match') }}</p>
  <p v-else class="empty">
    {{ $t('party.no-bestiary') }}
    <button class="button" @click="navigation.go('bestiary')">{{ $t('party.to-bestiary') }}</button>
  </p>
</template>
