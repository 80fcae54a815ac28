<script setup lang="ts">
import type { SheetJob } from '@shared/channels/sheets'
import { usePreview } from './preview'
import PreviewPage from './PreviewPage.vue'

const { job } = defineProps<{ job: SheetJob }>()
const { pdf, stale, failure } = usePreview(() => job)
</script>

<template>
  <section :aria-label="$t('print.preview')" :aria-busy="stale" tabindex="0">
    <p v-if="failure" class="harm" role="alert">{{ $say(failure) }}</p>
    <p v-else class="dim" role="status">
      {{ stale ? $t('print.drawing') : $t('print.pages', { n: pdf?.numPages ?? 0, paper: job.paper }) }}
    </p>
    <template v-if="pdf">
      <PreviewPage v-for="n in pdf.numPages" :key="n" :pdf="pdf" :number="n" :class="job.paper" />
    </template>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 840px);
  align-content: start;
  justify-content: center;
  gap: 12px;
  overflow-y: auto;
  padding: 14px 24px 24px;
}
.A4 {
  aspect-ratio: 210 / 297;
}
.Letter {
  aspect-ratio: 8.5 / 11;
}
[aria-busy='true'] canvas {
  opacity: 0.5;
}
</style>
