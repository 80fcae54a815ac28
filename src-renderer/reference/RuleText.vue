<script setup lang="ts">
import { computed } from 'vue'
import { isKeyOf } from '@shared/lists'
import { en } from '@shared/locales/en'
import { isAbilityKey, type RuleKey } from '@shared/rules/fight/step'
import { useTranslation } from '../core/translation'
import { explain } from './explain'

const { rule } = defineProps<{ rule: RuleKey }>()
const { $say } = useTranslation()

const text = computed(() => explain(rule).map($say).join('\n'))
/** The key of an optional hint on where to use the rule in the app. Printed sheets leave it out. */
const where = computed(() => `where.${rule}`)
const lines = computed(() =>
  text.value.split('\n').map((line, _index, all) => {
    const [, name, rest] = (all.length > 2 && !isAbilityKey(rule) && /^([^.:]{1,32}:)(.*)$/.exec(line)) || []
    return { name, rest: rest ?? line }
  }),
)
</script>

<template>
  <p v-for="({ name, rest }, index) in lines" :key="index"><b v-if="name">{{ name }}</b>{{ rest }}</p>
  <p v-if="isKeyOf(en, where)" class="dim">{{ $t(where) }}</p>
  <p v-if="text.includes('†')" class="dim">{{ $t('rules.unconfirmed') }}</p>
</template>

<style scoped>
p {
  margin-top: 4px;
}
</style>
