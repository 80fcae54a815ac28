<script setup lang="ts">
import { computed } from 'vue'
import { keysOf } from '@shared/lists'
import { say } from '@shared/locales/message'
import { useNotices } from '../app/notices'
import { call } from '../bridge'
import { PANELS } from '../games/panels'
import OfferMenu, { type MenuItem } from '../ui/OfferMenu.vue'
import { useBestiary } from './bestiary'

/** A pack's file, a game, or nothing for all. */
const shelf = defineModel<string>({ required: true })
const [bestiary, notices] = [useBestiary(), useNotices()]

async function save(name: string): Promise<void> {
  const file = await call('json:save', { name, value: await bestiary.read(name) })
  if (file) notices.show({ tone: 'good', text: say('file.saved', { file }) })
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

const items = computed((): MenuItem[] => {
  const name = bestiary.packs.find(({ file }) => file === shelf.value)?.name
  if (!name) return []
  return [
    { text: say('pack.export'), run: () => save(name) },
    { text: say('pack.trash'), run: () => discard(name) },
  ]
})
</script>

<template>
  <div class="row">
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

<style scoped>
div {
  padding: 8px 12px;
  border-bottom: 1px solid var(--line);
}
select {
  border-color: var(--line);
}
</style>
