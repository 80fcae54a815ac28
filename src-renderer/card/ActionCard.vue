<script setup lang="ts">
import { Dices, SlidersHorizontal, X } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { fighterById } from '@shared/rules/fight/fighter'
import { mainOutcomesOf } from '@shared/rules/fight/step'
import { useCommands } from '../core/commands'
import KeyCap from '../ui/KeyCap.vue'
import { useNavigation } from '../core/navigation'
import CardOdds from '../forecast/CardOdds.vue'
import RuleLink from '../ui/RuleLink.vue'
import { useTranslation } from '../core/translation'
import { partsOf } from './abilities/card-parts'
import CardPrompts from './abilities/CardPrompts.vue'
import CardTexts from './abilities/CardTexts.vue'
import SwitchedOff from './abilities/SwitchedOff.vue'
import { useCard } from './card'
import { useCardKeys } from './card-keys'
import { repeatedChoicesIn, knownSteps } from './lines'
import StepLines from './StepLines.vue'

const LETTERS_IN_LARGE = 36

const { $say, $t } = useTranslation()
const [card, navigation, commands] = [useCard(), useNavigation(), useCommands()]
const { advance } = useCardKeys(useTemplateRef('form'))
const unfolded = ref(false)

const steps = computed(() => card.resolution?.steps ?? [])
const title = computed(() => steps.value.find(({ kind }) => kind === 'heading'))

const parts = computed(() => partsOf(knownSteps(steps.value, card.resolution?.pending[0])))
const known = computed(() => parts.value.working.filter((step) => step !== title.value))
const common = computed(() => {
  const echoes = card.action?.type === 'together' ? repeatedChoicesIn(known.value) : []
  return known.value.filter((step) => step.kind !== 'choice' || !(step.rare || echoes.includes(step)))
})

/** Says who acts next, if applying the card ends the turn. */
const handover = computed(() => {
  const [situation, scene] = [navigation.situation, card.settled?.scene]
  const next = scene?.fight?.encounter
  if (!situation || !scene || !next?.acting || next.turn === situation.scene.fight?.encounter.turn) return ''
  return $t('card.acts-next', { who: fighterById({ ...situation, scene }, next.acting).name })
})

const upshot = computed(() => {
  const said = mainOutcomesOf(card.settled?.steps ?? []).map(({ text }) => $say(text))
  return said.join(' · ') || handover.value
})
</script>

<template>
  <form ref="form" class="card" :aria-label="$t('card.name')" novalidate @submit.prevent="advance">
    <header class="row">
      <h3 class="grow">
        <RuleLink :rule="title?.rule">{{ $say(title?.text ?? '') }}</RuleLink>
      </h3>
      <CardOdds />
      <button
        v-if="common.length < known.length"
        type="button"
        class="link options"
        :title="$t(unfolded ? 'card.fewer' : 'card.more')"
        :aria-expanded="unfolded"
        @mousedown.prevent
        @click="unfolded = !unfolded"
      >
        <SlidersHorizontal :size="17" /><span>{{ $t(unfolded ? 'card.fewer' : 'card.more') }}</span>
      </button>
      <button type="button" class="icon" :title="$t('card.cancel')" @click="card.open(null)">
        <X :size="16" />
      </button>
    </header>
    <div :key="JSON.stringify(card.action)" class="working">
      <p v-if="card.refusal" class="harm" role="alert">{{ $say(card.refusal) }}</p>
      <StepLines :steps="unfolded ? known : common" :answer="card.answer" />
      <p v-if="steps.some(({ kind }) => kind === 'roll')" class="hint">
        {{ $t(card.settled ? 'card.type-over' : 'card.type-in') }}
      </p>
    </div>
    <CardPrompts :prompts="parts.prompts" />
    <CardTexts :steps="known" />
    <span class="spare" />
    <SwitchedOff :steps="parts.switchedOff" />
    <footer class="row">
      <output class="grow" :class="{ long: upshot.length > LETTERS_IN_LARGE }" :title="upshot">{{
        upshot
      }}</output>
      <button
        v-if="commands.can('reroll')"
        type="button"
        class="button reroll"
        :title="$t('card.reroll')"
        @click="commands.run('reroll')"
      >
        <Dices :size="17" /><span>{{ $t('card.reroll') }}</span>
      </button>
      <button class="button primary" :disabled="!card.resolution">
        {{ $t(card.settled || !card.resolution ? 'card.apply' : 'card.roll') }}
        <KeyCap command="apply" />
      </button>
    </footer>
  </form>
</template>

<style scoped>
.card {
  container-type: inline-size;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--panel);
}
header {
  padding: 5px 8px 5px 14px;
  border-bottom: 1px solid var(--line);
}
h3 {
  font: 600 14px var(--body);
}
.working {
  flex: 0 1 auto;
  overflow-y: auto;
  padding: 6px 14px 10px;
}
.working:not(:has(*)) {
  padding: 0;
}
.spare {
  margin-top: auto;
}
.hint {
  margin-top: 8px;
  color: var(--dim);
  font-size: 13px;
}
footer {
  flex: none;
  height: 54px;
  padding: 0 14px;
  border-top: 1px solid var(--line);
}
output {
  display: -webkit-box;
  overflow: hidden;
  font: 500 18px/1.2 var(--display);
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.long {
  font-size: 15px;
}
.options svg {
  display: none;
}
@container (width < 500px) {
  .options svg {
    display: block;
    margin: 4px;
  }
  .options[aria-expanded='true'] {
    color: var(--brass);
  }
  .reroll {
    padding: 0 7px;
  }
  :is(.options, .reroll) span {
    display: none;
  }
}
</style>
