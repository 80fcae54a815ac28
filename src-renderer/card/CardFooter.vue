<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { fighterById } from '@shared/rules/fight/fighter'
import { useCommands } from '../core/commands'
import { useNavigation } from '../core/navigation'
import { useTranslation } from '../core/translation'
import { drawAfterPaint } from '../core/paint-first'
import KeyCap from '../ui/KeyCap.vue'
import { useCard } from './card'
import { resultOf } from './result'

const LETTERS_IN_LARGE = 36

const { $say, $t } = useTranslation()
const [card, navigation, commands] = [useCard(), useNavigation(), useCommands()]
drawAfterPaint()

/** Says who acts next, if applying the card ends the turn. */
const handover = computed(() => {
  const [situation, scene] = [navigation.situation, card.settled?.scene]
  const next = scene?.fight?.encounter
  if (!situation || !scene || !next?.acting || next.turn === situation.scene.fight?.encounter.turn) return ''
  return $t('card.acts-next', { who: fighterById({ ...situation, scene }, next.acting).name })
})

const nextStep = computed(() => {
  if (card.resolution && !card.settled) return 'card.roll'
  return card.unseen > 0 ? 'card.show-more' : 'card.apply'
})

const result = computed(() => {
  const [first, ...rest] = resultOf(card.settled?.steps ?? [], $say)
  return { headline: first?.words ?? handover.value, rest }
})
</script>

<template>
  <footer>
    <output>
      <span class="headline" :class="{ long: result.headline.length > LETTERS_IN_LARGE }">{{
        result.headline
      }}</span>
      <span v-if="result.rest.length > 0" class="rest" tabindex="0">
        <span v-for="({ words, tone }, index) in result.rest" :key="index" :class="tone"
          >{{ ' ' }}{{ words }}</span
        >
      </span>
    </output>
    <span class="row buttons">
      <!-- It has a key of its own. Tab passes it, or Tab and Enter would throw away the typed dice. -->
      <button
        v-show="commands.can('reroll')"
        type="button"
        class="button reroll"
        tabindex="-1"
        :title="$t('card.reroll')"
        @click="commands.run('reroll')"
      >
        <Dices :size="17" /><span>{{ $t('card.reroll') }}</span>
      </button>
      <button class="button primary" :disabled="!card.resolution">
        {{ $t(nextStep) }}
        <KeyCap command="apply" />
      </button>
    </span>
  </footer>
</template>

<style scoped>
/* The result grows upwards, so that Apply never moves. */
footer {
  display: grid;
  flex: none;
  grid-template: auto auto / minmax(0, 1fr) auto;
  column-gap: 10px;
  padding: var(--inset) 14px;
  border-top: 1px solid var(--line);
}
output {
  display: grid;
  grid-area: 1 / 1 / 3 / 3;
  grid-template: subgrid / subgrid;
}
.headline {
  grid-area: 2 / 1;
  align-self: center;
  font: 500 19px/1.15 var(--display);
}
.long {
  font-size: 16px;
}
.rest {
  grid-area: 1 / 1 / 2 / 3;
  max-height: 30vh;
  margin-bottom: calc(var(--inset) / 2);
  overflow-y: auto;
  line-height: 1.3;
}
.rest > :not(:last-child)::after {
  content: ' ·';
  color: var(--dim);
}
.result {
  font-weight: 600;
}
.buttons {
  grid-area: 2 / 2;
  align-self: end;
}
@container (width < 660px) {
  .reroll {
    padding: 0 7px;
  }
  .reroll span {
    display: none;
  }
}
</style>
