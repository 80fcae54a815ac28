<script setup lang="ts">
import { computed } from 'vue'
import type { MessageKey } from '@shared/locales/message'
import type { RuleKey } from '@shared/rules/fight/step'
import type { GameOptions } from '@shared/rules/games'
import { optionsSchema } from '@shared/rules/schemas'
import { rulebookOptionsOf } from '@shared/rules/option-set'
import { PANELS } from '../games/panels'
import RadioList from '../ui/RadioList.vue'
import OwnTable from './OwnTable.vue'
import { useTranslation } from '../core/translation'

/** `essentials` shows only the book or else the first option, which a new campaign must set. `rule` shows only that rule's options. */
const { essentials, rule } = defineProps<{ essentials?: boolean; rule?: RuleKey }>()
const options = defineModel<GameOptions>({ required: true })
const { $t } = useTranslation()

const panels = computed(() => PANELS[options.value.system])
const chosen = computed((): Record<string, unknown> => options.value)
const rulebook = computed(() => rulebookOptionsOf(panels.value.readings))
const byRulebook = computed(() =>
  Object.keys(rulebook.value).every((name) => chosen.value[name] === 'rulebook'),
)

const lists = computed(() => {
  const { schema, rules } = panels.value.readings
  // A test checks that these keys have messages.
  const translate = (key: string): string => $t(key as MessageKey)
  return Object.entries(schema.shape)
    .filter(([name], index) =>
      essentials ? index === 0 && !panels.value.Book : !rule || rules[name] === rule,
    )
    .map(([name, readings]) => ({
      name,
      legend: translate(`option.${name}`),
      help: translate(`option-help.${name}`),
      options: readings.options.map((value) => ({
        value: String(value),
        text: translate(`reading.${name}.${value}`),
      })),
    }))
})

const tables = computed(() =>
  panels.value.tables.filter((table) => !essentials && (!rule || table.rule === rule)),
)

function set(changes: Record<string, string>): void {
  options.value = optionsSchema.parse({ ...options.value, ...changes })
}
</script>

<template>
  <component :is="panels.Book" v-if="panels.Book && (!rule || rule === 'd100.book')" v-model="options" />
  <RadioList
    v-for="{ name, ...list } in lists"
    :key="name"
    v-bind="list"
    :model-value="String(chosen[name])"
    @update:model-value="set({ [name]: $event })"
  />
  <button v-if="!rule" type="button" class="button" :disabled="byRulebook" @click="set(rulebook)">
    {{ $t(byRulebook ? 'rules.by-rulebook' : 'rules.rulebook') }}
  </button>
  <OwnTable v-for="table in tables" :key="table.field" v-model="options" :table="table" />
</template>
