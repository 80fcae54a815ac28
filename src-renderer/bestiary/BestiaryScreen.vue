<script setup lang="ts">
import { FileInput, FolderInput, Plus } from '@lucide/vue'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Pack } from '@shared/bestiary/pack'
import { say } from '@shared/locales/message'
import type { Creature } from '@shared/rules/games'
import { useNavigation } from '../app/navigation'
import { useNotices } from '../app/notices'
import { call } from '../bridge'
import { PANELS } from '../games/panels'
import { newId } from '../ids'
import CharacterForm, { type Draft } from '../party/CharacterForm.vue'
import { OWN_PACK, useBestiary } from './bestiary'
import CreatureList from './CreatureList.vue'
import CreaturePage from './CreaturePage.vue'
import ImportPreview from './ImportPreview.vue'

const [bestiary, notices, navigation] = [useBestiary(), useNotices(), useNavigation()]
const query = ref('')
const found = computed(() => bestiary.search(query.value))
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

const draft = shallowRef<Draft>()

function edit(creature: Creature, id: string): void {
  draft.value = { id, player: false, creature: { ...creature, id } }
}

async function save({ creature }: Draft): Promise<void> {
  await bestiary.keepOwn(creature)
  draft.value = undefined
  query.value = creature.name
}

const preview = shallowRef<Pack | null>(null)
const reading = ref(false)

async function pick(kind: 'files' | 'folder'): Promise<void> {
  notices.show(null)
  reading.value = true
  preview.value = await call('import:pick', kind).finally(() => (reading.value = false))
}

async function keep(imported: Pack): Promise<void> {
  await bestiary.add(imported)
  preview.value = null
  notices.show({
    tone: 'good',
    text: say('import.done', { name: imported.name, n: imported.creatures.length }),
  })
}
</script>

<template>
  <ImportPreview v-if="preview" :pack="preview" :keep="keep" @cancel="preview = null" />
  <div v-else class="columns">
    <div class="column">
      <header class="lead row">
        <input
          v-model="query"
          class="grow"
          type="search"
          :aria-label="$t('bestiary.search')"
          :placeholder="$t('bestiary.search')"
          @keydown="list?.steer"
        />
        <span class="dim" data-testid="creature-count">{{ found.length }}</span>
        <button
          class="icon"
          :title="$t('bestiary.new')"
          @click="edit(PANELS[navigation.system].blankCreature('', ''), newId())"
        >
          <Plus :size="18" />
        </button>
      </header>
      <CreatureList v-if="found.length > 0" ref="list" :creatures="found" />
      <p v-else class="empty">
        {{ $t(bestiary.packs.length > 0 ? 'bestiary.no-match' : 'bestiary.nothing') }}
      </p>
      <footer class="section">
        <p v-for="(fault, index) in bestiary.faults" :key="index" class="harm">{{ $say(fault) }}</p>
        <p class="caption">{{ $t(reading ? 'import.reading' : 'import.title') }}</p>
        <div class="row">
          <button class="button" :disabled="reading" @click="pick('folder')">
            <FolderInput :size="16" />{{ $t('import.folder') }}
          </button>
          <button class="button" :disabled="reading" @click="pick('files')">
            <FileInput :size="16" />{{ $t('import.files') }}
          </button>
        </div>
      </footer>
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
footer {
  border-top: 1px solid var(--line);
  border-bottom: 0;
}
</style>
