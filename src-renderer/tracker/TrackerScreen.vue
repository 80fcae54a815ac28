<script setup lang="ts">
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import { bindCommands } from '../core/commands'
import KeyCap from '../ui/KeyCap.vue'
import { useNavigation } from '../core/navigation'
import { lagging } from '../core/paint-first'
import ActionCard from '../card/ActionCard.vue'
import { useCard } from '../card/card'
import AddCombatants from '../encounters/AddCombatants.vue'
import EncounterNotes from '../encounters/EncounterNotes.vue'
import FightSummary from '../encounters/FightSummary.vue'
import ForecastPanel from '../forecast/ForecastPanel.vue'
import { useMapMenu } from '../map/menu'
import OfferMenu from '../ui/OfferMenu.vue'
import FighterAbilities from './abilities/FighterAbilities.vue'
import { actorAbilities } from './abilities/relevance'
import ActorPanel from './ActorPanel.vue'
import ChangeLog from './log/ChangeLog.vue'
import ComingUp from './ComingUp.vue'
import { bindFightCommands } from './commands/fight-commands'
import FighterList from './FighterList.vue'
import KeyHints from './keys/KeyHints.vue'
import { useRestatDraft } from './restat-draft'
import RestatForm from './RestatForm.vue'
import RoundBar from './RoundBar.vue'
import { useSelection } from './selection'
import TargetPanel from './TargetPanel.vue'

const MapPanel = defineAsyncComponent(() => import('../map/MapPanel.vue'))

const [navigation, selection, card] = [useNavigation(), useSelection(), useCard()]
const status = computed(() => navigation.encounter?.status)
const adding = ref(false)
watch(
  () => card.action,
  (action) => action && (adding.value = false),
)

const [actor, target] = [lagging(() => selection.actor), lagging(() => selection.target)]
const abilities = computed(() => (actor.value ? actorAbilities(actor.value) : []))

const { draft } = useRestatDraft()
const restating = computed(() => selection.fighters.find(({ id }) => id === draft.value?.id))
/** While a card is open, the stat-block form is hidden, and keeps its draft. */
const editing = computed(() => restating.value && !card.action)

function startAdding(): void {
  card.open(null)
  adding.value = true
}

const mapMenu = useMapMenu()
bindFightCommands()
bindCommands({
  add: { run: startAdding, when: () => status.value === 'running' },
  cancel: { run: () => (adding.value = false), when: () => adding.value },
})
</script>

<template>
  <div
    v-if="navigation.encounter"
    class="tracker"
    :class="{ resolving: card.takesRoom, mapped: navigation.encounter.map }"
  >
    <div class="columns">
      <div class="column">
        <RoundBar :encounter="navigation.encounter" />
        <FighterList :empty="$t('tracker.nobody')" />
        <div v-if="status !== 'finished'" class="foot row">
          <button v-if="status === 'running'" class="add row grow" @click="startAdding">
            <span class="grow clipped">{{ $t('command.add') }}</span><KeyCap command="add" />
          </button>
          <OfferMenu :label="$t('map.title')" :items="mapMenu" />
        </div>
      </div>
      <RestatForm v-if="restating" :key="restating.id" class="column" :fighter="restating" />
      <div v-if="!editing" class="column middle">
        <ActorPanel v-if="actor && !adding" :actor="actor" />
        <ActionCard />
        <template v-if="adding || status !== 'running'">
          <AddCombatants
            v-if="!card.takesRoom && (adding || status === 'planned')"
            :closable="adding"
            @close="adding = false"
          />
          <FightSummary v-else-if="!card.takesRoom" />
        </template>
        <template v-else-if="actor && abilities.length > 0">
          <FighterAbilities
            v-show="!card.takesRoom"
            class="scrolls abilities"
            :fighter="actor"
            :abilities="abilities"
          />
          <p v-show="!card.takesRoom" class="dim hint">{{ $t('tracker.idle') }}</p>
        </template>
        <p v-else v-show="!card.takesRoom" class="empty idle">
          {{ $t(actor ? 'tracker.idle' : 'tracker.no-actor') }}
        </p>
      </div>
      <div v-if="!editing" class="column right">
        <MapPanel v-if="navigation.encounter.map" :key="navigation.scope" :map="navigation.encounter.map" />
        <!-- A map leaves little room, and what is due must stay in view. -->
        <ComingUp v-if="navigation.encounter.map" />
        <ForecastPanel v-if="status !== 'finished'" />
        <TargetPanel v-if="target" :target="target" />
        <ComingUp v-if="!navigation.encounter.map" />
        <EncounterNotes :encounter="navigation.encounter" />
        <ChangeLog />
      </div>
    </div>
    <p class="unseen" role="status" data-testid="turn" :data-turn="navigation.encounter.turn">
      {{ selection.acting && $t('tracker.acts', { who: selection.acting.name }) }}
    </p>
    <KeyHints v-if="status === 'running'" />
  </div>
</template>

<style scoped>
.tracker {
  --key-bar: 30px;
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}
.mapped {
  --left-column: clamp(270px, 22vw, 380px);
  --right-column: calc(46vw - 150px);
}
.foot {
  flex: none;
  justify-content: end;
  margin: 12px;
}
.add {
  height: 35px;
  padding: 0 10px;
  border: 1px solid var(--line);
  border-radius: 6px;
  color: var(--dim);
}
.abilities {
  padding: 8px 14px;
  border: 1px solid var(--line);
  border-radius: 8px;
}
.idle {
  width: 100%;
  max-width: none;
  padding-inline: 15%;
  border: 1px dashed var(--line);
  border-radius: 8px;
}
@media (width < 1100px) {
  .tracker {
    --left-column: 270px;
  }
}
/* Too narrow for three columns and a card: the card takes the third's place, but not that of its drawers. */
@media (width < 1200px) {
  .resolving:not(.mapped) .right {
    width: 0;
    border: 0;
  }
  .resolving:not(.mapped) .right > :deep(:not(aside)) {
    visibility: hidden;
  }
}
@media (height < 620px) {
  .tracker {
    --key-bar: 24px;
  }
  /* The key bar says the same, and the abilities need the room. */
  .hint {
    display: none;
  }
  .resolving .middle {
    gap: 3px;
    padding: 5px 6px 4px;
  }
}
</style>
