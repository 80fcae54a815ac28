<script setup lang="ts">
import { Plus, Truck } from '@lucide/vue'
import { computed, nextTick, onBeforeUnmount, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { CreatureSummary } from '@shared/bestiary/search'
import type { BestiaryEntry } from '@shared/bestiary/slices'
import type { PackChange } from '@shared/channels/bestiary'
import { useNavigation } from '../core/navigation'
import { lagging, paintFirst } from '../core/paint-first'
import { PANELS } from '../games/panels'
import CharacterForm from '../party/CharacterForm.vue'
import DeleteButton from '../ui/DeleteButton.vue'
import { useBestiary } from './bestiary'
import CreatureList from './CreatureList.vue'
import CreaturePage from './CreaturePage.vue'
import { useEditing } from './editing'
import FilterBar from './filters/FilterBar.vue'
import { useFilters } from './filters/filters'
import ImportBar from './ImportBar.vue'
import { useImporting } from './importing'
import ImportPreview from './ImportPreview.vue'
import LibraryDrawer from './library/LibraryDrawer.vue'
import LibraryFields from './library/LibraryFields.vue'
import MergeOffer from './MergeOffer.vue'
import PasteBox from './PasteBox.vue'
import TrashDrawer from './TrashDrawer.vue'

const [bestiary, importing, navigation] = [useBestiary(), useImporting(), useNavigation()]
const [filters, editing] = [useFilters(), useEditing()]
const [pasting, isTrashOpen, isLibraryOpen] = [ref(false), ref(false), ref(false)]
// A sync may have changed the packs since the last visit.
onMounted(() => bestiary.sync())
watch(
  () => importing.preview,
  (preview) => preview && filters.clear(),
  { immediate: true },
)
const list = useTemplateRef('list')

const shown = shallowRef<{ summary: CreatureSummary; entry: BestiaryEntry }>()
const pack = computed(() => bestiary.packs.find(({ file }) => file === shown.value?.summary.pack))
const entry = computed(() => {
  const { summary, entry: stored } = shown.value ?? {}
  return summary && stored && { ...stored, creature: bestiary.bound(stored.creature, summary.pack) }
})
// A key in the search box paints the list first, and then fetches the page.
watch(() => filters.query, paintFirst, { flush: 'sync' })
watch(
  lagging(() => list.value?.current),
  async (summary) => {
    const found = summary && { summary, entry: await bestiary.entry(summary) }
    if (summary === list.value?.current) shown.value = found
  },
)

async function keep(name: string, keepEdits: boolean, file?: string): Promise<void> {
  await importing.keep(name, keepEdits, file)
  pasting.value = false
}

/** Moves the list to the creature that was just saved, put back or changed by undo. */
async function reveal(change: PackChange | undefined): Promise<void> {
  const isChanged = ({ pack, id }: CreatureSummary): boolean =>
    pack === change?.files[0] && id === change.creature
  if (!change?.creature || !bestiary.search('').some(isChanged)) return
  if (!filters.found.some(isChanged)) filters.clear()
  await nextTick()
  list.value?.moveTo(filters.found.findIndex(isChanged))
}
watch(() => bestiary.lastChange, reveal)

onMounted(() => filters.selected && list.value?.moveTo(filters.found.indexOf(filters.selected)))
onBeforeUnmount(() => (filters.selected = list.value?.current))
</script>

<template>
  <ImportPreview
    v-if="importing.preview"
    :key="importing.preview.name"
    :draft="importing.preview"
    :keep="keep"
  />
  <div v-else class="columns">
    <div class="column">
      <header class="lead row">
        <input
          v-model="filters.query"
          class="grow"
          type="search"
          :aria-label="$t('bestiary.search')"
          :placeholder="$t('bestiary.search')"
          @keydown="list?.onArrowKey"
        />
        <span class="dim" data-testid="creature-count">{{ filters.found.length }}</span>
        <button
          class="icon"
          :title="$t('bestiary.new')"
          :disabled="pasting || !!editing.draft"
          @click="editing.copy(PANELS[navigation.system].blankCreature('', ''))"
        >
          <Plus :size="18" />
        </button>
        <button
          class="icon"
          :title="$t('vehicle.new')"
          :disabled="pasting || !!editing.draft"
          @click="editing.copy(PANELS[navigation.system].blankVehicle('', ''))"
        >
          <Truck :size="18" />
        </button>
      </header>
      <FilterBar v-if="bestiary.packs.length > 0" />
      <MergeOffer />
      <CreatureList
        v-if="filters.found.length > 0"
        ref="list"
        :creatures="filters.found"
        :filter-key="filters.key"
      />
      <p v-else class="empty">
        {{ $t(bestiary.packs.length > 0 ? 'bestiary.no-match' : 'bestiary.nothing') }}
        <button v-if="filters.isNarrowed" class="link" @click="filters.clear()">
          {{ $t('bestiary.clear') }}
        </button>
      </p>
      <ImportBar
        @paste="pasting = true"
        @trash="isTrashOpen = !isTrashOpen"
        @library="isLibraryOpen = !isLibraryOpen"
      />
    </div>
    <PasteBox v-if="pasting" class="column" @close="pasting = false" />
    <CharacterForm
      v-else-if="editing.draft?.ability"
      :key="`ability/${editing.draft.id}`"
      v-slot="{ creature }"
      v-model="editing.draft"
      class="column"
      outside-party
      in-bestiary
      @save="editing.saveAbility"
      @cancel="editing.cancel()"
    >
      <LibraryFields :carrier="creature" />
    </CharacterForm>
    <CharacterForm
      v-else-if="editing.draft"
      :key="editing.draft.id"
      v-model="editing.draft"
      class="column"
      :saved="editing.saved"
      outside-party
      in-bestiary
      @save="editing.save"
      @cancel="editing.cancel()"
    />
    <CreaturePage
      v-else-if="shown && entry && pack"
      class="column"
      :entry="entry"
      :pack="bestiary.titleOf(pack)"
    >
      <button v-if="shown.summary.edited" class="button small" @click="editing.revert(shown.summary)">
        {{ $t('bestiary.revert') }}
      </button>
      <button class="button small" @click="editing.edit(shown.entry.creature, pack.file)">
        {{ $t('party.edit') }}
      </button>
      <button class="button small" @click="editing.copy(shown.entry.creature)">
        {{ $t('bestiary.copy') }}
      </button>
      <DeleteButton :name="shown.summary.name" @click="editing.remove(shown.summary)" />
    </CreaturePage>
    <div v-else class="column">
      <p v-if="bestiary.packs.length === 0" class="empty">{{ $t('bestiary.how') }}</p>
    </div>
    <LibraryDrawer v-if="isLibraryOpen" @close="isLibraryOpen = false" />
    <TrashDrawer v-if="isTrashOpen" @close="isTrashOpen = false" />
  </div>
</template>
