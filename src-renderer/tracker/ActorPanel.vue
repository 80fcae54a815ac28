<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import type { AnyFighter } from '@shared/rules/games'
import { useCommands } from '../core/commands'
import KeyCap from '../ui/KeyCap.vue'
import { useCard } from '../card/card'
import { PANELS } from '../games/panels'
import OfferButtons from './OfferButtons.vue'
import { useSelection } from './selection'

const { actor } = defineProps<{ actor: AnyFighter }>()
const [selection, card, commands] = [useSelection(), useCard(), useCommands()]

const panels = computed(() => PANELS[actor.creature.system])
const weapons = computed(() => panels.value.weaponLines(actor))
const offers = computed(() => selection.rules.manoeuvres(actor, selection.target ?? null))

const list = useTemplateRef('list')
watchPostEffect(() => list.value?.children[selection.weapon]?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <header class="row wrap">
    <h2 class="clipped" :title="actor.name">{{ actor.name }}</h2>
    <button v-if="selection.interrupter" class="tag warning" @click="selection.interrupter = null">
      {{ $t('tracker.out-of-turn') }} ×
    </button>
    <button
      v-if="commands.can('together')"
      class="button small"
      :class="{ primary: selection.together }"
      :aria-pressed="selection.together"
      @mousedown.prevent
      @click="commands.run('together')"
    >
      {{ $t('tracker.together', { n: selection.fellows.length + 1 }) }}<KeyCap command="together" />
    </button>
    <component :is="panels.Tokens" :fighter="actor" />
  </header>
  <component :is="panels.Profile" :fighter="actor" :class="{ yields: card.action }" />
  <div v-if="!card.action || selection.weapon >= 0" class="means">
    <ol ref="list" :class="{ crowded: card.action }" :aria-label="$t('tracker.weapons')">
      <li v-for="({ name, profile, note }, index) in weapons" :key="index">
        <button
          class="row"
          :title="$say(profile)"
          :aria-pressed="selection.weapon === index"
          @mousedown.prevent
          @click="selection.attackWith(index)"
        >
          <kbd v-if="index < 9">{{ index + 1 }}</kbd>
          <b class="clipped">{{ $say(name) }}</b>
          <span class="grow clipped dim">{{ $say(profile) }}</span>
          <span v-if="note">{{ $say(note) }}</span>
        </button>
      </li>
    </ol>
    <OfferButtons
      v-if="!card.action"
      :offers="offers"
      :menu="$t('tracker.actions')"
      shortcut="actions"
      :extra="commands.itemsFor(['delay'])"
    />
  </div>
</template>

<style scoped>
h2 {
  flex: 1 1 130px;
}
.means {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  margin-top: -2px;
}
ol {
  max-height: 244px;
  overflow-y: auto;
}
.crowded {
  max-height: 81px;
}
ol button {
  width: 100%;
  height: 27px;
  padding: 0 8px;
  border-radius: 5px;
}
ol button:hover,
[aria-pressed='true'] {
  background: var(--raised);
}
b {
  flex: none;
  max-width: 45%;
}
/* In a low window the card needs the room: it shows the values that it uses, and only its own weapon stays. */
@media (height < 700px) {
  dl.yields {
    display: none;
  }
  .crowded {
    max-height: 27px;
  }
}
</style>
