<script setup lang="ts">
import equal from 'fast-deep-equal'
import { nextTick, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { asStored, mergeChanges } from '@shared/bestiary/edits'
import { fieldName } from '@shared/bestiary/field-names'
import { withLibrary, withNamesakes } from '@shared/bestiary/library'
import { mapAbilities } from '@shared/bestiary/listed'
import { say, type Text } from '@shared/locales/message'
import type { Creature } from '@shared/rules/games'
import { creatureSchema } from '@shared/rules/schemas'
import { faultIn, keepingUnknown } from '@shared/schema'
import { provideAbilityForm } from '../abilities/form'
import { useBestiary } from '../bestiary/bestiary'
import { useCampaign } from '../core/campaign/campaign'
import type { FormDraft, SavedForm } from '../editor/drafts'
import { useEdits } from '../editor/edits'
import { provideForm, type FormState } from '../editor/form'
import { claimUndo } from '../editor/form-undo'
import NameField from '../editor/NameField.vue'
import { PANELS } from '../games/panels'

const { saved, inBestiary } = defineProps<{
  /** The creature as it is saved now. A new one has none. */
  saved?: Creature
  /** Outside the Party: the form has a faction field, and no "Player character" box. */
  outsideParty?: boolean
  /** A creature of the bestiary follows the GM's library. Any other gets a copy of the library's rules. */
  inBestiary?: boolean
  offersAnother?: boolean
}>()
/** Read at setup, and written on each edit. Use the draft's id as the form's `key`. */
const draft = defineModel<FormDraft>({ required: true })
const emit = defineEmits<{ save: [form: SavedForm, another: boolean]; cancel: [] }>()
/** Takes the place of the creature's fields. */
defineSlots<{ default?(props: { creature: Creature }): unknown }>()

const [campaign, bestiary] = [useCampaign(), useBestiary()]
const element = useTemplateRef('element')
const another = useTemplateRef('another')
/** Why Save was refused. */
const refusal = shallowRef<Text>()

const { creature, player, texts = {}, shared = [], file } = draft.value
const state = ref<FormState>(structuredClone({ creature, player, texts, shared }))
const form = provideForm(state)
const abilities = provideAbilityForm(
  state,
  () => bestiary.libraryFor(file),
  () => (inBestiary ? undefined : saved),
)
const { edits, take, listeners } = useEdits(state, draft.value.edits, (now, edits) => {
  draft.value = { ...draft.value, ...now, edits }
  refusal.value = undefined
})
claimUndo(edits, take)

/** Takes in what a sync or an undo has changed in the saved creature, so that Save does not overwrite it. */
function followSaved(): void {
  const { base } = draft.value
  if (!saved || equal(saved, base)) return
  if (base) state.value.creature = asStored(mergeChanges(base, asStored(state.value.creature), saved))
  draft.value = { ...draft.value, base: saved }
}
onMounted(followSaved)
watch(() => saved, followSaved, { flush: 'post' })

async function save({ submitter }: SubmitEvent): Promise<void> {
  for (const commit of form.beforeSave) commit()
  await nextTick()
  const marked = [...(element.value?.querySelectorAll('input') ?? [])].find(({ validity }) => !validity.valid)
  if (marked) {
    marked.focus()
    return refuse(marked.name, marked.validationMessage)
  }
  const { creature, player } = JSON.parse(JSON.stringify(state.value)) as FormState
  const { data, error } = keepingUnknown(creatureSchema).safeParse(creature)
  if (error) return refuse(faultIn(error), say('form.bad-value'))
  const shared = abilities.sharedIn(data)
  const bound = inBestiary
    ? mapAbilities(data, (each) => (abilities.isShared(each) ? { ...each, rules: undefined } : each))
    : withLibrary(withNamesakes(data, shared), (_, each) => abilities.inherited(each))
  const isAnother = submitter !== null && submitter === another.value
  emit('save', { id: draft.value.id, player, creature: asStored(bound), shared }, isAnother)
}

function refuse(name: string, cause: Text): void {
  refusal.value = say('form.refused', { field: fieldName(name), cause })
}
</script>

<template>
  <form
    ref="element"
    novalidate
    data-own-undo
    :class="{ refused: refusal }"
    :aria-label="$t('party.form')"
    v-on="listeners"
    @submit.prevent="save"
  >
    <header class="lead row">
      <NameField
        v-model="state.creature.name"
        class="grow"
        name="name"
        focused
        maxlength="120"
        :aria-label="$t('common.name')"
        :placeholder="$t('common.name')"
      />
      <input
        v-if="outsideParty && !$slots.default"
        v-model.trim="state.creature.faction"
        maxlength="120"
        :aria-label="$t('pack.faction')"
        :placeholder="$t('pack.faction')"
      />
    </header>
    <p v-if="refusal" class="harm" role="alert">{{ $say(refusal) }}</p>
    <div v-if="$slots.default" class="scrolls"><slot :creature="state.creature" /></div>
    <component
      :is="PANELS[creature.system].Editor"
      v-else
      v-model="state.creature"
      class="scrolls"
      :player="state.player"
      :options="campaign.settings?.options"
    />
    <!-- After the fields, so that Tab goes from the name to the first number. -->
    <footer class="lead row">
      <label v-if="!outsideParty" class="toggle"
        ><input v-model="state.player" type="checkbox" />{{
          $t(creature.vehicle ? 'vehicle.partys' : 'party.player')
        }}</label
      >
      <button type="button" class="button" @click="emit('cancel')">{{ $t('card.cancel') }}</button>
      <button class="button primary">{{ $t('party.save') }}</button>
      <button v-if="offersAnother" ref="another" class="button">
        {{ $t('party.save-and-next') }}
      </button>
    </footer>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-template:
    'name buttons' auto 'refusal refusal' auto 'fields fields' minmax(0, 1fr) / minmax(0, 1fr)
    auto;
}
header {
  padding-right: 0;
}
footer {
  grid-area: buttons;
  padding-left: 8px;
}
form > p {
  grid-area: refusal;
  padding: 8px 16px;
  border-bottom: 1px solid var(--line);
}
.refused :deep(input:invalid) {
  border-color: var(--harm);
  outline-color: var(--harm);
}
form > .scrolls {
  grid-area: fields;
}
header > .grow {
  font: 500 18px var(--display);
}
</style>
