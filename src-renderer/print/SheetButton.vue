<script setup lang="ts">
import { Printer } from '@lucide/vue'
import PrintPanel from './PrintPanel.vue'
import { usePrinting } from './printing'

const printing = usePrinting()
</script>

<template>
  <button class="button" :title="$t('print.title')" aria-haspopup="dialog" @click="printing.open()">
    <Printer :size="17" /><span>{{ $t('print.title') }}</span>
  </button>
  <PrintPanel v-if="printing.isOpen" />
</template>

<style scoped src="./bar-button.css" />
