<script setup lang="ts">
import equal from 'fast-deep-equal'
import { computed } from 'vue'
import type { ListedAbility } from '@shared/bestiary/listed'
import type { Rule } from '@shared/rules/abilities/schema'
import { RULE_SETS } from '@shared/rules/games'
import { useTranslation } from '../core/translation'
import AbilityVerdict from './AbilityVerdict.vue'
import { useAbilityForm } from './form'
import { verdictOn } from './reading'
import RuleList from './sentence/RuleList.vue'

/** What one ability does. It opens on Muster's reading, and the first change makes that the creature's own. */
defineProps<{ path: string; folded?: boolean }>()
const ability = defineModel<ListedAbility>({ required: true })

const [form, { $say }] = [useAbilityForm(), useTranslation()]
const written = computed(() => form.read(ability.value))
const scope = computed(() => ({ words: RULE_SETS[form.system].vocabulary, ability: written.value }))
const verdict = computed(() => verdictOn(written.value, scope.value))
// Muster adds the fact of being a horde to every rule of a horde-only trait, so no rule need hold it.
const rules = computed(
  () => ability.value.rules ?? [...(form.read({ ...ability.value, hordeOnly: false }).rules ?? [])],
)
/** Only changing the stat block's numbers would take it away. */
const isInProfile = computed(() => verdict.value.status === 'profile')

const inherited = computed(() => form.inherited(ability.value))
/** The library's rules, where a stat block in a campaign would not get them by itself. */
const onOffer = computed(() => {
  const theirs = inherited.value ? undefined : form.inLibrary(ability.value)?.rules
  return equal(theirs, ability.value.rules) ? undefined : theirs
})

function setRules(next: Rule[] | undefined): void {
  if (!next) form.share(ability.value, false)
  ability.value.rules = next
}

/** To delete the only rule of an ability that Muster cannot read is not to say that it does nothing. */
function edit(next: Rule[]): void {
  const isUnread = next.length === 0 && !form.read({ ...ability.value, rules: undefined }).rules
  // Muster's reminder belongs to its own reading, and the prompt would be left with nothing to say.
  const { reminder } = written.value
  if (reminder) ability.value.text ||= $say(reminder)
  setRules(isUnread ? undefined : next)
}
</script>

<template>
  <div class="ability">
    <div class="row" :class="{ pinned: !folded }">
      <AbilityVerdict
        class="grow"
        :verdict="verdict"
        :off="ability.off"
        :aria-live="folded ? undefined : 'polite'"
      />
      <slot />
    </div>
    <template v-if="!folded">
      <RuleList :model-value="rules" :path="`${path}.rules`" :scope="scope" @update:model-value="edit" />
      <div class="row wrap">
        <label v-if="ability.rules" class="toggle">
          <input
            type="checkbox"
            :checked="form.isShared(ability)"
            @change="form.share(ability, !form.isShared(ability))"
          />
          {{ $t('ability-editor.share') }}
        </label>
        <span v-else-if="inherited" class="tag">{{ $t('ability-editor.from-library') }}</span>
        <label v-if="ability.off || !isInProfile" class="toggle">
          <input type="checkbox" :checked="ability.off" @change="ability.off = !ability.off || undefined" />
          {{ $t('ability-editor.off') }}
        </label>
        <button
          v-if="verdict.status !== 'inert' && !isInProfile"
          type="button"
          class="button small"
          @click="setRules([])"
        >
          {{ $t('ability-editor.inert') }}
        </button>
        <button v-if="ability.rules" type="button" class="button small" @click="setRules(undefined)">
          {{ $t(inherited ? 'ability-editor.to-library' : 'ability-editor.revert') }}
        </button>
        <button v-if="onOffer" type="button" class="button small" @click="setRules(onOffer)">
          {{ $t('ability-editor.to-library') }}
        </button>
      </div>
      <p v-if="form.isShared(ability)" class="dim">{{ $t('ability-editor.share-hint') }}</p>
    </template>
  </div>
</template>

<style scoped>
.ability {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}
/* The wording stays in view while a long rule is edited. */
.pinned {
  position: sticky;
  z-index: 1;
  /* Covers the padding of the form that scrolls. */
  top: -12px;
  padding-block: 4px;
  background: var(--panel);
}
.ability :deep(:is(select, input, button)) {
  scroll-margin-top: 72px;
}
</style>
