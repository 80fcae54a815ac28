<script setup lang="ts">
import { BookOpen, Plus } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { say } from '@shared/locales/message'
import { isPartys } from '@shared/rules/fight/fighter'
import type { Creature, AnyFighter } from '@shared/rules/games'
import { offerInPalette } from '../core/commands'
import { useNavigation } from '../core/navigation'
import { useCampaign } from '../core/campaign/campaign'
import { useBestiary } from '../bestiary/bestiary'
import { useImporting } from '../bestiary/importing'
import PasteBox from '../bestiary/PasteBox.vue'
import ActionCard from '../card/ActionCard.vue'
import { useCard } from '../card/card'
import { useDraft, type SavedForm } from '../editor/drafts'
import { PANELS } from '../games/panels'
import { newId } from '../core/ids'
import ChangeLog from '../tracker/log/ChangeLog.vue'
import ComingUp from '../tracker/ComingUp.vue'
import FighterList from '../tracker/FighterList.vue'
import { useSelection } from '../tracker/selection'
import TargetPanel from '../tracker/TargetPanel.vue'
import CampaignClock from './CampaignClock.vue'
import CharacterForm from './CharacterForm.vue'
import { keepCharacter } from './characters'
import CharacterSheet from './CharacterSheet.vue'
import ImportButtons from './import/ImportButtons.vue'
import PartyImport from './import/PartyImport.vue'
import PickCreature from './PickCreature.vue'

const [navigation, selection, card, campaign] = [useNavigation(), useSelection(), useCard(), useCampaign()]
const { draft, replace } = useDraft(() => campaign.history && { campaign: campaign.history.folder })
const saved = computed(() => selection.fighters.find(({ id }) => id === draft.value?.id)?.creature)
const importing = useImporting()
const incoming = computed(() => (importing.isForParty ? importing.preview : null))
const [picking, pasting] = [ref(false), ref(false)]
watch([draft, () => card.action, () => selection.target?.id], () => (picking.value = pasting.value = false))

/** A blank form is most likely for a player's character, a bestiary creature for a recurring foe, and a vehicle for the party. */
function start(model?: Creature): void {
  const id = newId()
  draft.value = {
    id,
    player: !model || !!model.vehicle,
    creature: model ?? PANELS[navigation.system].blankCreature(id, ''),
  }
}

function edit(fighter: AnyFighter): void {
  draft.value = { id: fighter.id, player: isPartys(fighter), creature: fighter.creature }
}

offerInPalette(() =>
  draft.value || card.action
    ? []
    : [
        { text: say('party.new'), run: () => start() },
        { text: say('vehicle.new'), run: () => start(PANELS[navigation.system].blankVehicle(newId(), '')) },
        { text: say('party.from-bestiary'), run: () => (picking.value = true) },
        { text: say('party-import.command'), run: () => importing.pick('files') },
      ],
)

async function save(form: SavedForm, another: boolean): Promise<void> {
  keepCharacter(form)
  selection.aimAt(form.id)
  if (another) start()
  else draft.value = undefined
  await useBestiary().saveAbilities(form.shared)
}
</script>

<template>
  <div class="columns">
    <div class="column">
      <header class="lead row">
        <button
          class="button grow"
          :class="{ primary: selection.fighters.length === 0 && !draft }"
          :disabled="!!draft"
          @click="start()"
        >
          <Plus :size="15" />{{ $t('party.new') }}
        </button>
        <button class="button" :disabled="!!draft || !!card.action" @click="picking = true">
          <BookOpen :size="15" />{{ $t('party.from-bestiary') }}
        </button>
      </header>
      <ImportButtons v-if="!draft" @paste="pasting = true" />
      <FighterList :empty="$t('party.nobody')" />
      <CampaignClock v-if="navigation.situation && !draft" :situation="navigation.situation" />
    </div>
    <PartyImport v-if="incoming" :preview="incoming" class="column" @done="pasting = false" />
    <PasteBox v-else-if="pasting" class="column" @close="pasting = false" />
    <CharacterForm
      v-else-if="draft"
      :key="draft.id"
      v-model="draft"
      class="column"
      :saved="saved"
      :offers-another="!saved"
      @save="save"
      @cancel="replace()"
    />
    <template v-else>
      <div class="column middle">
        <ActionCard v-if="card.action" />
        <PickCreature v-else-if="picking" @pick="start" @cancel="picking = false" />
        <CharacterSheet
          v-else-if="selection.target"
          :fighter="selection.target"
          @edit="edit(selection.target)"
        />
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

<style scoped>
.lead {
  gap: 6px;
}
.lead .button {
  gap: 4px;
  padding: 0 7px;
  white-space: nowrap;
}
.lead .grow {
  flex: 1 0 auto;
}
</style>
