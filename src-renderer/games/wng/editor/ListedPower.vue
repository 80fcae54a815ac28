<script setup lang="ts">
import { sayPower } from '@shared/bestiary/power-wording/wng'
import { powerOf } from '@shared/rules/wng/psychic/library'
import type { Weapon } from '@shared/rules/wng/creature'

/** A power that works from its name. To edit it is to take a copy of its rules. */
const weapon = defineModel<Weapon>({ required: true })

function edit(): void {
  const { power, dn, damage, ed, range } = powerOf(weapon.value)
  Object.assign(weapon.value, { power: structuredClone(power), dn, damage, ed, range })
}
</script>

<template>
  <div class="row">
    <p class="grow">{{ $say(sayPower(weapon)) }}</p>
    <button type="button" class="button small" @click="edit">{{ $t('wng-psychic.edit') }}</button>
  </div>
</template>
