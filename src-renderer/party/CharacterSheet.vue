<script setup lang="ts">
import { computed } from 'vue'
import { isPartys } from '@shared/rules/fight/fighter'
import { LASTING, RULE_SETS, type AnyFighter } from '@shared/rules/games'
import { rulingOn } from '@shared/rules/typed-line'
import { useCard } from '../card/card'
import { PANELS } from '../games/panels'
import OfferButtons from '../tracker/OfferButtons.vue'
import { useSelection } from '../tracker/selection'
import CharacterAnnals from './CharacterAnnals.vue'
import { copyCharacter, discardCharacter } from './characters'
import GearList from './GearList.vue'
import NoteField from './NoteField.vue'

const { fighter } = defineProps<{ fighter: AnyFighter }>()
const emit = defineEmits<{ edit: [] }>()
const [selection, card] = [useSelection(), useCard()]

const panels = computed(() => PANELS[fighter.creature.system])
const statBlock = computed(() => LASTING[fighter.creature.system].profile(fighter))
/** The weapons that have a state to show, such as rounds left or a jam. */
const arms = computed(() => panels.value.weaponLines(fighter).filter(({ note }) => note))

function repair(): void {
  const ruling = rulingOn(fighter, 'heal')
  if (ruling) card.run(ruling)
}
</script>

<template>
  <header class="row wrap">
    <h2 class="clipped">{{ fighter.name }}</h2>
    <span v-if="!isPartys(fighter)" class="tag harm">{{ $t('party.recurring') }}</span>
    <div class="row wrap tools">
      <button v-if="fighter.creature.vehicle" class="button small" @click="repair">
        {{ $t('vehicle.repair') }}
      </button>
      <OfferButtons
        v-else
        :offers="RULE_SETS[fighter.creature.system].manoeuvres(fighter, null)"
        :menu="$t('tracker.actions')"
        shortcut="actions"
      />
      <button class="button small" @click="emit('edit')">{{ $t('party.edit') }}</button>
      <button class="button small" @click="selection.aimAt(copyCharacter(fighter))">
        {{ $t('party.duplicate') }}
      </button>
      <button class="button small" @click="discardCharacter(fighter)">{{ $t('party.delete') }}</button>
    </div>
  </header>
  <div :key="fighter.id" class="scrolls">
    <component :is="panels.Lasting" :fighter="fighter" />
    <p v-if="arms.length > 0" class="row wrap arms">
      <span v-for="({ name, note = '' }, index) in arms" :key="index">
        <span class="dim">{{ $say(name) }}:</span> {{ $say(note) }}
      </span>
    </p>
    <NoteField :subject="fighter.id" :label="$t('encounter.notes')" :hint="$t('party.notes-hint')" />
    <GearList :fighter="fighter" />
    <CharacterAnnals :fighter="fighter" />
    <div>
      <h3 class="caption">{{ $t('tracker.stat-block') }}</h3>
      <component :is="panels.StatBlock" :creature="statBlock" :options="fighter.situation.options" />
    </div>
  </div>
</template>

<style scoped>
.tools {
  margin-left: auto;
}
.scrolls {
  display: grid;
  grid-auto-rows: max-content;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  margin-right: -8px;
  padding-right: 8px;
}
.arms {
  gap: 0 16px;
  margin-top: -6px;
}
h3 {
  margin-bottom: 4px;
}
</style>
