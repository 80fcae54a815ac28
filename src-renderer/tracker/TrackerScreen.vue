<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { countTo } from '@shared/lists'
import { useShortcuts } from '../app/keys'
import { useNavigation } from '../app/navigation'
import ActionCard from '../card/ActionCard.vue'
import { useCard } from '../card/card'
import AddCombatants from '../encounters/AddCombatants.vue'
import EncounterNotes from '../encounters/EncounterNotes.vue'
import FightSummary from '../encounters/FightSummary.vue'
import ForecastPanel from '../forecast/ForecastPanel.vue'
import { PANELS } from '../games/panels'
import ActorPanel from './ActorPanel.vue'
import ChangeLog from './ChangeLog.vue'
import ComingUp from './ComingUp.vue'
import FigureList from './FigureList.vue'
import KeyHints from './KeyHints.vue'
import RoundBar from './RoundBar.vue'
import { useSelection } from './selection'
import TargetPanel from './TargetPanel.vue'

const [navigation, selection, card] = [useNavigation(), useSelection(), useCard()]
const status = computed(() => navigation.encounter?.status)
const adding = ref(false)
watch(
  () => card.action,
  (action) => action && (adding.value = false),
)

function startAdding(): void {
  card.open(null)
  adding.value = status.value === 'running'
}

function stopAdding(): boolean {
  const was = adding.value
  adding.value = false
  return was
}

useShortcuts({
  '/': startAdding,
  Escape: stopAdding,
  ...Object.fromEntries(countTo(9).map((n) => [n, () => selection.attackWith(n - 1)])),
})
</script>

<template>
  <div v-if="navigation.encounter" class="tracker">
    <div class="columns">
      <div class="column">
        <RoundBar :encounter="navigation.encounter" />
        <FigureList :empty="$t('tracker.nobody')" />
        <button v-if="status === 'running'" class="add row" @click="startAdding">
          <span class="grow clipped">{{ $t(PANELS[navigation.system].group.hint) }}</span><kbd
            aria-hidden="true"
            >/</kbd
          >
        </button>
      </div>
      <div class="column middle">
        <ActorPanel v-if="selection.actor && !adding" :actor="selection.actor" />
        <ActionCard v-if="card.action" />
        <AddCombatants v-else-if="adding || status === 'planned'" :closable="adding" @close="stopAdding" />
        <FightSummary v-else-if="status === 'finished'" />
        <p v-else class="empty idle">{{ $t(selection.actor ? 'tracker.idle' : 'tracker.no-actor') }}</p>
      </div>
      <div class="column right">
        <ForecastPanel v-if="status !== 'finished'" />
        <TargetPanel v-if="selection.target" :target="selection.target" />
        <ComingUp />
        <EncounterNotes
          v-if="status === 'planned' || navigation.encounter.notes"
          :encounter="navigation.encounter"
        />
        <ChangeLog />
      </div>
    </div>
    <KeyHints v-if="status === 'running'" />
  </div>
</template>

<style scoped>
.tracker {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}
.add {
  flex: none;
  height: 35px;
  margin: 12px;
  padding: 0 10px;
  border: 1px solid var(--line);
  border-radius: 6px;
  color: var(--dim);
}
.idle {
  width: 100%;
  max-width: none;
  padding-inline: 15%;
  border: 1px dashed var(--line);
  border-radius: 8px;
}
</style>
