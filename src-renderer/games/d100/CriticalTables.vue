<script setup lang="ts">
import { say } from '@shared/locales/message'
import type { Options } from '@shared/rules/d100/options'
import { criticalTablesOf } from '@shared/rules/d100/wounds/critical-effects'
import { readCriticalTables } from '@shared/rules/d100/wounds/critical-tables'
import { useNotices } from '../../core/notices'
import { call } from '../../core/bridge'

defineProps<{ rule?: string }>()
const options = defineModel<Options>({ required: true })
const notices = useNotices()

async function save(): Promise<void> {
  const file = await call('json:save', { name: 'critical-tables', value: criticalTablesOf(options.value) })
  notices.tellSaved(file)
}

async function load(): Promise<void> {
  const picked = await call('json:open', undefined)
  if (!picked) return
  options.value = { ...options.value, criticalTables: readCriticalTables(picked.value, picked.file) }
  notices.tell(say('tables.loaded', { file: picked.file }))
}
</script>

<template>
  <section v-if="!rule || rule === 'wounds.critical'">
    <b>{{ $t('tables.title') }}</b>
    <p class="dim">{{ $t(options.criticalTables ? 'tables.own' : 'tables.built-in') }}</p>
    <div class="row wrap">
      <button class="button small" @click="save">{{ $t('tables.export') }}</button>
      <button class="button small" @click="load">{{ $t('tables.load') }}</button>
      <button
        v-if="options.criticalTables"
        class="button small"
        @click="options = { ...options, criticalTables: null }"
      >
        {{ $t('tables.reset') }}
      </button>
    </div>
  </section>
</template>

<style scoped>
div {
  margin-top: 6px;
}
</style>
