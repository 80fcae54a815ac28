<script setup lang="ts">
import { skillNamed } from '@shared/bestiary/import/fields/d100/skills'
import { keysOf } from '@shared/lists'
import { signed } from '@shared/locales/message'
import type { Skill } from '@shared/rules/d100/creature'
import { skillName, SKILLS } from '@shared/rules/d100/skills'
import ChipField from '../../editor/ChipField.vue'

const skills = defineModel<Skill[]>({ required: true })

function add(text: string): void {
  const [, name = text, bonus = '0'] = /^(.+?)\s*\(?([-+−]?\d{1,2})\)?$/.exec(text) ?? []
  const skill = skillNamed(name, Number(bonus.replace('−', '-')))
  const known = skills.value.find((each) => each.id === skill.id && each.name === skill.name)
  if (known) known.bonus = skill.bonus
  else skills.value.push(skill)
}
</script>

<template>
  <ChipField
    :label="$t('block.skills')"
    :hint="$t('editor.skill-hint')"
    :chips="
      skills.map((skill) => ({ text: `${$say(skillName(skill))} ${signed(skill.bonus)}`, known: !!skill.id }))
    "
    :suggestions="
      keysOf(SKILLS)
        .map((id) => $t(`skill.${id}`))
        .sort()
    "
    @add="add"
    @remove="skills.splice($event, 1)"
  />
</template>
