<script setup lang="ts">
import { X } from '@lucide/vue'
import { ref, useId } from 'vue'

/** A list that is added to by typing, with commas or Enter between its items. */
defineProps<{
  label: string
  hint: string
  /** One that has `about`, even an empty one, opens to have it rewritten. */
  chips: { text: string; known: boolean; about?: string }[]
  suggestions: string[]
}>()
const emit = defineEmits<{
  add: [text: string]
  remove: [index: number]
  describe: [index: number, text: string | undefined]
}>()

const typed = ref('')
const id = useId()
const opened = ref(-1)

function remove(index: number): void {
  opened.value = -1
  emit('remove', index)
}

function describe({ target }: Event): void {
  emit('describe', opened.value, (target as HTMLTextAreaElement).value || undefined)
}

function add(): void {
  // A comma inside brackets is a part of the name.
  for (const item of typed.value.match(/(?:\([^)]*\)|[^,;])+/g) ?? []) {
    if (item.trim()) emit('add', item.trim())
  }
  typed.value = ''
}
</script>

<template>
  <div class="row wrap">
    <label :for="id" class="dim">{{ label }}</label>
    <span
      v-for="({ text, known, about }, index) in chips"
      :key="index"
      class="tag"
      :class="{ warning: known }"
    >
      <template v-if="about === undefined">{{ text }}</template>
      <button
        v-else
        type="button"
        class="name"
        :aria-expanded="opened === index"
        @click="opened = opened === index ? -1 : index"
      >
        {{ text }}
      </button>
      <button
        type="button"
        class="remove"
        :title="$t('common.delete', { name: text })"
        @click="remove(index)"
      >
        <X :size="13" />
      </button>
    </span>
    <input
      :id="id"
      v-model="typed"
      class="grow"
      :list="`${id}-list`"
      :placeholder="hint"
      @keydown.enter.prevent="add"
      @blur="add"
    />
    <label v-if="chips[opened]" class="field about">
      {{ $t('editor.about', { name: chips[opened]?.text ?? '' }) }}
      <textarea rows="2" :value="chips[opened]?.about" @input="describe" />
    </label>
    <datalist :id="`${id}-list`">
      <option v-for="each in suggestions" :key="each" :value="each" />
    </datalist>
  </div>
</template>

<style scoped>
input {
  min-width: 180px;
}
.name {
  color: inherit;
  font: inherit;
  text-decoration: underline dotted var(--dim);
  text-underline-offset: 3px;
}
.about {
  flex-basis: 100%;
}
.remove {
  display: grid;
  margin-right: -4px;
}
</style>
