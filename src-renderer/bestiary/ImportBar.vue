<script setup lang="ts">
import { useBestiary } from './bestiary'
import { useImporting } from './importing'

const emit = defineEmits<{ paste: [] }>()
const [bestiary, importing] = [useBestiary(), useImporting()]
</script>

<template>
  <footer class="section">
    <p v-for="(fault, index) in bestiary.faults" :key="index" class="harm">{{ $say(fault) }}</p>
    <p class="caption">{{ $t(importing.reading ? 'import.reading' : 'import.title') }}</p>
    <div v-if="importing.reading" class="row">
      <progress class="grow" :aria-label="$t('import.reading')" />
      <button class="button" @click="importing.cancel">{{ $t('card.cancel') }}</button>
    </div>
    <div v-else class="row wrap">
      <button class="button" @click="importing.pick('folder')">{{ $t('import.folder') }}</button>
      <button class="button" @click="importing.pick('files')">{{ $t('import.files') }}</button>
      <button class="button" @click="emit('paste')">{{ $t('import.paste') }}</button>
    </div>
  </footer>
</template>

<style scoped>
footer {
  border-top: 1px solid var(--line);
  border-bottom: 0;
}
</style>
