<script setup lang="ts">
import { countTo } from '@shared/lists'
import { say } from '@shared/locales/message'
import { surroundingsOf } from '@shared/rules/d100/attack/surroundings'
import type { D100Situation } from '@shared/rules/d100/game'
import { cohesionOf, isInSquadMode, squadOf } from '@shared/rules/d100/squad/pool'
import TickBoxes from '../../../print/sheet/TickBoxes.vue'

const { situation, blank } = defineProps<{ situation: D100Situation; blank: boolean }>()

const { value, max } = cohesionOf(situation)
const left = blank ? max : value
const squad = squadOf(situation)
const surroundings = surroundingsOf({ situation }).map((id) => say(`surroundings.${id}`))
</script>

<template>
  <p v-if="squad[0]">
    <b>{{ $t('sheet.cohesion', { value: left, max }) }}</b>
    <TickBoxes :values="countTo(max).reverse()" :left="left" />
    <span><b>{{ $t('squad.leader') }}:</b> {{ squad[0].name }}</span>
  </p>
  <p v-if="squad.length > 0">
    <b>{{ $t('condition.squad-mode') }}:</b>
    <span v-for="marine in squad" :key="marine.id"
      ><i>{{ isInSquadMode(marine) ? '×' : '' }}</i> {{ marine.name }}</span
    >
  </p>
  <p v-if="surroundings.length > 0">
    {{ $t('status.gains', { who: say('attack.surroundings'), what: surroundings }) }}
  </p>
</template>

<style scoped>
p {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 1mm 3mm;
  margin-top: 1.5mm;
}
i {
  display: inline-block;
  width: 3mm;
  height: 3mm;
  border: 0.5px solid;
  font: bold 3mm/0.9 var(--body);
  text-align: center;
  vertical-align: middle;
}
</style>
