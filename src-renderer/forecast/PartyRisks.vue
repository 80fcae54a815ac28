<script setup lang="ts">
import type { Tally } from '@shared/rules/forecast/tally'
import type { AnyFighter } from '@shared/rules/games'
import { sayChance } from './chances'

const { tally } = defineProps<{ tally: Tally; party: AnyFighter[] }>()

const share = (times = 0): number => times / tally.fights
</script>

<template>
  <table>
    <thead class="dim">
      <tr>
        <th scope="col">{{ $t('common.who') }}</th>
        <th scope="col">{{ $t('forecast.down') }}</th>
        <th scope="col">{{ $t('forecast.dies') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ id, name, player } in party" :key="id">
        <th scope="row" class="clipped" :class="{ party: player }" :title="name">{{ name }}</th>
        <td>{{ $say(sayChance(share(tally.downed[id]))) }}</td>
        <td :class="{ harm: share(tally.dead[id]) >= 0.1 }">{{ $say(sayChance(share(tally.dead[id]))) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
}
thead {
  font-size: 13px;
}
th {
  font-weight: 400;
}
th:first-child {
  width: 100%;
  max-width: 0;
  text-align: left;
}
tr > :not(:first-child) {
  padding-left: 12px;
  text-align: right;
  white-space: nowrap;
}
</style>
