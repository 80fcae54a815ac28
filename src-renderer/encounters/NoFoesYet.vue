<script setup lang="ts">
import { ref } from 'vue'
import { say } from '@shared/locales/message'
import { useNavigation } from '../core/navigation'
import { usePreferences } from '../core/preferences'
import { useBestiary } from '../bestiary/bestiary'
import { useImporting } from '../bestiary/importing'
import { call } from '../core/bridge'

const emit = defineEmits<{ taking: [] }>()
const [bestiary, navigation, preferences] = [useBestiary(), useNavigation(), usePreferences()]
const busy = ref(false)

/** With no preview, so that the GM stays in the fight. */
async function keepStarter(): Promise<void> {
  await useImporting().close()
  const { name } = await call('import:starter', { system: navigation.system, language: preferences.language })
  const kept = call('import:keep', { name, file: await bestiary.fileOf(name), keepEdits: true })
  await bestiary.announceChange(kept, say('add.starter-taken', { name }))
}

async function take(): Promise<void> {
  busy.value = true
  emit('taking')
  await keepStarter().finally(() => (busy.value = false))
}
</script>

<template>
  <p class="empty">
    {{ $t('add.no-bestiary') }}
    <button class="button primary" :disabled="busy" @click="take">{{ $t('add.starter') }}</button>
    <button class="button" @click="navigation.go('bestiary')">{{ $t('campaign.import-first') }}</button>
  </p>
</template>
