import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { LANGUAGES, type Language } from '@shared/locales/languages'
import { preferencesSchema, type Preferences } from '@shared/preferences'
import { call } from './bridge'

export const usePreferences = defineStore('preferences', () => {
  const current = shallowRef(preferencesSchema.parse({}))
  const systemLanguage = ref<Language>('en')
  const language = computed(() => current.value.language ?? systemLanguage.value)
  const nextLanguage = computed(() => LANGUAGES[LANGUAGES.indexOf(language.value) + 1] ?? LANGUAGES[0])

  async function load(): Promise<void> {
    const stored = await call('preferences:read', undefined)
    current.value = stored.preferences
    systemLanguage.value = stored.systemLanguage
  }

  function set(changes: Partial<Preferences>): void {
    current.value = { ...current.value, ...changes }
    void call('preferences:write', current.value)
  }

  return { current, language, nextLanguage, load, set }
})
