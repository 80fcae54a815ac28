<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Pack } from '@shared/bestiary/pack'
import type { Creature } from '@shared/rules/games'
import { useNavigation } from '../app/navigation'
import { PANELS } from '../games/panels'
import { newId } from '../ids'
import CharacterForm, { type Draft } from '../party/CharacterForm.vue'
import { OWN_PACK, useBestiary } from './bestiary'
import CreatureList from './CreatureList.vue'
import CreaturePage from './CreaturePage.vue'
import { useFilters } from './filters'
import ImportBar from './ImportBar.vue'
import { useImporting } from './importing'
import ImportPreview from './ImportPreview.vue'
import PackBar from './PackBar.vue'
import PasteBox from './PasteBox.vue'

const [bestiary, importing, navigation] = [useBestiary(), useImporting(), useNavigation()]
const filters = useFilters()
const pasting = ref(false)
watch(
  () => importing.preview,
  (preview) => preview && (filters.shelf = ''),
)
const list = useTemplateRef('list')
const pack = computed(() => bestiary.packs.find(({ file }) => file === list.value?.current?.pack))

const shown = shallowRef<Creature>()
watch(
  () => list.value?.current,
  async (summary) => {
    const creature = summary && (await bestiary.creature(summary))
    if (summary === list.value?.current) shown.value = creature
  },
)

async function keep(imported: Pack): Promise<void> {
  await importing.keep(imported)
  pasting.value = false
}

const draft = shallowRef<Draft>()

function edit(creature: Creature, id: string): void {
  draft.value = { id, player: false, creature: { ...creature, id } }
}

async function save({ creature }: Draft): Promise<void> {
  await bestiary.keepOwn(creature)
  draft.value = undefined
  filters.shelf = ''
  filters.query = creature.name
}
</script>

<template>
  <ImportPreview
    v-if="importing.preview"
    :key="importing.preview.pack.name"
    v-bind="importing.preview"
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
          @keydown="list?.steer"
        />
        <span class="dim" data-testid="creature-count">{{ filters.found.length }}</span>
        <button
          class="icon"
          :title="$t('bestiary.new')"
          @click="edit(PANELS[navigation.system].blankCreature('', ''), newId())"
        >
          <Plus :size="18" />
        </button>
      </header>
      <div v-if="bestiary.packs.length > 0" class="filters">
        <PackBar v-model="filters.shelf" />
        <div class="row">
          <select v-model="filters.faction" class="grow" :aria-label="$t('pack.faction')">
            <option value="">{{ $t('pack.any-faction') }}</option>
            <option v-for="each in filters.factions" :key="each" :value="each">{{ each }}</option>
          </select>
          <select v-model="filters.threat" class="grow" :aria-label="$t('import.column.threat')">
            <option value="">{{ $t('pack.any-threat') }}</option>
            <option v-for="each in filters.threats" :key="each" :value="each">
              {{ $t(each === 'single' || each === 'horde' ? `pack.${each}` : `wng.class.${each}`) }}
            </option>
          </select>
        </div>
      </div>
      <CreatureList v-if="filters.found.length > 0" ref="list" :creatures="filters.found" />
      <p v-else class="empty">
        {{ $t(bestiary.packs.length > 0 ? 'bestiary.no-match' : 'bestiary.nothing') }}
      </p>
      <ImportBar @paste="pasting = true" />
    </div>
    <CharacterForm
      v-if="draft"
      :key="draft.id"
      class="column"
      :draft="draft"
      nameless
      @save="save"
      @cancel="draft = undefined"
    />
    <PasteBox v-else-if="pasting" class="column" @close="pasting = false" />
    <CreaturePage v-else-if="shown && pack" class="column" :creature="shown" :pack="pack">
      <button class="button small" @click="edit(shown, pack.name === OWN_PACK ? shown.id : newId())">
        {{ $t(pack.name === OWN_PACK ? 'party.edit' : 'bestiary.copy') }}
      </button>
    </CreaturePage>
    <div v-else class="column">
      <p v-if="bestiary.packs.length === 0" class="empty">{{ $t('bestiary.how') }}</p>
    </div>
  </div>
</template>

<style scoped>
.filters {
  display: grid;
  gap: 6px;
  padding: 8px 12px;
  border-bottom: 1px solid var(--line);
}
.filters :deep(select) {
  width: 0;
  border-color: var(--line);
  text-overflow: ellipsis;
}
</style>
