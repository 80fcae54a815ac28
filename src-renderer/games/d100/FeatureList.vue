<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Feature } from '@shared/rules/d100/creature'
import { featureName } from '@shared/rules/d100/catalogue'

defineProps<{ title: string; features: Feature[]; brief?: boolean }>()
const opened = shallowRef<Feature>()
</script>

<template>
  <div v-if="features.length > 0">
    <b>{{ title }}:</b>
    <template v-for="(feature, index) in features" :key="index">
      {{ index > 0 ? ', ' : ' ' }}
      <button
        v-if="feature.text && !brief"
        :class="{ warning: feature.id }"
        :aria-expanded="opened === feature"
        @click="opened = opened === feature ? undefined : feature"
      >
        {{ $say(featureName(feature)) }}
      </button>
      <span v-else :class="{ warning: feature.id }">{{ $say(featureName(feature)) }}</span>
    </template>
    <p v-if="opened && features.includes(opened)" class="dim">{{ opened.text }}</p>
  </div>
</template>

<style scoped>
button {
  text-decoration: underline dotted var(--dim);
  text-underline-offset: 3px;
}
p {
  margin-top: 6px;
  padding-left: 10px;
  border-left: 2px solid var(--line);
  white-space: pre-wrap;
}
</style>
