<script setup lang="ts">
import { BookOpen, Command, FolderOpen, Keyboard, List, Skull, SunMoon, Swords, Users } from '@lucide/vue'
import OfferMenu from '../ui/OfferMenu.vue'
import { keysFor, useCommands } from '../core/commands'
import { useNavigation } from '../core/navigation'
import { usePreferences } from '../core/preferences'
import { drawAfterPaint } from '../core/paint-first'

const PLACES = [
  ['tracker', Swords],
  ['encounters', List],
  ['party', Users],
  ['bestiary', Skull],
  ['rules', BookOpen],
  ['campaigns', FolderOpen],
] as const

const HELP = [
  ['palette', Command],
  ['keys', Keyboard],
] as const

const [navigation, preferences, commands] = [useNavigation(), usePreferences(), useCommands()]
drawAfterPaint()
</script>

<template>
  <nav>
    <button
      v-for="[screen, icon] in PLACES"
      :key="screen"
      :title="`${$t(`screen.${screen}`)} (${keysFor(`go-${screen}`)})`"
      :aria-label="$t(`screen.${screen}`)"
      :aria-current="navigation.screen === screen"
      :disabled="!navigation.canShow(screen)"
      @click="navigation.go(screen)"
    >
      <component :is="icon" :size="20" />
    </button>
    <span class="grow" />
    <button
      v-for="[id, icon] in HELP"
      :key="id"
      :title="`${$t(`command.${id}`)} (${keysFor(id)})`"
      :aria-label="$t(`command.${id}`)"
      @mousedown.prevent
      @click="commands.run(id)"
    >
      <component :is="icon" :size="20" />
    </button>
    <OfferMenu
      :label="$t('menu.view')"
      :items="commands.itemsFor(['theme', 'larger', 'smaller', 'usual-size', 'system-language'])"
    >
      <SunMoon :size="20" />
    </OfferMenu>
    <button
      class="language"
      :title="$t(`language.${preferences.nextLanguage}`)"
      :aria-label="$t(`language.${preferences.nextLanguage}`)"
      @click="commands.run('language')"
    >
      {{ preferences.nextLanguage.toUpperCase() }}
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
nav :deep(button) {
  display: grid;
  place-items: center;
  width: 40px;
  height: 40px;
  border-radius: 6px;
  color: var(--dim);
}
nav :deep(button:hover:enabled),
[aria-current='true'] {
  background: var(--raised);
}
nav button[aria-current='true'] {
  color: var(--brass);
}
.language {
  font-family: var(--display);
}
@media (height < 620px) {
  nav {
    gap: 2px;
    padding: 3px;
  }
}
</style>
