<script setup lang="ts">
import { computed, reactive, ref, useTemplateRef, watch } from 'vue'
import { gearTyped, giveRewards } from '@shared/campaign/party/edits'
import type { RecordOf } from '@shared/campaign/records'
import type { CharacterOutcome } from '@shared/campaign/summary'
import { say } from '@shared/locales/message'
import { useCampaign } from '../../core/campaign/campaign'
import { useNotices } from '../../core/notices'

const { encounter, outcomes } = defineProps<{
  encounter: RecordOf<'encounter'>
  outcomes: CharacterOutcome[]
}>()
const [campaign, notices] = [useCampaign(), useNotices()]

const isOpen = ref(false)
const firstField = useTemplateRef('firstField')
watch(firstField, (field) => field?.focus())
const xpEach = ref<number | ''>('')
/** By character. An empty XP is the amount for each. */
const [xp, loot] = [reactive<Record<string, number | ''>>({}), reactive<Record<string, string>>({})]
const players = computed(() => outcomes.filter(({ id, player }) => player && campaign.records?.character[id]))

const rewards = computed(() =>
  players.value
    .map(({ id, name }) => {
      const own = xp[id] ?? ''
      return {
        character: id,
        name,
        xp: Number(own === '' ? xpEach.value : own),
        loot: gearTyped(loot[id] ?? ''),
      }
    })
    .filter((each) => each.xp > 0 || each.loot.length > 0),
)

function award(): void {
  const what = rewards.value.map(({ name, xp, loot }) =>
    say('reward.share', { name, what: [...(xp > 0 ? [say('reward.xp', { xp })] : []), ...loot] }),
  )
  const label = say('reward.given', { what })
  // In the fight's own scope, so that Undo on this screen takes it back.
  campaign.edit(label, (records) => giveRewards(records, rewards.value, encounter.name), encounter.id)
  notices.tell(label)
  for (const { id } of players.value) [xp[id], loot[id]] = ['', '']
  ;[xpEach.value, isOpen.value] = ['', false]
}
</script>

<template>
  <details v-if="players.length > 0" :open="isOpen">
    <summary @click.prevent="isOpen = !isOpen">{{ $t('reward.title') }}</summary>
    <form v-if="isOpen" @submit.prevent="award">
      <label for="xp-each">{{ $t('reward.xp-each') }}</label>
      <input id="xp-each" ref="firstField" v-model.number="xpEach" type="number" min="0" max="99999" />
      <button class="button primary" :disabled="rewards.length === 0">{{ $t('reward.give') }}</button>
      <template v-for="{ id, name } in players" :key="id">
        <span class="party clipped">{{ name }}</span>
        <input
          v-model.number="xp[id]"
          type="number"
          min="0"
          max="99999"
          :aria-label="$t('reward.xp-of', { name })"
          :placeholder="String(xpEach)"
        />
        <input
          v-model="loot[id]"
          maxlength="500"
          :aria-label="$t('reward.loot-of', { name })"
          :placeholder="$t('reward.loot-hint')"
        />
      </template>
    </form>
  </details>
</template>

<style scoped>
details {
  margin-top: 10px;
}
form {
  display: grid;
  grid-template-columns: fit-content(35%) 72px minmax(0, 1fr);
  gap: 4px 8px;
  align-items: center;
  margin: 6px 2px;
}
form input {
  width: 100%;
}
button {
  justify-self: end;
}
</style>
