<script setup lang="ts">
import { computed } from 'vue'
import { featureName } from '@shared/rules/d100/catalogue'
import type { Creature } from '@shared/rules/d100/creature'
import { ARMOUR_GRADES, POWER_ARMOURS, type Suit } from '@shared/rules/d100/gear/schema'
import { partsChangedBy, suitNames } from '@shared/rules/d100/gear/suit'
import CountField from '../../../../editor/CountField.vue'
import FoldedFields from './FoldedFields.vue'
import { forceFieldOf } from './force-field'
import ForceFieldFields from './ForceFieldFields.vue'
import { setField, toggled } from './optional'

const creature = defineModel<Creature>({ required: true })

const suit = computed(() => creature.value.suit ?? {})
const summary = computed(() => {
  const field = forceFieldOf(creature.value)
  return [...suitNames(creature.value), ...(field ? [featureName(field.trait)] : [])]
})

function set<Key extends keyof Suit>(key: Key, value: Suit[Key]): void {
  const changed = { ...suit.value }
  setField(changed, key, value)
  setField(creature.value, 'suit', changed)
}

const powered = computed({
  get: () => suit.value.powered ?? '',
  set: (id) => set('powered', id || undefined),
})
const grade = computed({
  get: () => suit.value.craftsmanship ?? '',
  set: (id) => set('craftsmanship', id || undefined),
})
</script>

<template>
  <FoldedFields :label="$t('gear.suit-fields')" :holds="summary">
    <div class="row fields">
      <label class="field">
        {{ $t('powered.full') }}
        <select v-model="powered">
          <option value="">{{ $t('common.none') }}</option>
          <option v-for="id in POWER_ARMOURS" :key="id" :value="id">{{ $t(`powered.${id}`) }}</option>
        </select>
      </label>
      <label class="field">
        {{ $t('gear.armour-craftsmanship') }}
        <select v-model="grade">
          <option value="">{{ $t('gear.common') }}</option>
          <option v-for="id in ARMOUR_GRADES" :key="id" :value="id">{{ $t(`armour-grade.${id}`) }}</option>
        </select>
      </label>
      <label class="field">
        {{ $t('gear.max-agility') }}
        <CountField
          name="suit.maxAgility"
          :model-value="suit.maxAgility ?? null"
          @update:model-value="set('maxAgility', $event || undefined)"
        />
      </label>
    </div>
    <label v-for="part in partsChangedBy(suit)" :key="part" class="toggle">
      <input
        type="checkbox"
        :checked="suit.inProfile?.includes(part)"
        @change="set('inProfile', toggled(suit.inProfile, part))"
      />{{ $t(`gear.holds-${part}`) }}
    </label>
    <ForceFieldFields :model-value="creature" />
  </FoldedFields>
</template>
