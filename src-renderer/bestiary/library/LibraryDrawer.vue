<script setup lang="ts">
import { computed } from 'vue'
import { keyOf, type LibraryAbility } from '@shared/bestiary/library'
import { byName } from '@shared/bestiary/search'
import { keysOf } from '@shared/lists'
import { say } from '@shared/locales/message'
import AbilityVerdict from '../../abilities/AbilityVerdict.vue'
import { libraryScope, verdictOn } from '../../abilities/reading'
import { PANELS } from '../../games/panels'
import DeleteButton from '../../ui/DeleteButton.vue'
import OfferMenu from '../../ui/OfferMenu.vue'
import SideDrawer from '../../ui/SideDrawer.vue'
import { useBestiary } from '../bestiary'
import { useEditing } from '../editing'

const emit = defineEmits<{ close: [] }>()
const [bestiary, editing] = [useBestiary(), useEditing()]

const rows = computed(() =>
  bestiary.packs
    .flatMap((pack) => pack.abilities.map((ability) => ({ name: ability.name, ability, pack })))
    .sort(byName),
)
const own = computed(() => new Set(bestiary.ownPack?.abilities.map(keyOf)))

async function edit(ability: LibraryAbility, file?: string): Promise<void> {
  await editing.editAbility(ability, file)
  emit('close')
}

const blanks = keysOf(PANELS).map((system) => ({
  text: say(`system.${system}`),
  run: () => edit({ system, name: '', rules: [] }),
}))
</script>

<template>
  <SideDrawer :title="$t('library.title')" style="--drawer: 480px" @close="emit('close')">
    <div class="row summary">
      <p class="dim grow">{{ $t(rows.length > 0 ? 'library.about' : 'library.nothing') }}</p>
      <OfferMenu :label="$t('library.new')" :items="blanks" />
    </div>
    <ul>
      <li v-for="{ name, ability, pack } in rows" :key="`${pack.file}/${keyOf(ability)}`" :aria-label="name">
        <div class="row">
          <b class="grow">{{ name }}</b>
          <button class="button small" @click="edit(ability, pack.file)">{{ $t('party.edit') }}</button>
          <DeleteButton :name="name" @click="editing.removeAbility(ability, pack.file)" />
        </div>
        <AbilityVerdict :verdict="verdictOn({ name, rules: ability.rules }, libraryScope(ability.system))" />
        <p class="dim">{{ $t(`system.${ability.system}`) }} · {{ bestiary.titleOf(pack) }}</p>
        <p v-if="pack !== bestiary.ownPack && own.has(keyOf(ability))" class="warning">
          {{ $t('library.outranked') }}
        </p>
      </li>
    </ul>
  </SideDrawer>
</template>

<style scoped>
.summary {
  align-items: start;
  padding-bottom: 10px;
}
li {
  display: grid;
  gap: 2px;
  padding: 7px 0;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
</style>
