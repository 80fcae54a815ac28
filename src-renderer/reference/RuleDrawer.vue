<script setup lang="ts">
import { say } from '@shared/locales/message'
import { sayRuleName } from '@shared/rules/fight/step'
import { offerInPalette } from '../core/commands'
import { useCard } from '../card/card'
import { useCampaign } from '../core/campaign/campaign'
import SideDrawer from '../ui/SideDrawer.vue'
import CampaignOptions from './CampaignOptions.vue'
import { isRuleKey, RULE_KEYS, useReference } from '../core/reference'
import RuleText from './RuleText.vue'
import { chapterOf } from './chapters'

const [reference, card, campaign] = [useReference(), useCard(), useCampaign()]

function isOfThisGame(rule: string): boolean {
  const system = campaign.settings?.options.system
  return !system || chapterOf(rule, system) !== undefined
}

// The card's links are too many to be tab stops, so the keyboard reaches its rules here.
offerInPalette((query) => {
  const steps = card.resolution?.steps ?? []
  const cited = steps
    .flatMap((step) => [step, ...('terms' in step ? step.terms : [])])
    .map(({ rule }) => rule)
  return [...new Set([...cited.filter(isRuleKey), ...(query ? RULE_KEYS.filter(isOfThisGame) : [])])].map(
    (rule) => ({
      text: say('palette.rule', { name: sayRuleName(rule) }),
      run: () => (reference.rule = rule),
      explains: true,
    }),
  )
})
</script>

<template>
  <SideDrawer
    v-if="isRuleKey(reference.rule)"
    over
    :title="$say(sayRuleName(reference.rule))"
    @close="reference.rule = null"
  >
    <p class="dim">{{ reference.rule }}</p>
    <RuleText :rule="reference.rule" />
    <CampaignOptions class="options" :rule="reference.rule" />
  </SideDrawer>
</template>

<style scoped>
.options {
  margin-top: 14px;
}
</style>
