<script setup lang="ts">
import { computed } from 'vue'
import { isKeyOf } from '@shared/lists'
import { en } from '@shared/locales/en'
import type { RuleKey } from '@shared/rules/fight/step'
import { useWords } from '../words'

const { rule } = defineProps<{ rule: RuleKey }>()
const { $t } = useWords()

const text = computed(() => $t(`explain.${rule}`))
/** Where a rule is found on screen, for those that need saying. It is kept off the printed sheet. */
const where = computed(() => `where.${rule}`)
const lines = computed(() =>
  text.value.split('\n').map((line, _index, all) => {
    const [, name, rest] = (all.length > 2 && /^([^.:]{1,32}:)(.*)$/.exec(line)) || []
    return { name, rest: rest ?? line }
  }),
)
</script>

<template>
  <p v-for="({ name, rest }, index) in lines" :key="index">
    <b v-if="name">{{ name }}</b>{{ rest }}
  </p>
  <p v-if="isKeyOf(en, where)" class="dim">{{ $t(where) }}</p>
  <p v-if="text.includes('†')" class="dim">{{ $t('rules.unconfirmed') }}</p>
</template>

<style scoped>
p {
  margin-top: 4px;
}
</style>
