<script setup lang="ts">
import { SINGLETON_ID, type Settings } from '@shared/campaign/records'
import { say } from '@shared/locales/message'
import type { RuleKey } from '@shared/rules/fight/step'
import { TYPED_DICE } from '@shared/rules/schemas'
import { useCampaign } from '../core/campaign/campaign'
import RadioList from '../ui/RadioList.vue'
import GameOptions from './GameOptions.vue'

/** With `rule`, only the options of that rule. */
defineProps<{ rule?: RuleKey }>()
const campaign = useCampaign()

function change(changes: Partial<Settings>): void {
  const { settings } = campaign
  if (settings)
    campaign.edit(
      say('rules.changed'),
      (records) => (records.settings[SINGLETON_ID] = { ...settings, ...changes }),
    )
}
</script>

<template>
  <div v-if="campaign.settings" class="options">
    <RadioList
      v-if="!rule"
      :legend="$t('rules.typed-dice')"
      :help="$t('rules.typed-dice-help')"
      :options="TYPED_DICE.map((value) => ({ value, text: $t(`typed-dice.${value}`) }))"
      :model-value="campaign.settings.typedDice"
      @update:model-value="change({ typedDice: $event })"
    />
    <GameOptions
      :model-value="campaign.settings.options"
      :rule="rule"
      @update:model-value="change({ options: $event })"
    />
  </div>
  <p v-else-if="!rule" class="dim">{{ $t('rules.no-campaign') }}</p>
</template>

<style scoped>
.options {
  display: grid;
  gap: 14px;
}
</style>
