<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { PSYKER_KINDS, type Creature } from '@shared/rules/d100/creature'
import type { Options } from '@shared/rules/d100/options'
import { isPower } from '@shared/rules/d100/psychic/power'
import ArmouryPicker from '../../../armoury/ArmouryPicker.vue'
import { useTranslation } from '../../../core/translation'
import { listedPowers, powerCalled } from '../listed-powers'

const { options } = defineProps<{ options: Options }>()
const creature = defineModel<Creature>({ required: true })
const { $t } = useTranslation()

const hasPowers = computed(() => creature.value.weapons.some(isPower))
const listed = computed(() => listedPowers($t, options))
</script>

<template>
  <div v-if="creature.psyRating > 0 || hasPowers" class="row fields">
    <button type="button" class="button small" @click="creature.weapons.push(powerCalled(''))">
      <Plus :size="14" />{{ $t('armoury.own-power') }}
    </button>
    <ArmouryPicker v-model="creature" kind="power" :listed="listed" />
    <label class="field">
      {{ $t('trait.psyker') }}
      <select v-model="creature.psyker">
        <option :value="undefined">{{ $t('psy-editor.usual-kind') }}</option>
        <option v-for="id in PSYKER_KINDS" :key="id" :value="id">{{ $t(`psy-kind.${id}`) }}</option>
      </select>
    </label>
    <p v-if="!hasPowers" class="dim">{{ $t('import.no-powers') }}</p>
  </div>
</template>
