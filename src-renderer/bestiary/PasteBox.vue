<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { useTranslation } from '../core/translation'
import { useBestiary } from './bestiary'
import { useImporting } from './importing'

const emit = defineEmits<{ close: [] }>()
const [importing, bestiary] = [useImporting(), useBestiary()]
const { $t } = useTranslation()

const box = useTemplateRef('box')
onMounted(() => box.value?.focus())

/** Pasted text has no file name, so its pack gets a numbered name that no other pack has. */
function freeName(n = 1): string {
  const name = $t('import.pasted', { n })
  return bestiary.packs.some((pack) => pack.name === name) ? freeName(n + 1) : name
}
</script>

<template>
  <form @submit.prevent="importing.paste(freeName())">
    <header class="lead row">
      <h2 class="grow">{{ $t('import.paste-title') }}</h2>
      <button type="button" class="button" @click="emit('close')">{{ $t('common.close') }}</button>
      <button class="button primary" :disabled="importing.reading || !importing.pasted.trim()">
        {{ $t('import.read') }}
      </button>
    </header>
    <textarea
      ref="box"
      v-model="importing.pasted"
      :aria-label="$t('import.paste-title')"
      :placeholder="$t('import.paste-hint')"
    />
  </form>
</template>

<style scoped>
textarea {
  flex: 1;
  margin: 12px 16px;
}
</style>
