<script setup lang="ts">
import { LIMITS } from '@shared/limits'
import { SIDES } from '@shared/rules/fight/scene'
import { useNavigation } from '../core/navigation'
import { PANELS } from '../games/panels'
import type { AddOptions } from './add-form'

const options = defineModel<AddOptions>({ required: true })
const { group, isNamed } = PANELS[useNavigation().system]
</script>

<template>
  <div class="row wrap">
    <label class="row dim">
      {{ $t('add.count') }}
      <input v-model.number="options.count" type="number" required min="1" :max="LIMITS.combatants" />
    </label>
    <label class="toggle"><input v-model="options.grouped" type="checkbox" />{{ $t(group.toggle) }}</label>
    <input
      v-if="options.grouped"
      v-model.number="options.groupSize"
      type="number"
      required
      min="1"
      :max="LIMITS.magnitude"
      :aria-label="$t(group.size)"
    />
    <select v-model="options.side" :aria-label="$t('side.title')">
      <option v-for="side in SIDES" :key="side" :value="side">
        {{ $t(side === 'party' ? 'side.allies' : `side.${side}`) }}
      </option>
    </select>
    <label v-if="isNamed && !options.grouped" class="toggle" :title="$t('add.named-help')">
      <input v-model="options.named" type="checkbox" />{{ $t('add.named') }}
    </label>
    <label class="toggle"><input v-model="options.hidden" type="checkbox" />{{ $t('tracker.hidden') }}</label>
    <label class="row dim">
      {{ $t('add.arrives') }}
      <input v-model.number="options.arrives" type="number" min="1" max="999" placeholder="–" />
    </label>
  </div>
</template>
