<script setup lang="ts" generic="Item extends { name: string }">
import { computed } from 'vue'
import OfferMenu from '../ui/OfferMenu.vue'

const { stock } = defineProps<{ label: string; stock: Item[] }>()
const emit = defineEmits<{ pick: [item: Item] }>()

// Emits a copy, since the editor mutates the item.
const items = computed(() =>
  stock.map((item) => ({ text: item.name, run: () => emit('pick', structuredClone(item)) })),
)
</script>

<template>
  <OfferMenu :label="label" :items="items" />
</template>
