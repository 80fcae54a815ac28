<script setup lang="ts">
import { computed } from 'vue'
import { abilitiesOf } from '@shared/rules/abilities/compile'
import { switchOf } from '@shared/rules/abilities/in-force'
import { fighterById } from '@shared/rules/fight/fighter'
import { messageParamOf, type Step } from '@shared/rules/fight/step'
import { withStop } from '@shared/text'
import { useNavigation } from '../../core/navigation'
import { lagging } from '../../core/paint-first'
import AbilityLine from '../../games/AbilityLine.vue'
import { PANELS } from '../../games/panels'
import { useCard } from '../card'
import { switchesIn, type Prompt } from './card-parts'

/** What the GM may need to read during an attack: the weapon's notes, and both sides' abilities that bear on it. */
const { steps, prompts } = defineProps<{ steps: Step[]; prompts: Prompt[] }>()
const [card, navigation] = [useCard(), useNavigation()]

const attack = lagging(() => {
  const [{ action }, { situation }] = [card, navigation]
  if (!situation || (action?.type !== 'attack' && action?.type !== 'together')) return undefined
  const actor = fighterById(situation, action.who)
  const weapon = PANELS[navigation.system]
    .weaponLines(actor)
    .find(({ id }, index) => (action.type === 'attack' ? id === action.weapon : index === action.attack))
  const target = fighterById(situation, action.target)
  return {
    actor,
    weapon,
    target,
    guards: abilitiesOf(target).filter(({ off, status }) => !off && status === 'shown'),
  }
})

/** Left out if a prompt on the card quotes it already. */
const notes = computed(() => {
  const text = attack.value?.weapon?.text
  return prompts.some(({ step }) => messageParamOf(step, 'text') === text) ? undefined : text
})

const abilities = computed(() => {
  const actor = attack.value?.actor
  if (!actor) return []
  const switches = steps.flatMap(switchesIn)
  const all = abilitiesOf(actor).filter(({ off }) => !off)
  return [
    ...all.filter(({ status }) => status === 'shown'),
    ...all.filter(
      (each) => each.status === 'played' && each.text && switches.includes(switchOf(actor, each)),
    ),
  ]
})

/** Some text is for the GM to act on, and so must not vanish from a full card. */
const matters = computed(() => Boolean(notes.value) || abilities.value[0]?.status === 'shown')
</script>

<template>
  <ul
    v-if="attack && (notes || abilities.length + attack.guards.length > 0)"
    :aria-label="$t('abilities.texts')"
    tabindex="0"
    :class="{ matters }"
  >
    <li v-if="notes && attack.weapon"><b>{{ withStop($say(attack.weapon.name)) }}</b> {{ notes }}</li>
    <AbilityLine
      v-for="each in abilities"
      :key="each.key"
      :ability="each"
      :words="attack.actor.situation.rules.vocabulary"
    />
    <AbilityLine
      v-for="each in attack.guards"
      :key="`target/${each.key}`"
      class="of-target"
      :ability="each"
      :words="attack.actor.situation.rules.vocabulary"
    >
      <span class="dim">{{ attack.target.name }}</span>
    </AbilityLine>
  </ul>
</template>

<style scoped>
/* It takes only the room that the working and the prompts leave. */
ul {
  display: grid;
  flex: 1 1 0;
  align-content: start;
  gap: 4px;
  min-height: 0;
  overflow-y: auto;
  padding: 0 14px;
  box-shadow: inset 0 1px var(--line);
}
:not(.prompts, .names) + .matters {
  min-height: 26px;
}
li:first-child {
  margin-top: 5px;
}
/* In a window this wide, the target's own panel stays beside the card. */
@media (width >= 1200px) {
  .of-target,
  ul:not(:has(li:not(.of-target))) {
    display: none;
  }
}
</style>
