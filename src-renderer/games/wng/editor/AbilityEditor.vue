<script setup lang="ts">
import { computed, ref, type WritableComputedRef } from 'vue'
import { keysOf } from '@shared/lists'
import { abilityKindOf, ABILITY_KINDS, sayKind, sayName } from '@shared/rules/wng/abilities/reading/kinds'
import type { StoredAbility } from '@shared/rules/wng/creature'
import AbilityRules from '../../../abilities/AbilityRules.vue'
import { useAbilityForm } from '../../../abilities/form'
import { useTranslation } from '../../../core/translation'
import EditorEntry from '../../../editor/EditorEntry.vue'
import CountField from '../../../editor/CountField.vue'

defineProps<{ path: string }>()
const ability = defineModel<StoredAbility>({ required: true })

const form = useAbilityForm()
const isOpen = ref(!ability.value.name)

const { $say } = useTranslation()

/** An import stores the kind before the name, in English. The field leaves it out, as the kind has its own. */
const typed = ref<string>()
const name: WritableComputedRef<string> = computed({
  get: () => (ability.value.name === typed.value ? typed.value : $say(sayName(ability.value))),
  set: (text) => {
    if (name.value !== ability.value.name) ability.value.kind = abilityKindOf(ability.value)
    ability.value.name = typed.value = text
  },
})

const kind = computed({
  get: () => ability.value.kind ?? '',
  set: (picked) => (ability.value.kind = picked || undefined),
})
/** A kind that Muster does not know is offered too, for as long as the ability has it. */
const kinds = computed(() => [...new Set([...keysOf(ABILITY_KINDS), kind.value])].filter(Boolean))
/** What its name or its cost makes it, while no kind is stored. */
const implied = computed(() => abilityKindOf({ ...ability.value, kind: undefined }))
</script>

<template>
  <EditorEntry v-model="name" :path="path" :label="$t('wng-panel.ability')">
    <label class="field">
      {{ $t('ability-editor.kind') }}
      <select v-model="kind">
        <option value="">
          {{ $t('ability-editor.no-kind', { kind: implied ? sayKind(implied) : 'none' }) }}
        </option>
        <option v-for="each in kinds" :key="each" :value="each">{{ $say(sayKind(each)) }}</option>
      </select>
    </label>
    <!-- It is part of what Muster reads. Rules that are written out hold their own costs. -->
    <label v-if="!ability.rules && !form.inherited(ability)" class="field">
      {{ $t('wng-panel.ruin-cost') }}
      <CountField v-model="ability.ruin" :name="`${path}.ruin`" />
    </label>
    <template #below>
      <textarea
        v-model="ability.text"
        rows="2"
        :aria-label="$t('wng-panel.ability-text')"
        :placeholder="$t('wng-panel.ability-text')"
      />
      <AbilityRules :model-value="ability" :path="path" :folded="!isOpen">
        <button type="button" class="button small" :aria-expanded="isOpen" @click="isOpen = !isOpen">
          {{ $t(isOpen ? 'ability-editor.hide-rules' : 'ability-editor.rules') }}
        </button>
      </AbilityRules>
    </template>
  </EditorEntry>
</template>
