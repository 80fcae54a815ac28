<script setup lang="ts">
import { computed } from 'vue'
import type { Ability } from '@shared/rules/abilities/ability'
import { countersOf } from '@shared/rules/abilities/limits'
import type { AnyFighter } from '@shared/rules/games'
import { rulingOn } from '@shared/rules/typed-line'
import { useCard } from '../../card/card'
import AbilityLine from '../../games/AbilityLine.vue'

const { fighter, abilities } = defineProps<{ fighter: AnyFighter; abilities: Ability[] }>()
const card = useCard()

/** A name with no text and no rules needs no line of its own. */
const isBare = ({ text, status }: Ability): boolean => !text && status === 'shown'
const bare = computed(() => abilities.filter(isBare).map(({ name }) => name))

function correct(): void {
  const adjust = rulingOn(fighter, 'adjust')
  if (adjust) card.open(adjust)
}
</script>

<template>
  <ul v-if="abilities.length > 0" tabindex="0" :aria-label="$t('abilities.of', { who: fighter.name })">
    <AbilityLine
      v-for="ability in abilities.filter((each) => !isBare(each))"
      :key="ability.key"
      :ability="ability"
      :words="fighter.situation.rules.vocabulary"
    >
      <button
        v-for="{ per, left, max } in countersOf(fighter, ability)"
        :key="per"
        class="tag"
        :class="left > 0 ? 'party' : 'harm'"
        :title="$t('uses.correct')"
        @mousedown.prevent
        @click="correct"
      >
        {{ $t('uses.left', { left, max, per: $t(`ability-per.${per}`) }) }}
      </button>
    </AbilityLine>
    <li v-if="bare.length > 0">
      <span class="dim">{{ $t('abilities.by-hand') }}</span> {{ $t('list', { items: bare }) }}
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 6px;
  overflow-y: auto;
}
</style>
