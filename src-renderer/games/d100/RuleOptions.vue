<script setup lang="ts">
import { computed } from 'vue'
import { keysOf } from '@shared/lists'
import type { MessageKey } from '@shared/locales/message'
import {
  OPTION_RULES,
  readingsSchema,
  RULEBOOK_READINGS,
  type Options,
  type Readings,
} from '@shared/rules/d100/options'
import type { RuleKey } from '@shared/rules/fight/step'
import RadioList from '../../ui/RadioList.vue'
import { useWords } from '../../words'
import CriticalTables from './CriticalTables.vue'

/** `essentials` is what a new campaign must decide; `rule` narrows the list to one rule's options. */
const { essentials, rule } = defineProps<{ essentials?: boolean; rule?: RuleKey }>()
const options = defineModel<Options>({ required: true })
const { $t } = useWords()

const names = computed(() =>
  keysOf(OPTION_RULES).filter((name) => {
    if (essentials) return name === 'family'
    if (name === 'degrees' && options.value.family !== 'second') return false
    return !rule || OPTION_RULES[name] === rule
  }),
)
const byRulebook = computed(() =>
  keysOf(RULEBOOK_READINGS).every((name) => options.value[name] === RULEBOOK_READINGS[name]),
)

function readingsOf(name: keyof Readings): { value: string; text: string }[] {
  return readingsSchema.shape[name].options.map((value) => ({
    value,
    text: $t(`reading.${name}.${value}` as MessageKey),
  }))
}

function set(changes: Partial<Record<keyof Readings, string>>): void {
  options.value = { ...options.value, ...readingsSchema.parse({ ...options.value, ...changes }) }
}
</script>

<template>
  <RadioList
    v-for="name in names"
    :key="name"
    :legend="$t(`option.${name}`)"
    :help="$t(`option-help.${name}`)"
    :options="readingsOf(name)"
    :model-value="options[name]"
    @update:model-value="set({ [name]: $event })"
  />
  <button v-if="!rule" type="button" class="button" :disabled="byRulebook" @click="set(RULEBOOK_READINGS)">
    {{ $t(byRulebook ? 'rules.by-rulebook' : 'rules.rulebook') }}
  </button>
  <CriticalTables v-if="!essentials && (!rule || rule === 'wounds.critical')" v-model="options" />
</template>
