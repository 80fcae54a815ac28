<script setup lang="ts">
import { BookOpen, FolderOpen, List, Skull, Swords, Users } from '@lucide/vue'
import { computed } from 'vue'
import { LANGUAGES } from '@shared/locales/catalogues'
import { useNavigation } from './navigation'
import { usePreferences } from './preferences'

const PLACES = [
  ['tracker', Swords],
  ['encounters', List],
  ['party', Users],
  ['bestiary', Skull],
  ['rules', BookOpen],
  ['campaigns', FolderOpen],
] as const

const [navigation, preferences] = [useNavigation(), usePreferences()]
const next = computed(() => LANGUAGES[LANGUAGES.indexOf(preferences.language) + 1] ?? LANGUAGES[0])
</script>

<template>
  <nav>
    <button
      v-for="[screen, icon] in PLACES"
      :key="screen"
      :title="$t(`screen.${screen}`)"
      :aria-label="$t(`screen.${screen}`)"
      :aria-current="navigation.screen === screen"
      :disabled="!navigation.canShow(screen)"
      @click="navigation.go(screen)"
    >
      <component :is="icon" :size="20" />
    </button>
    <button
      class="language"
      :title="$t(`language.${next}`)"
      :aria-label="$t(`language.${next}`)"
      @click="preferences.set({ language: next })"
    >
      {{ next.toUpperCase() }}
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex-direction: column;
  gap: 6px;
  padding: 8px;
  border-right: 1px solid var(--line);
  background: var(--panel);
}
button {
  display: grid;
  place-items: center;
  width: 40px;
  height: 40px;
  border-radius: 6px;
  color: var(--dim);
}
button:hover:enabled,
[aria-current='true'] {
  background: var(--raised);
}
[aria-current='true'] {
  color: var(--brass);
}
.language {
  margin-top: auto;
  font-family: var(--display);
}
</style>
