<script setup lang="ts">
import { computed } from 'vue'
import type { AnyFighter, Creature } from '@shared/rules/games'
import ArmouryPicker from '../../armoury/ArmouryPicker.vue'
import { useCard } from '../../card/card'
import { newId } from '../../core/ids'
import { useTranslation } from '../../core/translation'
import { PANELS } from '../../games/panels'

const { psyker } = defineProps<{ psyker: AnyFighter }>()
const card = useCard()
const { $t } = useTranslation()

const listed = computed(() => PANELS[psyker.creature.system].listedPowers($t, psyker.situation.options))

function restat(creature: Creature): void {
  card.run({ type: 'restat', id: newId(), who: psyker.id, creature })
}
</script>

<template>
  <div class="row wrap">
    <span class="dim">{{ $t('tracker.no-powers') }}</span>
    <ArmouryPicker
      :model-value="psyker.creature"
      kind="power"
      :listed="listed"
      @update:model-value="restat"
    />
  </div>
</template>
