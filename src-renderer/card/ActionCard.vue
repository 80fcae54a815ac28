<script setup lang="ts">
import { ArrowDown, SlidersHorizontal, X } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { everyone } from '@shared/rules/fight/fighter'
import { useNavigation } from '../core/navigation'
import CardOdds from '../forecast/CardOdds.vue'
import RuleLink from '../ui/RuleLink.vue'
import { partsOf } from './abilities/card-parts'
import CardPrompts from './abilities/CardPrompts.vue'
import CardTexts from './abilities/CardTexts.vue'
import SwitchedOff from './abilities/SwitchedOff.vue'
import { useCard } from './card'
import { useCardKeys } from './card-keys'
import CardFooter from './CardFooter.vue'
import { repeatedChoicesIn, knownSteps } from './lines'
import { usePinnedLines } from './pinned-lines'
import StepLines from './StepLines.vue'
import { lagging } from '../core/paint-first'

const [card, navigation] = [useCard(), useNavigation()]
const unfolded = ref(false)
watch(
  () => card.action,
  (action) => (unfolded.value &&= action !== null),
)

// Apply hides the card at once, and empties it after the paint.
const steps = lagging(() => card.resolution?.steps ?? [])
const subject = lagging(() => JSON.stringify(card.action))
const title = computed(() => steps.value.find(({ kind }) => kind === 'heading'))

const parts = lagging(() => partsOf(knownSteps(steps.value, card.resolution?.pending[0])))
/** The header has the title, and the footer has where the gauges stand. */
const known = computed(() =>
  parts.value.working.filter(
    (step) => step !== title.value && !(step.kind === 'outcome' && step.tone === 'result' && step.notable),
  ),
)
const common = lagging(() => {
  const echoes = card.action?.type === 'together' ? repeatedChoicesIn(known.value) : []
  return known.value.filter((step) => step.kind !== 'choice' || !(step.rare || echoes.includes(step)))
})
const shown = computed(() => (unfolded.value ? known.value : common.value))
const { showUnseen } = usePinnedLines(useTemplateRef('working'), () => shown.value)
const { advance } = useCardKeys(useTemplateRef('form'), showUnseen)

const names = lagging(() => {
  const fighters = card.action && navigation.situation ? everyone(navigation.situation) : []
  return new Map(fighters.map(({ id, name }) => [id, name]))
})

const skipsDice = lagging(() => Boolean(card.settled?.needless.length))
</script>

<template>
  <!-- It stays mounted while closed, so that Apply has little to take down. -->
  <form
    v-show="card.action"
    ref="form"
    class="card"
    :data-aimed="(card.action && 'target' in card.action) || undefined"
    :aria-label="$t('card.name')"
    novalidate
    @submit.prevent="advance"
  >
    <header class="row">
      <h3 class="grow">
        <RuleLink :rule="title?.rule">{{ $say(title?.text ?? '') }}</RuleLink>
      </h3>
      <CardOdds />
      <button
        v-show="common.length < known.length"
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
    <div ref="working" :key="subject" class="working">
      <p v-if="card.refusal" class="harm" role="alert">{{ $say(card.refusal) }}</p>
      <StepLines :steps="shown" :names="names" :answer="card.answer" />
      <p v-if="!skipsDice && steps.some(({ kind }) => kind === 'roll')" class="hint">
        {{ $t(card.settled ? 'card.type-over' : 'card.type-in') }}
      </p>
    </div>
    <button
      v-if="card.unseen > 0"
      type="button"
      class="row warning below"
      @mousedown.prevent
      @click="showUnseen"
    >
      <ArrowDown :size="14" />{{ $t('card.more-below', { n: card.unseen }) }}
    </button>
    <p v-if="skipsDice" class="hint needless">{{ $t('card.needless') }}</p>
    <CardPrompts :prompts="parts.prompts" />
    <CardTexts :steps="known" :prompts="parts.prompts" />
    <span class="spare" />
    <SwitchedOff :steps="parts.switchedOff" />
    <CardFooter />
  </form>
</template>

<style scoped>
.card {
  --inset: 9px;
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
  padding: calc(var(--inset) - 4px) 8px calc(var(--inset) - 4px) 14px;
  border-bottom: 1px solid var(--line);
}
h3 {
  font: 600 14px/1.2 var(--body);
}
.working {
  flex: 0 1 auto;
  overflow-y: auto;
  padding: 0 14px;
}
.working > :first-child {
  margin-top: calc(var(--inset) - 4px);
}
.working > :last-child {
  margin-bottom: calc(var(--inset) - 2px);
}
.spare {
  margin-top: auto;
}
.hint {
  margin-top: 4px;
  color: var(--dim);
  font-size: 13px;
}
.needless {
  margin: 0;
  padding: 3px 14px;
  border-top: 1px solid var(--line);
}
.below {
  flex: none;
  justify-content: center;
  border-top: 1px solid var(--line);
}
.options svg {
  display: none;
}
@container (width < 660px) {
  .options svg {
    display: block;
    margin: 4px;
  }
  .options[aria-expanded='true'] {
    color: var(--brass);
  }
  .options span {
    display: none;
  }
}
@media (height < 620px) {
  .card {
    --inset: 5px;
  }
}
</style>
