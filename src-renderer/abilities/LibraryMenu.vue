<script setup lang="ts">
import { computed } from 'vue'
import type { LibraryAbility } from '@shared/bestiary/library'
import { byName } from '@shared/bestiary/search'
import OfferMenu from '../ui/OfferMenu.vue'
import { useAbilityForm } from './form'

/** Offers the library's abilities. The name is all that a creature needs, to get the rules. */
const emit = defineEmits<{ pick: [ability: LibraryAbility] }>()

const form = useAbilityForm()
const items = computed(() =>
  form.stock.toSorted(byName).map((each) => ({ text: each.name, run: () => emit('pick', each) })),
)
</script>

<template>
  <OfferMenu v-if="items.length > 0" :label="$t('library.add')" :items="items" />
</template>
