<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import type { Dilemma } from '@shared/channels/campaigns'
import { say } from '@shared/locales/message'
import { useLibrary } from './campaign-list'

const { dilemma } = defineProps<{ dilemma: Dilemma }>()
const library = useLibrary()
const isFork = computed(() => dilemma.sides.length > 1)

// The panel is at the top, and the GM may have scrolled far down to pick the campaign.
const panel = useTemplateRef('panel')
watchPostEffect(() => dilemma && panel.value?.scrollIntoView({ block: 'center' }))
</script>

<template>
  <section ref="panel" class="panel" role="alert">
    <h2>{{ $t(isFork ? 'fork.title' : 'sync.title', { name: dilemma.name }) }}</h2>
    <p>{{ $t(isFork ? 'fork.help' : 'check.sync') }}</p>
    <div v-if="dilemma.report.length > 0" class="dim">
      <p v-for="(line, index) in dilemma.report" :key="index">{{ $say(line) }}</p>
    </div>
    <ul v-if="isFork" class="tiles">
      <li v-for="{ head, at, changes, last } in dilemma.sides" :key="head">
        <span class="grow">
          <strong>{{ $say(last) }}</strong>
          <br />
          <span class="dim">{{ $t('fork.side', { n: changes, when: say('campaign.moment', { at }) }) }}</span>
        </span>
        <button class="button" @click="library.pickSide(dilemma, head, true)">{{ $t('fork.pick') }}</button>
      </li>
    </ul>
    <div v-else class="row wrap">
      <button class="button primary" @click="library.open(dilemma.folder)">{{ $t('sync.again') }}</button>
      <button
        v-for="{ head } in dilemma.sides"
        :key="head"
        class="button"
        @click="library.pickSide(dilemma, head, false)"
      >
        {{ $t('sync.anyway') }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.panel {
  grid-template-columns: minmax(0, 1fr);
  border-color: var(--brass);
}
</style>
