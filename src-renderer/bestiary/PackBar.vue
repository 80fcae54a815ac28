<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { isSameName } from '@shared/text'
import { keysOf } from '@shared/lists'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import ArmouryLink from '../armoury/ArmouryLink.vue'
import type { MenuItem } from '../core/commands'
import { useNotices } from '../core/notices'
import { usePreferences } from '../core/preferences'
import { call } from '../core/bridge'
import { PANELS } from '../games/panels'
import OfferMenu from '../ui/OfferMenu.vue'
import { useBestiary } from './bestiary'
import type { IndexedPack } from './pack-index'

defineProps<{ books: string[] }>()
/** A pack's file, a game, a book, or nothing for all. */
const source = defineModel<string>({ required: true })
const [bestiary, notices, preferences] = [useBestiary(), useNotices(), usePreferences()]

async function save({ file, name, summaries }: IndexedPack, as: 'json' | 'csv'): Promise<void> {
  const n = as === 'csv' ? summaries.filter(({ threats }) => threats.includes('vehicle')).length : 0
  if (n > 0 && n === summaries.length) throw new Refusal(say('pack.only-vehicles'))
  const [{ language }, abilities] = [preferences, [...bestiary.libraryFor(file)]]
  const saved = await call('packs:export', { file, name, as, language, abilities })
  if (saved) notices.tell(say(as === 'csv' ? 'pack.sheet-saved' : 'file.saved', { file: saved, n }))
}

const discard = ({ file, name }: IndexedPack): Promise<unknown> =>
  bestiary.announceChange(call('packs:trash', { file }), say('pack.trashed', { name }))

const renaming = ref<{ file: string; from: string; to: string }>()
const nameBox = useTemplateRef('nameBox')
watch(nameBox, (box) => box?.select())

async function rename({ file, from, to }: { file: string; from: string; to: string }): Promise<void> {
  const name = to.trim()
  if (!isSameName(name, from)) {
    const holder = await bestiary.fileOf(name)
    if (holder && holder !== file) throw new Refusal(say('pack.name-taken', { name }))
    await bestiary.announceChange(call('packs:rename', { file, name }), say('pack.renamed', { from, name }))
  }
  renaming.value = undefined
}

const shown = computed(() => bestiary.packs.find(({ file }) => file === source.value))

const items = computed((): MenuItem[] => {
  const pack = shown.value
  if (!pack) return []
  return [
    {
      text: say('pack.rename'),
      run: () => (renaming.value = { file: pack.file, from: pack.name, to: pack.name }),
    },
    { text: say('pack.export'), run: () => save(pack, 'json') },
    ...(pack.summaries.length > 0 ? [{ text: say('pack.export-sheet'), run: () => save(pack, 'csv') }] : []),
    { text: say('pack.trash'), run: () => discard(pack) },
  ]
})
</script>

<template>
  <form v-if="renaming" class="row" @submit.prevent="rename(renaming)" @keydown.esc="renaming = undefined">
    <input
      ref="nameBox"
      v-model="renaming.to"
      class="grow"
      required
      pattern=".*\S.*"
      maxlength="120"
      :aria-label="$t('import.name')"
    />
    <button class="button small primary">{{ $t('pack.rename') }}</button>
  </form>
  <div v-else class="row">
    <select v-model="source" class="grow" :aria-label="$t('pack.show')">
      <option value="">{{ $t('pack.all') }}</option>
      <optgroup :label="$t('campaign.game')">
        <option v-for="system in keysOf(PANELS)" :key="system" :value="system">
          {{ $t(`system.${system}`) }}
        </option>
      </optgroup>
      <optgroup :label="$t('pack.menu')">
        <option v-for="pack in bestiary.packs" :key="pack.file" :value="pack.file">
          {{ bestiary.titleOf(pack) }}
        </option>
      </optgroup>
      <optgroup v-if="books.length > 0" :label="$t('pack.book')">
        <option v-for="book in books" :key="book" :value="book">{{ book }}</option>
      </optgroup>
    </select>
    <OfferMenu v-if="items.length > 0" :label="$t('pack.menu')" :items="items" />
  </div>
  <p v-if="shown?.itemCount">
    <ArmouryLink :pack="shown.name">{{ $t('armoury.count', { n: shown.itemCount }) }}</ArmouryLink>
  </p>
</template>
