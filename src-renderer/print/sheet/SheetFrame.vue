<script setup lang="ts">
defineProps<{ title: string; aside: string; notes?: string }>()
</script>

<!-- One sheet, which begins a page. `fit.ts` sizes its type and the ruled lines that end it. -->
<template>
  <article class="sheet">
    <div class="content">
      <header>
        <h1>{{ title }}</h1>
        <p class="dim">{{ aside }}</p>
      </header>
      <slot />
      <template v-if="notes">
        <h2>{{ $t('encounter.notes') }}</h2>
        <p class="prose">{{ notes }}</p>
      </template>
    </div>
    <div class="ruled">
      <h2 v-if="!notes">{{ $t('encounter.notes') }}</h2>
    </div>
  </article>
</template>

<style scoped>
.sheet + .sheet {
  break-before: page;
}
header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 6mm;
  break-after: avoid;
}
header p {
  flex: none;
  max-width: 40%;
  text-align: right;
}
/* Its lines take no room and their overflow is only ink, so they never begin a page, even if the last is fuller than was foreseen. */
.ruled {
  display: none;
  contain: layout;
}
.ruled > :deep(*) {
  position: relative;
  top: 6mm;
  height: 0;
  margin: 0;
  padding: 0;
  border: 0;
  line-height: 0;
  break-after: auto;
}
.ruled > :deep(hr) {
  box-shadow: 0 0 0 0.5px var(--line);
}
</style>
