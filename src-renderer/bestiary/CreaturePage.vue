<script setup lang="ts">
import { computed } from 'vue'
import type { Pack } from '@shared/bestiary/pack'
import type { Creature } from '@shared/rules/games'
import { useCampaign } from '../campaign/campaign'
import { PANELS } from '../games/panels'

const { creature, pack } = defineProps<{ creature: Creature; pack: Pick<Pack, 'name' | 'problems'> }>()
const campaign = useCampaign()
const notes = computed(() =>
  pack.problems.filter(({ entry, severity }) => entry === creature.name && severity === 'note'),
)
</script>

<template>
  <div>
    <article :key="creature.id" class="scrolls" :aria-label="creature.name">
      <header class="row">
        <h2 class="grow">{{ creature.name }}</h2>
        <span v-if="creature.faction" class="tag">{{ creature.faction }}</span>
        <span class="tag">{{ pack.name }}</span>
        <slot />
      </header>
      <p v-for="({ reason }, index) in notes" :key="index" class="warning">{{ $say(reason) }}</p>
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
h2 {
  font-size: 26px;
}
</style>
