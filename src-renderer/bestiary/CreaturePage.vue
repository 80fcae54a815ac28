<script setup lang="ts">
import { computed } from 'vue'
import type { BestiaryEntry } from '@shared/bestiary/slices'
import { useCampaign } from '../core/campaign/campaign'
import { PANELS } from '../games/panels'

const { entry } = defineProps<{ entry: BestiaryEntry; pack: string }>()
const campaign = useCampaign()
const creature = computed(() => entry.creature)
</script>

<template>
  <div>
    <article :key="creature.id" class="scrolls" :aria-label="creature.name">
      <header class="row wrap">
        <h2 class="grow">{{ creature.name }}</h2>
        <div class="row"><slot /></div>
      </header>
      <div class="row wrap">
        <span v-if="creature.faction" class="tag">{{ creature.faction }}</span>
        <span class="tag">{{ pack }}</span>
      </div>
      <details v-if="entry.notes.length > 0">
        <summary class="warning">{{ $t('bestiary.import-notes', { n: entry.notes.length }) }}</summary>
        <p v-for="(note, index) in entry.notes" :key="index">{{ $say(note) }}</p>
      </details>
      <component
        :is="PANELS[creature.system].StatBlock"
        :creature="creature"
        :options="campaign.settings?.options"
      />
    </article>
  </div>
</template>

<style scoped>
article {
  padding: 12px 24px 24px;
}
article > * {
  max-width: 860px;
  margin-bottom: 8px;
}
details p {
  margin: 4px 0 0 16px;
}
h2.grow {
  flex-basis: auto;
  font-size: 26px;
}
</style>
