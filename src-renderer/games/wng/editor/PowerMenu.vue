<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { Creature } from '@shared/rules/wng/creature'
import ArmouryPicker from '../../../armoury/ArmouryPicker.vue'
import { useTranslation } from '../../../core/translation'
import { lacksPowers, listedPowers, powerCalled } from '../listed-powers'

const creature = defineModel<Creature>({ required: true })
const { $t } = useTranslation()

const listed = computed(() => listedPowers($t))
</script>

<template>
  <div class="row wrap">
    <button type="button" class="button small" @click="creature.weapons.push(powerCalled(''))">
      <Plus :size="14" />{{ $t('armoury.own-power') }}
    </button>
    <ArmouryPicker v-model="creature" kind="power" :listed="listed" />
    <span v-if="lacksPowers(creature)" class="dim">{{ $t('wng-psychic.none-yet') }}</span>
  </div>
</template>
