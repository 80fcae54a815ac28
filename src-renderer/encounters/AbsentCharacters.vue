<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { isPartys } from '@shared/rules/fight/fighter'
import { useNavigation } from '../core/navigation'
import { useCard } from '../card/card'
import { absentFrom, bringingIn } from './absent'

const [navigation, card] = [useNavigation(), useCard()]

const absent = computed(() => absentFrom(navigation.situation))
const party = computed(() => absent.value.filter(({ player }) => player))
</script>

<template>
  <div v-if="absent.length > 0" class="row wrap">
    <button v-if="party.length > 1" class="button" @click="card.run(bringingIn(party))">
      <Plus :size="15" />{{ $t('add.party') }}
    </button>
    <button
      v-for="each in absent"
      :key="each.id"
      class="button"
      :class="{ party: isPartys(each) }"
      @click="card.run(bringingIn([each]))"
    >
      <Plus :size="15" />{{ each.name }}
    </button>
  </div>
</template>
