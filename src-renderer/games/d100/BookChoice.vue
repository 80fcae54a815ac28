<script setup lang="ts">
import { computed } from 'vue'
import { keysOf } from '@shared/lists'
import { BOOKS, withBook } from '@shared/rules/d100/books'
import type { Options } from '@shared/rules/d100/options'
import RadioList from '../../ui/RadioList.vue'

const options = defineModel<Options>({ required: true })

/** The picked book, if the GM has since changed one of its readings. */
const departedFrom = computed(() => {
  const { book } = options.value
  return book && keysOf(BOOKS[book]).some((name) => BOOKS[book][name] !== options.value[name]) && book
})
</script>

<template>
  <RadioList
    data-testid="book"
    :legend="$t('book.title')"
    :help="$t('book.help')"
    :options="keysOf(BOOKS).map((value) => ({ value, text: $t(`book.${value}`) }))"
    :model-value="options.book ?? ''"
    @update:model-value="$event && (options = withBook(options, $event))"
  />
  <button v-if="departedFrom" type="button" class="button" @click="options = withBook(options, departedFrom)">
    {{ $t('book.restore') }}
  </button>
</template>
