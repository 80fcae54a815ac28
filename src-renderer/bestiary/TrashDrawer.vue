<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { TrashId, TrashItem } from '@shared/channels/bestiary'
import { say } from '@shared/locales/message'
import { call } from '../core/bridge'
import SideDrawer from '../ui/SideDrawer.vue'
import { useBestiary } from './bestiary'
import { sayCounts } from './preview/contents'

const bestiary = useBestiary()
const items = shallowRef<TrashItem[]>()

async function load(): Promise<void> {
  items.value = await call('pack-trash:list', undefined)
}
watch(() => bestiary.lastChange, load, { immediate: true })

const idOf = ({ kind, file }: TrashItem): TrashId => ({ kind, file })
const nameOf = (item: TrashItem): string => (item.kind === 'pack' ? item.pack : item.firstName)

async function restore(item: TrashItem): Promise<void> {
  const done = say('pack-trash.restored', { name: nameOf(item) })
  if (!(await bestiary.announceChange(call('pack-trash:restore', idOf(item)), done))) await load()
}

async function empty(shown: TrashItem[]): Promise<void> {
  if (!(await bestiary.announceChange(call('pack-trash:empty', shown.map(idOf)), say('pack-trash.emptied'))))
    await load()
}
</script>

<template>
  <SideDrawer :title="$t('pack-trash.title')" style="--drawer: 440px">
    <p v-if="!items" class="dim">{{ $t('import.reading') }}</p>
    <p v-else-if="items.length === 0" class="dim">{{ $t('pack-trash.nothing') }}</p>
    <template v-else>
      <div class="row summary">
        <!-- On the left, away from Close and Put back. -->
        <button class="button small" @click="empty(items)">{{ $t('pack-trash.empty') }}</button>
        <p class="dim">{{ $t('pack-trash.count', { n: items.length }) }}</p>
      </div>
      <ul>
        <li v-for="item in items" :key="item.file" class="row" :aria-label="nameOf(item)">
          <div class="grow">
            <p class="clipped">
              <b>{{ nameOf(item) }}</b>
            </p>
            <p class="dim">
              {{
                $t(`pack-trash.${item.kind}`, {
                  pack: item.pack,
                  what: sayCounts(item.creatureCount, item.vehicleCount),
                })
              }}
            </p>
            <p v-if="item.itemCount > 0" class="dim">{{ $t('armoury.count', { n: item.itemCount }) }}</p>
            <p class="dim">{{ $t('campaign.moment', { at: item.at }) }}</p>
          </div>
          <button class="button small" @click="restore(item)">{{ $t('pack-trash.restore') }}</button>
        </li>
      </ul>
    </template>
  </SideDrawer>
</template>

<style scoped>
.summary {
  padding-bottom: 10px;
}
li {
  padding: 7px 0;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
</style>
