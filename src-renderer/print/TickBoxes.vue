<script setup lang="ts">
/** Numbered boxes to cross off. Those above `left` are crossed already. */
defineProps<{ values: number[]; left: number }>()
</script>

<template>
  <span class="boxes">
    <span v-for="value in values" :key="value" :class="{ lost: value > left }">{{ value }}</span>
  </span>
</template>

<style scoped>
.boxes {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5mm;
}
.boxes span {
  min-width: 4.6mm;
  border: 1px solid;
  color: var(--dim);
  font-size: 6.5pt;
  line-height: 4.2mm;
  text-align: center;
}
.lost {
  background: linear-gradient(to top right, #ddd 47%, #000 48% 52%, #ddd 53%);
}
</style>
