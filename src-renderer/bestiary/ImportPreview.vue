<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { Layout } from '@shared/bestiary/import/sheets/layout'
import { describeProblem, type Pack } from '@shared/bestiary/pack'
import { summarise } from '@shared/bestiary/search'
import { useBestiary } from './bestiary'
import ColumnMapping from './ColumnMapping.vue'
import CreatureList from './CreatureList.vue'
import CreaturePage from './CreaturePage.vue'
import { useImporting } from './importing'

const { pack, keep } = defineProps<{ pack: Pack; layouts: Layout[]; keep: (pack: Pack) => Promise<void> }>()

const PROBLEMS_SHOWN = 200

const [bestiary, importing] = [useBestiary(), useImporting()]
const name = ref(pack.name)
const busy = ref(false)
const replaces = computed(() => bestiary.packs.some((each) => each.name === name.value.trim()))

const list = useTemplateRef('list')
const summaries = computed(() => pack.creatures.map((creature) => summarise('', creature)))
const shown = computed(() => pack.creatures.find(({ id }) => id === list.value?.current?.id))
const problems = computed(() => pack.problems.toSorted((a, b) => a.severity.localeCompare(b.severity)))

async function submit(): Promise<void> {
  busy.value = true
  await keep({ ...pack, name: name.value.trim() }).finally(() => (busy.value = false))
}
</script>

<template>
  <div class="columns">
    <div class="column">
      <header class="lead row">
        <h2 class="caption">{{ $t('import.preview', { n: pack.creatures.length }) }}</h2>
      </header>
      <CreatureList ref="list" :creatures="summaries" />
    </div>
    <CreaturePage v-if="shown" class="column" :creature="shown" :pack="{ name, problems: [] }" />
    <div v-else />
    <form class="column right" @submit.prevent="submit">
      <div class="section">
        <label class="field">{{ $t('import.name') }}<input v-model="name" maxlength="120" /></label>
        <p v-if="replaces" class="warning">{{ $t('import.replaces') }}</p>
        <div class="row">
          <button
            class="button primary grow"
            :disabled="busy || importing.reading || !name.trim() || pack.creatures.length === 0"
          >
            {{ $t('import.keep') }}
          </button>
          <button type="button" class="button" @click="importing.close">{{ $t('card.cancel') }}</button>
        </div>
      </div>
      <div class="scrolls problems">
        <ColumnMapping
          v-for="(layout, index) in layouts"
          :key="index"
          :layout="layout"
          :disabled="importing.reading"
          @correct="importing.correct(layouts.with(index, $event))"
        />
        <h3 class="caption">{{ $t('import.problems', { n: problems.length }) }}</h3>
        <p v-for="(problem, index) in problems.slice(0, PROBLEMS_SHOWN)" :key="index">
          <span class="tag" :class="problem.severity === 'error' ? 'harm' : 'warning'">
            {{ $t(`import.${problem.severity}`) }}
          </span>
          {{ $say(describeProblem(problem)) }}
        </p>
        <p v-if="problems.length > PROBLEMS_SHOWN" class="dim">
          {{ $t('import.more', { n: problems.length - PROBLEMS_SHOWN }) }}
        </p>
      </div>
    </form>
  </div>
</template>

<style scoped>
.problems {
  padding: 11px 16px;
}
.problems p {
  margin-top: 8px;
}
</style>
