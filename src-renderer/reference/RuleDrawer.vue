<script setup lang="ts">
import SideDrawer from '../ui/SideDrawer.vue'
import CampaignOptions from './CampaignOptions.vue'
import { useReference } from './reference'
import { isRuleKey } from './rule-keys'
import RuleText from './RuleText.vue'

const reference = useReference()
</script>

<template>
  <SideDrawer
    v-if="isRuleKey(reference.rule)"
    over
    :title="$t(`rule.${reference.rule}`)"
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
