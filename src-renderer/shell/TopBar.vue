<script setup lang="ts">
import { computed } from 'vue'
import PackUndoButtons from '../bestiary/PackUndoButtons.vue'
import { useCampaign } from '../core/campaign/campaign'
import SaveStatus from '../campaign/SaveStatus.vue'
import UndoButtons from '../campaign/UndoButtons.vue'
import { useFormUndo } from '../editor/form-undo'
import { usePlayerView } from '../player-view/player-view'
import PlayerViewButton from '../player-view/PlayerViewButton.vue'
import { usePrinting } from '../print/printing'
import SheetButton from '../print/SheetButton.vue'
import PoolBar from '../tracker/PoolBar.vue'
import UndoRedo from '../ui/UndoRedo.vue'
import { bindCommands } from '../core/commands'
import { useNavigation } from '../core/navigation'
import { drawAfterPaint } from '../core/paint-first'

const [navigation, campaign, formUndo] = [useNavigation(), useCampaign(), useFormUndo()]
drawAfterPaint()
const screen = computed(() => navigation.screen)
const canPrint = computed(() => ['tracker', 'party', 'bestiary'].includes(screen.value))

bindCommands({
  print: { run: () => usePrinting().open(), when: () => canPrint.value },
  'player-view': () => usePlayerView().toggle(),
})
</script>

<template>
  <header>
    <button v-if="campaign.settings" class="crumb clipped" @click="navigation.go('encounters')">
      {{ campaign.settings.name }} /
    </button>
    <h1 class="clipped">
      {{ screen === 'tracker' ? navigation.encounter?.name : $t(`screen.${screen}`) }}
    </h1>
    <PoolBar
      v-if="navigation.situation && (screen === 'tracker' || screen === 'party')"
      :situation="navigation.situation"
    />
    <div v-if="formUndo.current" class="history">
      <UndoRedo
        :undo="formUndo.current.label('undo')"
        :redo="formUndo.current.label('redo')"
        @take="formUndo.current.take"
      />
    </div>
    <div v-else-if="screen === 'bestiary'" class="history">
      <PackUndoButtons />
    </div>
    <div v-else-if="campaign.settings && screen !== 'campaigns'" class="history">
      <UndoButtons />
    </div>
    <PlayerViewButton v-if="screen === 'tracker'" />
    <SheetButton v-if="canPrint" />
    <SaveStatus v-if="campaign.settings" />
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
/* The width does not depend on the label, so that the pool buttons do not move under the pointer. */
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
@media (width < 1100px) {
  header:has([role='group']) .crumb {
    display: none;
  }
  [role='group'] + .history {
    width: 72px;
  }
}
@media (height < 620px) {
  header {
    gap: 8px;
    height: 38px;
  }
}
</style>
