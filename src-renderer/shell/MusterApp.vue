<script setup lang="ts">
import { defineAsyncComponent, ref, type Component } from 'vue'
import type { Screen } from '@shared/preferences'
import { warnOfFailedBackups } from '../campaign/backup-warning'
import CampaignsScreen from '../campaign/CampaignsScreen.vue'
import EncountersScreen from '../encounters/EncountersScreen.vue'
import PartyScreen from '../party/PartyScreen.vue'
import RuleDrawer from '../reference/RuleDrawer.vue'
import RulesScreen from '../reference/RulesScreen.vue'
import TrackerScreen from '../tracker/TrackerScreen.vue'
import { bindAppCommands } from './app-commands'
import CommandPalette from './CommandPalette.vue'
import { bindCommands } from '../core/commands'
import { dropRepeatedClicks } from './double-click'
import { useDroppedFiles } from './dropped-files'
import KeyList from './KeyList.vue'
import { useNavigation } from '../core/navigation'
import NavigationRail from './NavigationRail.vue'
import NoticeBar from './NoticeBar.vue'
import { useOpenedFiles } from './opened-files'
import TopBar from './TopBar.vue'

const SCREENS: Record<Screen, Component> = {
  campaigns: CampaignsScreen,
  encounters: EncountersScreen,
  tracker: TrackerScreen,
  party: PartyScreen,
  // Loaded lazily: it pulls in the importers' tables, which would slow the launch.
  bestiary: defineAsyncComponent(() => import('../bestiary/BestiaryScreen.vue')),
  rules: RulesScreen,
}

const navigation = useNavigation()
dropRepeatedClicks()
useDroppedFiles()
useOpenedFiles()
void warnOfFailedBackups()

const overlay = ref<'palette' | 'keys'>()
bindAppCommands()
bindCommands({ palette: () => (overlay.value = 'palette'), keys: () => (overlay.value = 'keys') })
</script>

<template>
  <NavigationRail />
  <div class="page">
    <TopBar />
    <NoticeBar />
    <main>
      <component :is="SCREENS[navigation.screen]" :key="navigation.scope" />
      <RuleDrawer />
    </main>
  </div>
  <CommandPalette v-if="overlay === 'palette'" @close="overlay = undefined" />
  <KeyList v-else-if="overlay === 'keys'" @close="overlay = undefined" />
</template>

<style scoped>
.page {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}
main {
  position: relative;
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}
</style>
