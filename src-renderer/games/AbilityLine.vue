<script setup lang="ts">
import { computed } from 'vue'
import { isApplied, type Ability, type Status } from '@shared/rules/abilities/ability'
import { sayAbility } from '@shared/rules/abilities/describe'
import type { Words } from '@shared/rules/abilities/vocabulary'
import type { AnyGame } from '@shared/rules/games'
import RuleLink from '../ui/RuleLink.vue'

const TONES: Partial<Record<Status, string>> = { played: 'good', prompted: 'warning' }

/** `full` adds what Muster does to the ability's own text. The slot is for its counters. */
const { ability, words, full } = defineProps<{ ability: Ability; words: Words<AnyGame>; full?: boolean }>()

const does = computed(() =>
  isApplied(ability) && (full || !ability.text) ? sayAbility(ability, words) : undefined,
)
</script>

<template>
  <li>
    <RuleLink :rule="ability.page"><b>{{ $say(ability.name) }}</b></RuleLink>
    <span v-if="ability.kind" class="tag">{{ $say(ability.kind) }}</span>
    <span v-if="ability.off" class="tag">{{ $t('abilities.off') }}</span>
    <span
      v-else
      class="tag"
      :class="TONES[ability.status]"
      :title="$t(`ability-status-help.${ability.status}`)"
    >
      {{ $t(`ability-status.${ability.status}`) }}
    </span>
    <slot />
    <span v-if="ability.text" class="text">{{ ability.text }}</span>
    <span v-if="does" class="dim" :class="{ does: ability.text }">{{ $say(does) }}</span>
  </li>
</template>

<style scoped>
li > :not(:last-child),
:slotted(*) {
  margin-right: 5px;
}
.text {
  color: color-mix(in srgb, var(--text) 65%, var(--dim));
}
.does {
  display: block;
  margin-top: 2px;
  padding-left: 8px;
  border-left: 2px solid var(--line);
}
</style>
