<script setup lang="ts">
import { watchEffect } from 'vue'
import { readCount } from '@shared/import/fields/values'
import { DERIVED, type Creature, type Derived } from '@shared/rules/wng/creature'
import { derivedFor, FORMULAS } from '@shared/rules/wng/values'
import ParsedField from '../../../editor/ParsedField.vue'

type Typed = number | null | 'derived'

const { tier } = defineProps<{ tier: number }>()
const creature = defineModel<Creature>({ required: true })

// Keeps the stored values of derived fields up to date, for other readers of the file.
watchEffect(() => {
  for (const key of creature.value.derived) creature.value[key] = derivedFor(creature.value, key, tier) ?? 0
})

/** An empty field follows the formula. Only Shock can be a dash. */
function reader(key: Derived): (text: string) => Typed | undefined {
  return (text) =>
    text === '' ? 'derived' : key === 'shock' ? readCount(text) : (readCount(text) ?? undefined)
}

const write = (value: Typed): string => (value === 'derived' ? '' : String(value ?? '–'))

function set(key: Derived, value: Typed): void {
  const others = creature.value.derived.filter((each) => each !== key)
  Object.assign(
    creature.value,
    value === 'derived' ? { derived: [...others, key] } : { derived: others, [key]: value },
  )
}
</script>

<template>
  <fieldset class="row fields">
    <legend class="dim">{{ $t('wng-panel.derived-hint') }}</legend>
    <label v-for="key in DERIVED" :key="key" class="field centred">
      {{ $t(`wng.derived.${key}`) }}
      <ParsedField
        class="narrow"
        :name="key"
        :model-value="creature.derived.includes(key) ? 'derived' : creature[key]"
        :placeholder="String(Math.max(0, FORMULAS[key](creature, tier)))"
        :read="reader(key)"
        :write="write"
        :hint="$t('editor.number-hint')"
        @update:model-value="set(key, $event)"
      />
    </label>
  </fieldset>
</template>
