<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { OWN_PACK, type Problem } from '@shared/bestiary/pack'
import { groupBy } from '@shared/lists'
import type { Creature } from '@shared/rules/games'
import ArmouryLink from '../armoury/ArmouryLink.vue'
import ItemBrowser from '../armoury/ItemBrowser.vue'
import type { SavedForm } from '../editor/drafts'
import CharacterForm from '../party/CharacterForm.vue'
import AbilityShares from './AbilityShares.vue'
import { useBestiary } from './bestiary'
import ColumnMapping from './ColumnMapping.vue'
import CreatureList from './CreatureList.vue'
import CreaturePage from './CreaturePage.vue'
import { useImporting, type LoadedPreview } from './importing'
import { sayContents } from './preview/contents'
import PageChoice from './preview/PageChoice.vue'
import SourcePages from './preview/SourcePages.vue'
import ProblemGroup from './ProblemGroup.vue'
import UpdateChoice from './UpdateChoice.vue'

const { draft, keep } = defineProps<{
  draft: LoadedPreview
  keep: (name: string, keepEdits: boolean, file?: string) => Promise<void>
}>()

const [bestiary, importing] = [useBestiary(), useImporting()]
const [name, keepEdits, busy] = [ref(draft.name), ref(true), ref(false)]
const namesakes = computed(() => bestiary.named(name.value.trim()))
const picked = ref<string>()
/** The pack that would be updated. */
const old = computed(() => namesakes.value.find(({ file }) => file === picked.value) ?? namesakes.value[0])

/** The creatures of that pack. Everything in Homebrew counts as edited by the GM. */
const held = computed(() =>
  old.value?.name === OWN_PACK
    ? old.value.summaries.map((each) => ({ ...each, edited: true }))
    : old.value?.summaries,
)

const kindOf = ({ severity, reason }: Problem): string => `${severity} ${reason.key}`
/** Main sends errors first, so their groups come first too. */
const groups = computed(() => groupBy(draft.problems, kindOf))

const hasOnlyItems = computed(() => draft.summaries.length === 0 && draft.items.length > 0)
const isEmpty = computed(() => draft.summaries.length + draft.libraryCount + draft.items.length === 0)

const list = useTemplateRef('list')
const shown = computed(() => list.value?.current && draft.entry(list.value.current))

/** Where in a PDF the creature that is shown, or being corrected, was found. */
const source = computed(() => {
  const wanted = importing.correction?.id ?? shown.value?.creature.id
  return draft.pdfs
    .flatMap(({ file, creatures }) => creatures.map(([id, pages]) => ({ id, file, pages })))
    .find(({ id }) => id === wanted)
})

const correctButton = useTemplateRef('correctButton')

function startCorrection(creature: Creature): void {
  importing.correction = { id: creature.id, player: false, creature }
}

/** Without a form, it is cancelled. */
async function endCorrection(form?: SavedForm): Promise<void> {
  const id = importing.correction?.id
  if (form) await importing.correct(form)
  else importing.correction = undefined
  await nextTick()
  // A new name moves the creature in the list.
  list.value?.moveTo(draft.summaries.findIndex((each) => each.id === id))
  correctButton.value?.focus()
}

async function submit(): Promise<void> {
  busy.value = true
  await keep(name.value.trim(), keepEdits.value, old.value?.file).finally(() => (busy.value = false))
}
</script>

<template>
  <div class="columns" :class="{ paged: source, correcting: importing.correction }">
    <ItemBrowser v-if="hasOnlyItems" class="items" :items="draft.items" />
    <div v-else v-show="!importing.correction" class="column">
      <header class="lead row">
        <h2 class="caption">{{ $t('import.preview', { what: sayContents(draft.summaries) }) }}</h2>
      </header>
      <CreatureList ref="list" :creatures="draft.summaries" />
    </div>
    <CharacterForm
      v-if="importing.correction"
      :key="importing.correction.id"
      v-model="importing.correction"
      class="column"
      outside-party
      in-bestiary
      @save="endCorrection"
      @cancel="endCorrection()"
    />
    <CreaturePage v-else-if="shown" class="column" :entry="shown" :pack="name">
      <button
        ref="correctButton"
        class="button small"
        :disabled="busy || importing.reading"
        @click="startCorrection(shown.creature)"
      >
        {{ $t('import.correct') }}
      </button>
    </CreaturePage>
    <div v-else-if="!hasOnlyItems" />
    <SourcePages v-if="source" :key="source.file" class="column" :file="source.file" :pages="source.pages" />
    <form v-show="!importing.correction" class="column right" @submit.prevent="submit">
      <div class="section">
        <label class="field">{{ $t('import.name') }}<input v-model="name" maxlength="120" /></label>
        <label v-if="namesakes.length > 1 && !busy" class="field">
          {{ $t('pack.which-to-update') }}
          <select :value="old?.file" @change="picked = ($event.target as HTMLSelectElement).value">
            <option v-for="{ file } in namesakes" :key="file" :value="file">{{ file }}</option>
          </select>
        </label>
        <UpdateChoice v-if="held && !busy" v-model="keepEdits" :old="held" :fresh="draft.summaries" />
        <p v-if="old?.itemCount && old.name !== OWN_PACK && !busy" class="warning">
          {{ $t('armoury.replaces', { old: old.itemCount, fresh: draft.items.length }) }}
        </p>
        <p v-if="draft.items.length > 0">
          <ArmouryLink :items="draft.items">{{ $t('armoury.count', { n: draft.items.length }) }}</ArmouryLink>
        </p>
        <p v-if="draft.libraryCount > 0">{{ $t('library.imported', { n: draft.libraryCount }) }}</p>
        <p v-if="draft.problems[0]?.severity === 'error'" class="harm">{{ $t('import.left-out') }}</p>
        <div class="row">
          <button
            class="button primary grow"
            :disabled="busy || importing.reading || !name.trim() || isEmpty"
          >
            {{ $t(busy ? 'import.storing' : old ? 'import.update' : 'import.keep') }}
          </button>
          <button type="button" class="button" :disabled="busy" @click="importing.close">
            {{ $t('card.cancel') }}
          </button>
        </div>
        <progress v-if="importing.reading" :value="importing.progress" :aria-label="$t('import.reading')" />
      </div>
      <div class="scrolls problems">
        <PageChoice
          v-for="(pdf, index) in draft.pdfs"
          :key="pdf.file"
          :pdf="pdf"
          :disabled="importing.reading"
          @choose="importing.readAgain({ pdfs: draft.pdfs.with(index, { ...pdf, chosen: $event }) })"
        />
        <ColumnMapping
          v-for="(layout, index) in draft.layouts"
          :key="index"
          :layout="layout"
          :disabled="importing.reading"
          @correct="importing.readAgain({ layouts: draft.layouts.with(index, $event) })"
        />
        <AbilityShares :counts="draft.abilities" />
        <h3 class="caption">{{ $t('import.problems', { n: draft.problemCount }) }}</h3>
        <ProblemGroup v-for="group in groups" :key="kindOf(group[0])" :problems="group" />
        <p v-if="draft.problemCount > draft.problems.length" class="dim">
          {{ $t('import.more', { n: draft.problemCount - draft.problems.length }) }}
        </p>
      </div>
    </form>
  </div>
</template>

<style scoped>
.paged {
  --left-column: clamp(150px, 18vw, 280px);
  --right-column: clamp(210px, 20vw, 340px);
  grid-template-columns: var(--left-column) minmax(0, 4fr) minmax(0, 3fr) auto;
}
.paged :deep(article) {
  padding-inline: 12px;
}
.correcting {
  grid-template-columns: minmax(0, 1fr);
}
.paged.correcting {
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
}
.items {
  grid-column: span 2;
  border-right: 1px solid var(--line);
}
progress {
  width: 100%;
}
.field select {
  width: 100%;
  text-overflow: ellipsis;
}
.problems {
  padding: 11px 16px;
}
.problems p {
  margin-top: 8px;
}
</style>
