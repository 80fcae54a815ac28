<script setup lang="ts">
import { computed, ref } from 'vue'
import { DISPUTED } from '@shared/armoury/lookup'
import type { Newcomer } from '@shared/campaign/party/incoming'
import { previewOf } from '@shared/campaign/party/preview'
import { ONLY_NAMED } from '@shared/import/characters/extras'
import { FROM_CREATURE } from '@shared/import/characters/look-up'
import { UNFOUND_WEAPONS } from '@shared/import/vehicles/named-weapons'
import { useCampaign } from '../../core/campaign/campaign'
import { PANELS } from '../../games/panels'

/** Notes on what is missing, or may be wrong. */
const UNFOLDED: string[] = [
  ONLY_NAMED,
  UNFOUND_WEAPONS,
  FROM_CREATURE,
  DISPUTED,
  'import.power-armour-held',
  'party-import.tier',
  'party-import.twice',
]

const { incoming } = defineProps<{ incoming: Newcomer }>()
const isChosen = defineModel<boolean>({ required: true })
const campaign = useCampaign()

const preview = computed(() => campaign.records && previewOf(incoming, campaign.records))
const warnings = computed(() => incoming.notes.filter(({ key }) => UNFOLDED.includes(key)))
const notes = computed(() => incoming.notes.filter(({ key }) => !UNFOLDED.includes(key)))
const isOpen = ref(false)
</script>

<template>
  <section v-if="preview" class="section" :aria-label="incoming.creature.name">
    <header class="row wrap">
      <label class="row">
        <input v-model="isChosen" type="checkbox" />
        <strong>{{ incoming.creature.name }}</strong>
      </label>
      <span class="tag" :class="{ good: !preview.changes }">
        {{ $t(preview.changes ? 'party-import.update' : 'party-import.new') }}
      </span>
      <span class="dim">{{ preview.state.map((each) => $say(each)).join(' · ') }}</span>
    </header>
    <template v-if="preview.changes">
      <p v-for="(text, index) in preview.changes" :key="index">{{ $say(text) }}</p>
      <p v-if="preview.changes.length === 0">{{ $t('party-import.same') }}</p>
      <p v-if="preview.kept.length > 0" class="dim">{{ $t('party-import.kept', { what: preview.kept }) }}</p>
    </template>
    <p v-else>{{ incoming.creature.weapons.map(({ name }) => name).join(', ') }}</p>
    <p v-for="(note, index) in warnings" :key="index">
      <span class="tag warning">{{ $t('import.note') }}</span> {{ $say(note) }}
    </p>
    <details @toggle="isOpen = true">
      <summary class="dim">
        {{ $t('tracker.stat-block') }}
        <template v-if="notes.length > 0">· {{ $t('party-import.notes', { n: notes.length }) }}</template>
      </summary>
      <template v-if="isOpen">
        <ul>
          <li v-for="(note, index) in notes" :key="index">{{ $say(note) }}</li>
        </ul>
        <component
          :is="PANELS[incoming.creature.system].StatBlock"
          :creature="preview.fighter.creature"
          :options="preview.fighter.situation.options"
        />
      </template>
    </details>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  overflow-wrap: anywhere;
}
ul {
  margin: 4px 0 8px;
  padding-left: 20px;
  list-style: disc;
}
</style>
