<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { deleteEncounter, planEncounter } from '@shared/campaign/edits'
import { groupBy } from '@shared/lists'
import { say } from '@shared/locales/message'
import type { Encounter } from '@shared/rules/fight/scene'
import { useNavigation } from '../app/navigation'
import { useCampaign } from '../campaign/campaign'
import { newId } from '../ids'

const [campaign, navigation] = [useCampaign(), useNavigation()]
const name = ref('')

const ORDER = ['running', 'planned', 'finished']
const encounters = computed(() =>
  Object.values(campaign.records?.encounter ?? {})
    .reverse()
    .sort((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status)),
)
const sizes = computed(() => {
  const groups = groupBy(Object.values(campaign.records?.combatant ?? {}), ({ encounter }) => encounter)
  return new Map(groups.map((group) => [group[0].encounter, group.length]))
})

function plan(): void {
  const [id, title] = [newId(), name.value.trim()]
  campaign.edit(say('encounter.planned', { name: title }), (records) => planEncounter(records, id, title))
  navigation.go('tracker', id)
}

function discard({ id, name }: Encounter): void {
  campaign.edit(say('common.deleted', { name }), (records) => deleteEncounter(records, id))
}
</script>

<template>
  <div class="sheet-of-cards">
    <ul v-if="encounters.length > 0" class="tiles">
      <li v-for="each in encounters" :key="each.id">
        <button class="tile" @click="navigation.go('tracker', each.id)">
          <strong class="clipped">{{ each.name }}</strong>
          <span class="dim">{{ $t('encounter.size', { n: sizes.get(each.id) ?? 0 }) }}</span>
          <span class="tag" :class="{ warning: each.status === 'running' }">
            {{ $t(`stage.${each.status}`, { round: each.round }) }}
          </span>
        </button>
        <button class="icon" :title="$t('common.delete', { name: each.name })" @click="discard(each)">
          <Trash2 :size="17" />
        </button>
      </li>
    </ul>
    <p v-else class="empty">{{ $t('encounter.none') }}</p>
    <form class="panel aside" @submit.prevent="plan">
      <h2>{{ $t('encounter.new') }}</h2>
      <label class="field">
        {{ $t('encounter.name') }}
        <input v-model="name" maxlength="120" />
      </label>
      <button class="button primary" :disabled="!name.trim()">{{ $t('encounter.create') }}</button>
    </form>
  </div>
</template>
