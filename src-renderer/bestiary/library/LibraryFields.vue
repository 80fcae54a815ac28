<script setup lang="ts">
import { computed } from 'vue'
import { abilitiesIn } from '@shared/bestiary/listed'
import type { Creature } from '@shared/rules/games'
import AbilityVerdict from '../../abilities/AbilityVerdict.vue'
import { libraryScope, verdictOn } from '../../abilities/reading'
import RuleList from '../../abilities/sentence/RuleList.vue'

/** The body of a library ability's form. `carrier` holds that one ability, and is changed in place. */
const { carrier } = defineProps<{ carrier: Creature }>()

const scope = libraryScope(carrier.system)
const ability = computed(() => abilitiesIn(carrier)[0])
const path = carrier.system === 'd100' ? 'traits.0.rules' : 'abilities.0.rules'
</script>

<template>
  <div class="editor">
    <p class="dim">{{ $t('library.form-hint', { game: $t(`system.${carrier.system}`) }) }}</p>
    <div v-if="ability?.rules" class="entry">
      <label class="field"
        >{{ $t('wng-panel.ability-text') }}<textarea v-model="ability.text" rows="3" />
      </label>
      <AbilityVerdict
        :verdict="verdictOn({ name: carrier.name, rules: ability.rules }, scope)"
        aria-live="polite"
      />
      <RuleList v-model="ability.rules" :path="path" :scope="scope" />
    </div>
  </div>
</template>
