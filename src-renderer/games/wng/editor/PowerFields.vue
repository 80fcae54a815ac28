<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, type WritableComputedRef } from 'vue'
import { placeOfPowers } from '@shared/rules/wng/psychic/effects'
import { BOOSTS, DN_SOURCES, REACHES, type PowerRules } from '@shared/rules/wng/psychic/schema'
import { RULE_SETS } from '@shared/rules/games'
import AmountField from '../../../abilities/sentence/AmountField.vue'
import EffectList from '../../../abilities/sentence/EffectList.vue'
import RemoveButton from '../../../abilities/sentence/RemoveButton.vue'
import RuleList from '../../../abilities/sentence/RuleList.vue'
import IntegerField from '../../../editor/IntegerField.vue'

/** What a power has and a weapon lacks. Each change replaces the rules, since a plain power stores none. */
defineProps<{ path: string }>()
const power = defineModel<PowerRules>({ required: true })

const place = placeOfPowers(RULE_SETS.wng.vocabulary)
const hasRadius = computed(() => power.value.reach === 'blast' || power.value.reach === 'around')

function set(fields: Partial<PowerRules>): void {
  power.value = { ...power.value, ...fields }
}

function field<Key extends keyof PowerRules>(key: Key): WritableComputedRef<PowerRules[Key]> {
  return computed({ get: () => power.value[key], set: (value) => set({ [key]: value }) })
}
const [dnFrom, reach, full, sustained, repeats] = [
  field('dnFrom'),
  field('reach'),
  field('full'),
  field('sustained'),
  field('repeats'),
]
const strainPer = computed({
  get: () => power.value.strain?.per ?? '',
  set: (per) => set({ strain: per ? { shock: power.value.strain?.shock ?? 1, per } : undefined }),
})
</script>

<template>
  <div class="row fields">
    <label class="field">
      {{ $t('wng-psychic.dn-from') }}
      <select v-model="dnFrom">
        <option v-for="id in DN_SOURCES" :key="id" :value="id">{{ $t(`wng-dn-from.${id}`) }}</option>
      </select>
    </label>
    <label class="field">
      {{ $t('wng-psychic.reaches') }}
      <select v-model="reach">
        <option v-for="id in REACHES" :key="id" :value="id">{{ $t(`wng-reach.${id}`) }}</option>
      </select>
    </label>
    <label v-if="hasRadius" class="field">
      {{ $t('wng-psychic.radius') }}
      <IntegerField
        :model-value="power.radius ?? 0"
        :name="`${path}.radius`"
        @update:model-value="set({ radius: $event })"
      />
    </label>
    <label class="toggle"><input v-model="full" type="checkbox" />{{ $t('wng-psychic.is-full') }}</label>
    <label class="toggle"
      ><input v-model="sustained" type="checkbox" />{{ $t('wng-psychic.is-sustained') }}</label
    >
  </div>
  <div v-if="sustained" class="row fields">
    <label class="field">
      {{ $t('wng-psychic.strain-field') }}
      <select v-model="strainPer">
        <option value="">{{ $t('common.none') }}</option>
        <option v-for="per in ['round', 'minute']" :key="per" :value="per">
          {{ $t('wng-psychic.per', { per }) }}
        </option>
      </select>
    </label>
    <AmountField
      v-if="power.strain"
      v-model="power.strain.shock"
      :name="`${path}.strain.shock`"
      :label="$t('wng.shock')"
      :place="place"
    />
    <label class="toggle"
      ><input v-model="repeats" type="checkbox" />{{ $t('wng-psychic.is-repeated') }}</label
    >
  </div>
  <div class="rules">
    <div class="sentence">
      <span>{{ $t('wng-psychic.each-target') }}</span>
      <EffectList
        :model-value="power.effects"
        :path="`${path}.effects`"
        :place="place"
        @update:model-value="set({ effects: $event })"
      >
        <template #rules="given">
          <RuleList
            :model-value="given.rules"
            :path="given.path"
            :scope="place"
            nested
            @update:model-value="given.set"
          />
        </template>
      </EffectList>
    </div>
  </div>
  <div v-for="(entry, index) in power.potency" :key="`${index}/${power.potency.length}`" class="row fields">
    <label class="field">
      {{ $t('rule.wng.psychic-potency') }}
      <select v-model="entry.raises">
        <option v-for="id in BOOSTS" :key="id" :value="id">
          {{ $t(`wng-boost.${id}`, { n: entry.by ?? 1 }) }}
        </option>
      </select>
    </label>
    <label class="field">
      {{ $t('wng-ability.value') }}
      <IntegerField
        :model-value="entry.by ?? 1"
        :name="`${path}.potency.${index}.by`"
        @update:model-value="entry.by = $event"
      />
    </label>
    <label class="field">
      {{ $t('wng.shifts') }}<IntegerField v-model="entry.cost" :name="`${path}.potency.${index}.cost`" />
    </label>
    <label class="toggle"><input v-model="entry.once" type="checkbox" />{{ $t('wng-psychic.once') }}</label>
    <RemoveButton
      :what="$t('rule.wng.psychic-potency')"
      @click="set({ potency: power.potency.toSpliced(index, 1) })"
    />
  </div>
  <div class="row">
    <button
      type="button"
      class="button small"
      @click="set({ potency: [...power.potency, { raises: 'ed', cost: 1 }] })"
    >
      <Plus :size="14" />{{ $t('wng-psychic.add-potency') }}
    </button>
  </div>
</template>
