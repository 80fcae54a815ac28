<script setup lang="ts">
import { computed, ref } from 'vue'
import { keysOf } from '@shared/lists'
import { say } from '@shared/locales/message'
import { GROUP_OPTIONS } from '@shared/rules/abilities/groups'
import { PERIODS } from '@shared/rules/abilities/limits'
import type { Rule } from '@shared/rules/abilities/schema'
import AmountField from './AmountField.vue'
import ChoiceSelect from './ChoiceSelect.vue'
import type { RulePlace } from './choices'
import CostFields from './CostFields.vue'
import { changed } from './list'
import RemoveButton from './RemoveButton.vue'

/** A rule's cost, limit and aura: the rows of those that it has, then one line that adds the others. */
const { place } = defineProps<{ path: string; place: RulePlace; noAura?: boolean }>()
const rule = defineModel<Rule>({ required: true })

const PERIOD_CHOICES = keysOf(PERIODS).map((value) => ({ value, text: say(`ability-per.${value}`) }))

const unfolded = ref(false)
const isActive = computed(() => !place.words.triggers[place.on]?.passive)
const set = (fields: Partial<Rule>): unknown => (rule.value = changed(rule.value, fields))
</script>

<template>
  <template v-if="rule.cost || rule.optional || (unfolded && isActive)">
    <span>{{ $t('ability-editor.cost') }}</span>
    <div class="phrase">
      <CostFields
        :model-value="rule.cost"
        :path="`${path}.cost`"
        :scope="place"
        @update:model-value="set({ cost: $event })"
      />
      <label v-if="!rule.cost || rule.optional" class="toggle">
        <input
          type="checkbox"
          :checked="rule.optional"
          @change="set({ optional: !rule.optional || undefined })"
        />
        {{ $t('ability-editor.optional') }}
      </label>
    </div>
  </template>
  <template v-if="rule.limit || (unfolded && isActive)">
    <span>{{ $t('ability-editor.limit') }}</span>
    <div class="phrase">
      <AmountField
        v-if="rule.limit"
        :model-value="rule.limit.uses"
        :name="`${path}.limit.uses`"
        :label="$t('ability-editor.uses')"
        :place="place"
        @update:model-value="set({ limit: { ...rule.limit, uses: $event } })"
      />
      <ChoiceSelect
        :label="$t(rule.limit ? 'ability-editor.per' : 'ability-editor.add-limit')"
        :choices="PERIOD_CHOICES"
        :value="rule.limit?.per"
        @pick="set({ limit: { uses: 1, ...rule.limit, per: $event } })"
      />
      <RemoveButton v-if="rule.limit" :what="$t('ability-editor.limit')" @click="set({ limit: undefined })" />
    </div>
  </template>
  <template v-if="rule.for || (unfolded && !noAura)">
    <span>{{ $t('ability-editor.for') }}</span>
    <div class="phrase">
      <ChoiceSelect
        :label="$t(rule.for ? 'ability-editor.aura' : 'ability-editor.add-aura')"
        :choices="GROUP_OPTIONS"
        :value="rule.for"
        @pick="set({ for: $event })"
      />
      <RemoveButton
        v-if="rule.for"
        :what="$t('ability-editor.aura')"
        @click="set({ for: undefined, within: undefined })"
      />
      <span v-if="rule.within !== undefined" class="labelled">
        <span class="dim" aria-hidden="true">{{ $t('ability.within') }}</span>
        <AmountField
          :model-value="rule.within"
          :name="`${path}.within`"
          :label="$t('ability.within')"
          :place="place"
          @update:model-value="set({ within: $event })"
        />
        <RemoveButton :what="$t('ability.within')" @click="set({ within: undefined })" />
      </span>
      <button v-else-if="rule.for" type="button" class="more" @click="set({ within: 10 })">
        + {{ $t('ability.within') }}
      </button>
    </div>
  </template>
  <button
    v-if="isActive || !noAura"
    type="button"
    class="more unfold"
    :aria-expanded="unfolded"
    @click="unfolded = !unfolded"
  >
    {{ $t(unfolded ? 'ability-editor.fewer' : isActive ? 'ability-editor.terms' : 'ability-editor.aura') }}
  </button>
</template>

<style scoped>
.unfold {
  grid-column: 1 / -1;
  justify-self: start;
  text-decoration: underline dotted;
  text-underline-offset: 3px;
}
</style>
