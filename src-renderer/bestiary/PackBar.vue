<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { csvOf } from '@shared/bestiary/export/csv'
import { keysOf } from '@shared/lists'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { useNotices } from '../app/notices'
import { usePreferences } from '../app/preferences'
import { call } from '../bridge'
import { PANELS } from '../games/panels'
import OfferMenu, { type MenuItem } from '../ui/OfferMenu.vue'
import { useBestiary } from './bestiary'

/** A pack's file, a game, or nothing for all. */
const shelf = defineModel<string>({ required: true })
const [bestiary, notices, preferences] = [useBestiary(), useNotices(), usePreferences()]

async function save(name: string): Promise<void> {
  const file = await call('json:save', { name, value: await bestiary.read(name) })
  if (file) notices.show({ tone: 'good', text: say('file.saved', { file }) })
}

async function saveSheet(name: string): Promise<void> {
  const { creatures = [] } = (await bestiary.read(name)) ?? {}
  const file = await call('csv:save', { name, text: csvOf(creatures, preferences.language) })
  if (file) notices.show({ tone: 'good', text: say('pack.sheet-saved', { file }) })
}

async function discard(name: string): Promise<void> {
  const pack = await bestiary.put(name, undefined)
  shelf.value = ''
  const remedy = {
    text: say('pack.undo'),
    run: () => bestiary.put(name, pack).then(() => notices.show(null)),
  }
  notices.show({ tone: 'warning', text: say('pack.trashed', { name }), remedy })
}

const renaming = ref<{ from: string; to: string }>()
const nameBox = useTemplateRef('nameBox')
watch(nameBox, (box) => box?.select())

async function rename({ from, to }: { from: string; to: string }): Promise<void> {
  const [name, pack] = [to.trim(), await bestiary.read(from)]
  if (pack && name !== from) {
    if (bestiary.named(name)) throw new Refusal(say('pack.name-taken', { name }))
    // In this order, a failure half way leaves two packs rather than none.
    await bestiary.put(name, { ...pack, name })
    await bestiary.put(from, undefined)
    shelf.value = bestiary.named(name)?.file ?? ''
  }
  renaming.value = undefined
}

const items = computed((): MenuItem[] => {
  const name = bestiary.packs.find(({ file }) => file === shelf.value)?.name
  if (!name) return []
  return [
    { text: say('pack.rename'), run: () => (renaming.value = { from: name, to: name }) },
    { text: say('pack.export'), run: () => save(name) },
    { text: say('pack.export-sheet'), run: () => saveSheet(name) },
    { text: say('pack.trash'), run: () => discard(name) },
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
    <select v-model="shelf" class="grow" :aria-label="$t('pack.show')">
      <option value="">{{ $t('pack.all') }}</option>
      <optgroup :label="$t('campaign.game')">
        <option v-for="system in keysOf(PANELS)" :key="system" :value="system">
          {{ $t(`system.${system}`) }}
        </option>
      </optgroup>
      <optgroup :label="$t('pack.menu')">
        <option v-for="{ file, name } in bestiary.packs" :key="file" :value="file">{{ name }}</option>
      </optgroup>
    </select>
    <OfferMenu v-if="items.length > 0" :label="$t('pack.menu')" :items="items" />
  </div>
</template>
