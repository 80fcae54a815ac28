<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { shallowRef, watchEffect } from 'vue'
import { fightAsItEnded } from '@shared/campaign/fight-as-it-ended'
import { summariseFight, type FightSummary } from '@shared/campaign/summary'
import { useNavigation } from '../core/navigation'
import { useCampaign } from '../core/campaign/campaign'
import { exportLog } from './encounters'
import RewardForm from './recap/RewardForm.vue'
import SessionRecap from './recap/SessionRecap.vue'

const [campaign, navigation] = [useCampaign(), useNavigation()]
const summary = shallowRef<FightSummary>()

watchEffect(async (onCleanup) => {
  const [{ records, history }, { encounter }] = [campaign, navigation]
  if (!records || !history || !encounter) return
  let stale = false
  onCleanup(() => (stale = true))
  const fight = await fightAsItEnded(encounter.id, records, history)
  if (!stale) summary.value = summariseFight(fight)
})
</script>

<template>
  <section v-if="summary && navigation.encounter" class="summary" :aria-label="$t('summary.title')">
    <header>
      <p class="caption">{{ $t('summary.title') }}</p>
      <h2>{{ $say(summary.outcome) }}</h2>
    </header>
    <div class="scrolls" tabindex="0">
      <p v-for="({ text, who }, index) in summary.groups" :key="index">
        <span class="dim">{{ $say(text) }}:</span> {{ $t('list', { items: who }) }}
      </p>
      <table v-if="summary.characterOutcomes.length > 0">
        <thead class="dim">
          <tr>
            <th scope="col">{{ $t('party.form') }}</th>
            <th scope="col">{{ $t('score.title') }}</th>
            <th scope="col">{{ $t('summary.took') }}</th>
            <th scope="col">{{ $t('summary.carries') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ id, name, player, did, took, carries } in summary.characterOutcomes" :key="id">
            <th scope="row" :class="{ party: player }">{{ name }}</th>
            <td>
              <p v-for="(text, index) in did" :key="index">{{ $say(text) }}</p>
              <p v-if="did.length === 0" class="dim">{{ $t('common.nothing') }}</p>
            </td>
            <td>
              <p v-for="(text, index) in took" :key="index">{{ $say(text) }}</p>
              <p v-if="took.length === 0" class="dim">{{ $t('summary.untouched') }}</p>
            </td>
            <td>
              <p v-for="(text, index) in carries" :key="index">{{ $say(text) }}</p>
              <p v-if="carries.length === 0" class="dim">{{ $t('summary.fit') }}</p>
            </td>
          </tr>
        </tbody>
      </table>
      <RewardForm
        :key="navigation.encounter.id"
        :encounter="navigation.encounter"
        :outcomes="summary.characterOutcomes"
      />
      <SessionRecap :encounter="navigation.encounter.id" />
    </div>
    <p class="dim">{{ $t('summary.undo-hint') }}</p>
    <footer class="row wrap">
      <button class="button primary" @click="navigation.go('party')">{{ $t('summary.to-party') }}</button>
      <button class="button" @click="exportLog(navigation.encounter)">
        <FileDown :size="16" />{{ $t('summary.export') }}
      </button>
    </footer>
  </section>
</template>

<style scoped>
.summary {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 8px;
  min-height: 0;
}
table {
  width: 100%;
  margin-top: 10px;
  border-collapse: collapse;
  table-layout: fixed;
}
th,
td {
  padding: 6px 12px 6px 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
  vertical-align: top;
}
thead th {
  font-weight: 400;
}
thead th + th {
  width: 27%;
}
</style>
