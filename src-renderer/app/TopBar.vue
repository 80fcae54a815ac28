<script setup lang="ts">
import { useCampaign } from '../campaign/campaign'
import SaveStatus from '../campaign/SaveStatus.vue'
import UndoButtons from '../campaign/UndoButtons.vue'
import PlayerViewButton from '../player-view/PlayerViewButton.vue'
import SheetButton from '../print/SheetButton.vue'
import PoolBar from '../tracker/PoolBar.vue'
import { useNavigation } from './navigation'

const [navigation, campaign] = [useNavigation(), useCampaign()]
</script>

<template>
  <header>
    <button v-if="campaign.settings" class="crumb clipped" @click="navigation.go('encounters')">
      {{ campaign.settings.name }} /
    </button>
    <h1 class="clipped">
      {{ navigation.screen === 'tracker' ? navigation.encounter?.name : $t(`screen.${navigation.screen}`) }}
    </h1>
    <PoolBar
      v-if="navigation.table && (navigation.screen === 'tracker' || navigation.screen === 'party')"
      :table="navigation.table"
    />
    <template v-if="campaign.settings">
      <div v-if="navigation.screen !== 'bestiary' && navigation.screen !== 'campaigns'" class="history">
        <UndoButtons />
      </div>
      <PlayerViewButton v-if="navigation.screen === 'tracker'" />
      <SheetButton v-if="navigation.screen === 'tracker' || navigation.screen === 'party'" />
      <SaveStatus />
    </template>
  </header>
</template>

<style scoped>
header {
  display: flex;
  flex: none;
  align-items: center;
  gap: 12px;
  height: 48px;
  padding: 0 14px;
  border-bottom: 1px solid var(--line);
}
.crumb {
  flex: 0 1000 auto;
  min-width: 48px;
  max-width: 18%;
  color: var(--dim);
}
h1 {
  flex: 1 1 auto;
  min-width: 120px;
  font-size: 20px;
}
/* Its width never follows its label, so the pools stay under the pointer. */
.history {
  container-type: inline-size;
  display: flex;
  flex: none;
  justify-content: end;
  gap: 12px;
  width: 32%;
}
[role='group'] + .history {
  width: clamp(120px, 60vw - 550px, 32%);
}
</style>
