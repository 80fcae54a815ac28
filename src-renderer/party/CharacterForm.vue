<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { creatureSchema, type Creature } from '@shared/rules/games'
import { faultIn } from '@shared/schema'
import { useCampaign } from '../campaign/campaign'
import { PANELS } from '../games/panels'

export interface Draft {
  id: string
  player: boolean
  creature: Creature
}

/** A `nameless` creature is for the bestiary, and is nobody's character. */
const { draft } = defineProps<{ draft: Draft; nameless?: boolean }>()
const emit = defineEmits<{ save: [draft: Draft, another: boolean]; cancel: [] }>()

const campaign = useCampaign()
const creature = ref(structuredClone(draft.creature))
const player = ref(draft.player)
const name = useTemplateRef('name')
const another = useTemplateRef('another')
onMounted(() => name.value?.focus())
defineExpose({ creature, player })

function save({ submitter }: SubmitEvent): void {
  // Parsing also leaves Vue's proxies behind.
  const result = creatureSchema.safeParse(creature.value)
  if (!result.success) throw new Refusal(say('party.invalid', { field: faultIn(result.error) }))
  emit(
    'save',
    { id: draft.id, player: player.value, creature: result.data },
    submitter !== null && submitter === another.value,
  )
}
</script>

<template>
  <form :aria-label="$t('party.form')" @submit.prevent="save">
    <header class="lead row">
      <input
        ref="name"
        v-model="creature.name"
        class="grow"
        required
        pattern=".*\S.*"
        maxlength="120"
        :aria-label="$t('common.name')"
        :placeholder="$t('common.name')"
      />
      <input
        v-if="nameless"
        v-model.trim="creature.faction"
        maxlength="120"
        :aria-label="$t('pack.faction')"
        :placeholder="$t('pack.faction')"
      />
    </header>
    <component
      :is="PANELS[creature.system].Editor"
      v-model="creature"
      class="scrolls"
      :player="player"
      :options="campaign.settings?.options"
    />
    <!-- After the fields, so that Tab goes from the name to the first number. -->
    <footer class="lead row">
      <label v-if="!nameless" class="toggle"
        ><input v-model="player" type="checkbox" />{{ $t('party.player') }}</label
      >
      <button type="button" class="button" @click="emit('cancel')">{{ $t('card.cancel') }}</button>
      <button class="button primary">{{ $t('party.save') }}</button>
      <button v-if="!nameless && !draft.creature.name" ref="another" class="button">
        {{ $t('party.save-and-next') }}
      </button>
    </footer>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-template: 'name buttons' auto 'fields fields' minmax(0, 1fr) / minmax(0, 1fr) auto;
}
header {
  padding-right: 0;
}
footer {
  grid-area: buttons;
  padding-left: 8px;
}
form > .scrolls {
  grid-area: fields;
}
header > .grow {
  font: 500 18px var(--display);
}
</style>
