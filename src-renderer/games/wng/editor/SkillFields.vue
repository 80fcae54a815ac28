<script setup lang="ts">
import { keysOf } from '@shared/lists'
import { SKILLS, type Creature, type Skill } from '@shared/rules/wng/creature'
import { sayTested } from '@shared/rules/wng/values'
import CountField from '../../../editor/CountField.vue'

/** A character's sheet gives ratings; a threat's gives whole pools. */
const { asPools } = defineProps<{ asPools: boolean }>()
const creature = defineModel<Creature>({ required: true })

const offset = (skill: Skill): number => (asPools ? creature.value.attributes[SKILLS[skill]] : 0)

function shown(skill: Skill): number | null {
  const rating = creature.value.skills[skill]
  return rating === undefined ? null : rating + offset(skill)
}

function set(skill: Skill, typed: number | null): void {
  if (typed === null) Reflect.deleteProperty(creature.value.skills, skill)
  else creature.value.skills[skill] = typed - offset(skill)
}
</script>

<template>
  <fieldset>
    <legend class="caption">{{ $t(asPools ? 'wng-panel.pools' : 'wng-panel.ratings') }}</legend>
    <label v-for="skill in $sorted(keysOf(SKILLS), sayTested)" :key="skill" class="row dim">
      <CountField
        :name="`skills.${skill}`"
        :model-value="shown(skill)"
        @update:model-value="set(skill, $event)"
      />
      {{ $say(sayTested(skill)) }}
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(205px, 1fr));
  gap: 3px 8px;
  line-height: 1.1;
}
.editor .narrow {
  flex: none;
  width: 36px;
}
</style>
