<script setup lang="ts">
import { computed } from 'vue'
import { groupBy } from '@shared/lists'
import { textOnly } from '@shared/rules/forecast/text-only'
import { TACTICS, type AnyFighter } from '@shared/rules/games'
import { isVehicle } from '@shared/rules/vehicles/aboard'
import { useNavigation } from '../core/navigation'
import { useTranslation } from '../core/translation'

const SHARED = ['tactic.ground', 'tactic.targets', 'tactic.best', 'tactic.abilities'] as const

const { fighters } = defineProps<{ fighters: AnyFighter[] }>()
const [navigation, { $say }] = [useNavigation(), useTranslation()]

const tactics = computed(() => TACTICS[navigation.system])
const unplayed = computed(() =>
  groupBy(fighters, ({ creature }) => creature.name)
    .map((kind) => ({
      who: kind[0].creature.name,
      what: [...new Set(kind.flatMap(textOnly).map($say))],
    }))
    .filter(({ what }) => what.length > 0),
)
const count = computed(() => unplayed.value.flatMap(({ what }) => what).length)
</script>

<template>
  <details>
    <summary>
      {{ $t('forecast.tactics') }}
      <span v-if="count > 0" class="tag warning">{{ $t('forecast.text-count', { n: count }) }}</span>
    </summary>
    <template v-if="count > 0">
      <p class="warning">{{ $t('forecast.text-only') }}</p>
      <ul>
        <li v-for="{ who, what } in unplayed" :key="who">
          {{ who }}: <span class="dim">{{ what.join(', ') }}</span>
        </li>
      </ul>
    </template>
    <p v-for="key in [...SHARED, ...tactics.stated]" :key="key" class="dim">{{ $t(key) }}</p>
    <p v-if="fighters.some(isVehicle)" class="dim">{{ $t('tactic.vehicles') }}</p>
    <p v-if="tactics.driving && fighters.some(isVehicle)" class="dim">{{ $t(tactics.driving) }}</p>
    <p>{{ $t(tactics.leftOut) }}</p>
  </details>
</template>

<style scoped>
p {
  margin-top: 6px;
}
</style>
