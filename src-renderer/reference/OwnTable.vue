<script setup lang="ts">
import { computed } from 'vue'
import { say } from '@shared/locales/message'
import type { GameOptions } from '@shared/rules/games'
import type { ReplaceableTable } from '@shared/rules/tables/replaceable'
import { call } from '../core/bridge'
import { useNotices } from '../core/notices'

const { table } = defineProps<{ table: ReplaceableTable<GameOptions> }>()
const options = defineModel<GameOptions>({ required: true })
const notices = useNotices()

const fields = computed((): Record<string, unknown> => options.value)

function replaceWith(own: unknown): void {
  options.value = { ...options.value, [table.field]: own }
}

async function save(): Promise<void> {
  notices.tellSaved(await call('json:save', { name: table.file, value: table.inUse(options.value) }))
}

async function load(): Promise<void> {
  const picked = await call('json:open', undefined)
  if (!picked) return
  replaceWith(table.read(picked.value, picked.file))
  notices.tell(say('tables.replaced', { title: say(table.title), file: picked.file }))
}
</script>

<template>
  <section role="group" :aria-label="$t(table.title)">
    <b>{{ $t(table.title) }}</b>
    <p class="dim">{{ $t(fields[table.field] ? 'tables.own' : 'tables.built-in') }}</p>
    <div class="row wrap">
      <button class="button small" @click="save">{{ $t('tables.export') }}</button>
      <button class="button small" @click="load">{{ $t('tables.load') }}</button>
      <button v-if="fields[table.field]" class="button small" @click="replaceWith(null)">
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
