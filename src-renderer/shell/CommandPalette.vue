<script setup lang="ts">
import { computed, ref, useTemplateRef, watch, watchPostEffect } from 'vue'
import { wordsOf } from '@shared/text'
import ModalDialog from '../ui/ModalDialog.vue'
import { useTranslation } from '../core/translation'
import { useCommands, type MenuItem } from '../core/commands'

const emit = defineEmits<{ close: [] }>()
const { $say } = useTranslation()
const commands = useCommands()
const [dialog, list] = [useTemplateRef('dialog'), useTemplateRef('list')]
const [query, place] = [ref(''), ref(0)]
watch(query, () => (place.value = 0))
watchPostEffect(() => list.value?.children[place.value]?.scrollIntoView({ block: 'nearest' }))

/** Every typed word begins some word of the line. */
const found = computed(() => {
  const wanted = wordsOf(query.value)
  const offered = commands.sources.flatMap((source) => source(query.value))
  const fixed = commands.itemsFor(commands.enabled.filter((id) => id !== 'palette'))
  // With nothing typed, what is particular to this moment leads.
  if (wanted.length === 0) return [...offered, ...fixed]

  const matches = (words: string[]): boolean =>
    wanted.every((part) => words.some((word) => word.startsWith(part)))
  /** Highest first: a whole name, a command that starts as typed, part of a name, any line that starts as typed. */
  function rankOf(item: MenuItem, [first]: string[]): number {
    if (item.explains) return -1
    const [name, leads] = [wordsOf(item.name ?? ''), first?.startsWith(wanted[0] ?? '')]
    if (matches(name)) return name.join() === wanted.join() ? 4 : 2
    return leads ? (fixed.includes(item) ? 3 : 1) : 0
  }
  return [...fixed, ...offered]
    .map((item) => ({ item, words: wordsOf($say(item.text)) }))
    .filter(({ words }) => matches(words))
    .map(({ item, words }) => ({ item, rank: rankOf(item, words) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ item }) => item)
})

function moveBy(by: number): void {
  place.value = (place.value + by + found.value.length) % (found.value.length || 1)
}

function pick(item: MenuItem | undefined): unknown {
  if (!item) return undefined
  dialog.value?.close()
  return item.run()
}
</script>

<template>
  <ModalDialog ref="dialog" :label="$t('command.palette')" @close="emit('close')">
    <input
      v-model="query"
      role="combobox"
      aria-expanded="true"
      aria-controls="palette"
      :aria-activedescendant="found.length > 0 ? `palette-${place}` : undefined"
      :aria-label="$t('palette.hint')"
      :placeholder="$t('palette.hint')"
      @keydown.down.prevent="moveBy(1)"
      @keydown.up.prevent="moveBy(-1)"
      @keydown.enter.prevent="pick(found[place])"
    />
    <ul id="palette" ref="list" role="listbox" :aria-label="$t('command.palette')">
      <li
        v-for="(item, index) in found"
        :id="`palette-${index}`"
        :key="index"
        class="row"
        role="option"
        :aria-selected="index === place"
        @click="pick(item)"
      >
        <span class="grow clipped">{{ $say(item.text) }}</span>
        <kbd v-if="item.keys">{{ item.keys }}</kbd>
      </li>
    </ul>
    <p v-if="found.length === 0" class="dim" role="status">{{ $t('palette.nothing') }}</p>
  </ModalDialog>
</template>

<style scoped>
input {
  flex: none;
  width: 580px;
  margin: 10px;
  padding: 8px 12px;
  font-size: 16px;
}
ul {
  width: 600px;
  max-height: 420px;
  overflow-y: auto;
}
li,
p {
  padding: 7px 22px;
  border-left: 3px solid transparent;
}
li {
  cursor: pointer;
}
li:hover,
[aria-selected='true'] {
  background: var(--raised);
}
[aria-selected='true'] {
  border-left-color: var(--brass);
}
</style>
