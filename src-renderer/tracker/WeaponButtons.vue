<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { AnyFighter } from '@shared/rules/games'
import { keyLabel } from '../core/keys'
import { lagging } from '../core/paint-first'
import { PANELS } from '../games/panels'
import OfferMenu from '../ui/OfferMenu.vue'
import { useSelection } from './selection'

const MOST_TABS = 4

/** A list of the actor's weapons, which is one row of tabs while the card attacks with one of them. */
const { actor } = defineProps<{ actor: AnyFighter }>()
const selection = useSelection()

const weapons = computed(() => PANELS[actor.creature.system].weaponLines(actor))
const place = lagging(() => selection.weapon)
const chosen = computed(() => weapons.value[place.value])
const crowded = computed(() => chosen.value !== undefined && weapons.value.length > MOST_TABS)
const items = computed(() =>
  weapons.value.map(({ name }, index) => ({
    text: name,
    keys: index < 9 ? keyLabel(`Alt+${index + 1}`) : undefined,
    run: () => selection.attackWith(index),
  })),
)

const list = useTemplateRef('list')
watch(
  place,
  (index) => list.value?.children[index]?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div class="weapons" :class="{ tabs: chosen, crowded }">
    <span v-show="chosen && weapons.length > 1" class="dim held" aria-hidden="true"
      ><kbd>{{ keyLabel('Alt') }}</kbd> +</span
    >
    <ol ref="list" :aria-label="$t('tracker.weapons')">
      <li v-for="({ name, profile, note }, index) in weapons" :key="index">
        <button
          class="row"
          :title="`${$say(name)}: ${$say(profile)}`"
          :aria-pressed="place === index"
          @mousedown.prevent
          @click="selection.attackWith(index)"
        >
          <kbd v-if="index < 9">{{ index + 1 }}</kbd>
          <b class="clipped">{{ $say(name) }}</b>
          <span class="grow clipped dim">{{ $say(profile) }}</span>
          <span v-if="note" class="note">{{ $say(note) }}</span>
        </button>
      </li>
    </ol>
    <span v-if="crowded" class="all"><OfferMenu :label="$t('tracker.weapons')" :items="items" /></span>
    <p v-if="chosen" class="row">
      <span class="grow dim">{{ $say(chosen.profile) }}</span>
      <span v-if="chosen.note" class="note">{{ $say(chosen.note) }}</span>
    </p>
  </div>
</template>

<style scoped>
.weapons {
  display: grid;
  flex: 0 1 auto;
  grid-template: minmax(0, 1fr) / auto minmax(0, 1fr) auto;
  min-height: 27px;
  margin-top: -2px;
}
ol {
  grid-column: 2;
  max-height: 244px;
  overflow-y: auto;
}
button {
  width: 100%;
  height: 27px;
  padding: 0 8px;
  border-radius: 5px;
}
button:hover,
[aria-pressed='true'] {
  background: var(--raised);
}
b {
  flex: none;
  max-width: 45%;
}

.tabs {
  flex: none;
}
.held {
  margin-right: 3px;
  line-height: 26px;
}
.tabs ol {
  display: flex;
  scrollbar-width: none;
}
/* The other weapons give way to the chosen one, down to their numbers and first letters. */
.tabs li {
  min-width: 64px;
}
.tabs li:has([aria-pressed='true']) {
  flex: none;
  max-width: 65%;
}
.tabs button {
  gap: 5px;
  padding: 0 6px;
  color: var(--dim);
}
.tabs [aria-pressed='true'] {
  box-shadow: inset 0 -2px var(--brass);
  color: var(--text);
}
.tabs b {
  flex: 0 1 auto;
  max-width: none;
}
.tabs [aria-pressed='false'] b {
  font-weight: 400;
}
.tabs button :is(.grow, .note) {
  display: none;
}
.note {
  white-space: nowrap;
}
p {
  grid-column: 1 / -1;
  margin: 3px 0 -2px;
  font-size: 13px;
}
.all {
  margin-left: 6px;
}
/* A psyker’s many powers would be down to a letter each. They take a second row, or else stay in the menu. */
@media (height >= 620px) {
  .crowded ol {
    flex-wrap: wrap;
    max-height: 54px;
    scrollbar-width: thin;
  }
}
@media (height < 620px) {
  .crowded li:has([aria-pressed='false']) {
    display: none;
  }
  .crowded li:has([aria-pressed='true']) {
    max-width: 100%;
  }
  p {
    display: none;
  }
  .tabs [aria-pressed='true'] .note {
    display: block;
  }
}
</style>
