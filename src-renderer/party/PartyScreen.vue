<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { deleteCharacter, saveCharacter } from '@shared/campaign/edits'
import { say } from '@shared/locales/message'
import type { Figure } from '@shared/rules/games'
import { useNavigation } from '../app/navigation'
import { useCampaign } from '../campaign/campaign'
import ActionCard from '../card/ActionCard.vue'
import { useCard } from '../card/card'
import { PANELS } from '../games/panels'
import { newId } from '../ids'
import ChangeLog from '../tracker/ChangeLog.vue'
import ComingUp from '../tracker/ComingUp.vue'
import FigureList from '../tracker/FigureList.vue'
import { MENU_KEYS } from '../tracker/menu-keys'
import OfferButtons from '../tracker/OfferButtons.vue'
import { useSelection } from '../tracker/selection'
import TargetPanel from '../tracker/TargetPanel.vue'
import CampaignClock from './CampaignClock.vue'
import CharacterForm, { type Draft } from './CharacterForm.vue'

const [campaign, navigation, selection, card] = [useCampaign(), useNavigation(), useSelection(), useCard()]
const panels = computed(() => PANELS[navigation.system])
const draft = shallowRef<Draft>()

function start(): void {
  const id = newId()
  draft.value = { id, player: true, creature: panels.value.blankCreature(id, '') }
}

function save({ id, creature, player }: Draft): void {
  campaign.edit(say('party.saved', { name: creature.name }), (records) =>
    saveCharacter(records, id, creature, player),
  )
  draft.value = undefined
  selection.aimAt(id)
}

function discard({ id, name }: Figure): void {
  campaign.edit(say('common.deleted', { name }), (records) => deleteCharacter(records, id))
}
</script>

<template>
  <div class="columns">
    <div class="column">
      <header class="lead row">
        <h2 class="grow caption">{{ $t('party.characters') }}</h2>
        <button
          class="button"
          :class="{ primary: selection.figures.length === 0 && !draft }"
          :disabled="!!draft"
          @click="start"
        >
          <Plus :size="15" />{{ $t('party.new') }}
        </button>
      </header>
      <FigureList :empty="$t('party.nobody')" />
      <CampaignClock v-if="navigation.table && !draft" :table="navigation.table" />
    </div>
    <CharacterForm
      v-if="draft"
      :key="draft.id"
      class="column"
      :draft="draft"
      @save="save"
      @cancel="draft = undefined"
    />
    <template v-else>
      <div class="column middle">
        <ActionCard v-if="card.action" />
        <template v-else-if="selection.target">
          <header class="row">
            <h2 class="grow clipped">{{ selection.target.name }}</h2>
            <OfferButtons
              :offers="selection.rules.manoeuvres(selection.target, null)"
              :menu="$t('tracker.actions')"
              :shortcut="MENU_KEYS.actions"
            />
            <button class="button small" @click="draft = selection.target">{{ $t('party.edit') }}</button>
            <button class="button small" @click="discard(selection.target)">{{ $t('party.delete') }}</button>
          </header>
          <div class="scrolls">
            <component :is="panels.Scars" :figure="selection.target" />
            <component
              :is="panels.StatBlock"
              :creature="selection.target.creature"
              :options="selection.target.table.options"
            />
          </div>
        </template>
        <p v-else class="empty">
          {{ $t('party.next-steps') }}
          <button class="button" @click="navigation.go('encounters')">{{ $t('party.to-encounters') }}</button>
        </p>
      </div>
      <div class="column right">
        <TargetPanel v-if="selection.target" :target="selection.target" />
        <ComingUp />
        <ChangeLog />
      </div>
    </template>
  </div>
</template>
