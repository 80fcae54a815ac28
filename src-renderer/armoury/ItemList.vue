<script setup lang="ts">
import { sayProfile } from '../games/item-text'
import VirtualList from '../ui/VirtualList.vue'
import type { SourcedItem } from './armoury'
import { sayItemName, saySource } from './labels'

/** A row's id is the list's, with a hyphen and the row's index. */
defineProps<{ id: string; items: SourcedItem[] }>()
const place = defineModel<number>({ required: true })
const emit = defineEmits<{ pick: [] }>()
</script>

<template>
  <VirtualList
    :id="id"
    v-slot="{ item }"
    :items="items"
    :place="place"
    :aria-label="$t('armoury.title')"
    :row-of="
      (each, index) => ({
        id: `${id}-${index}`,
        'aria-label': $say(sayItemName(each)),
        onMousedown: (event) => event.preventDefault(),
        onClick: () => (place = index),
        onDblclick: () => emit('pick'),
      })
    "
  >
    <div class="grow lines">
      <b class="clipped">{{ $say(sayItemName(item)) }}</b>
      <small class="dim clipped">{{ $say(saySource(item)) }}</small>
      <small class="dim clipped profile">{{ $say(sayProfile(item)) }}</small>
    </div>
  </VirtualList>
</template>

<style scoped>
.lines {
  display: grid;
  grid-template-columns: minmax(0, 1fr) fit-content(35%);
  align-items: baseline;
  column-gap: 8px;
  line-height: 1.2;
}
small {
  font-size: 12px;
}
.profile {
  grid-column: 1 / -1;
}
</style>
