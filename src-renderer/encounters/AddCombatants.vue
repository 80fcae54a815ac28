<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import type { CreatureSummary } from '@shared/bestiary/search'
import { bindCommands, keysFor, useCommands } from '../core/commands'
import { keyLabel, chordOf } from '../core/keys'
import { useNavigation } from '../core/navigation'
import { useBestiary } from '../bestiary/bestiary'
import CreatureList from '../bestiary/CreatureList.vue'
import { PANELS } from '../games/panels'
import AbsentCharacters from './AbsentCharacters.vue'
import { useAddForm } from './add-form'
import AddOptionFields from './AddOptionFields.vue'
import NoFoesYet from './NoFoesYet.vue'

defineProps<{ closable: boolean }>()
const emit = defineEmits<{ close: [] }>()

const [bestiary, navigation, commands] = [useBestiary(), useNavigation(), useCommands()]
const { group } = PANELS[navigation.system]
const { text, options, name, uncounted, found, add, makeUp } = useAddForm()
const [form, search, list] = [useTemplateRef('form'), useTemplateRef('search'), useTemplateRef('list')]
const focus = (): void => search.value?.focus()
onMounted(focus)
bindCommands({ add: focus })

const hasFoes = computed(() => bestiary.search('').some(({ system }) => system === navigation.system))

/** The GM has gone into the list with the arrows. */
const browsing = ref(false)
/** On an empty line, Enter takes the next step in building a fight. */
const nextStep = computed(() => {
  if (name.value || browsing.value) return undefined
  if (commands.can('add-party')) return 'add-party'
  return commands.can('start-now') ? 'next' : undefined
})

async function pick(summary: CreatureSummary | undefined): Promise<void> {
  if (!form.value?.reportValidity() || !(summary || name.value)) return
  browsing.value = false
  focus()
  await add(summary)
}

function addMadeUp(called: string, count?: number): void {
  if (!called || !form.value?.reportValidity()) return
  browsing.value = false
  focus()
  makeUp(called, count)
}

function onKey(event: KeyboardEvent): void {
  list.value?.onArrowKey(event)
  const key = chordOf(event)
  if (key === 'ArrowDown') browsing.value = true
  // Blur the search box, so that letters are shortcuts again.
  if (key === 'Escape' && !text.value && !event.defaultPrevented) search.value?.blur()
  if (key !== 'Shift+Enter') return
  event.preventDefault()
  addMadeUp(name.value)
}

function submit(): Promise<void> | undefined {
  if (nextStep.value) return commands.run(nextStep.value)
  return name.value || browsing.value ? pick(list.value?.current) : undefined
}
</script>

<template>
  <section class="adding" :aria-label="$t('add.title')">
    <header class="row">
      <h2 class="grow">{{ $t('add.title') }}</h2>
      <button v-if="closable" class="icon" :title="$t('common.close')" @click="emit('close')">
        <X :size="18" />
      </button>
    </header>
    <AbsentCharacters />
    <form ref="form" @submit.prevent="submit">
      <input
        ref="search"
        v-model="text"
        type="search"
        maxlength="160"
        :aria-label="$t('bestiary.search')"
        :placeholder="$t(group.hint)"
        @keydown="onKey"
      />
      <AddOptionFields :model-value="options" />
      <button hidden />
    </form>
    <CreatureList v-if="found.length > 0" ref="list" class="found" :creatures="found" @pick="pick">
      <Plus :size="16" />
    </CreatureList>
    <p v-else-if="hasFoes" class="empty" role="status">{{ $t('add.no-match') }}</p>
    <NoFoesYet v-else-if="bestiary.loaded" @taking="focus" />
    <footer class="row wrap">
      <button v-if="name" class="button" @click="addMadeUp(name)">
        <span class="clipped">
          {{ $t(options.count > 1 ? 'add.made-up-several' : 'add.made-up', { name, n: options.count }) }}
        </span>
        <kbd aria-hidden="true">{{ keyLabel('Shift+Enter') }}</kbd>
      </button>
      <button v-if="uncounted && found.length === 0" class="button" @click="addMadeUp(uncounted, 1)">
        <span class="clipped">{{ $t('add.made-up', { name: uncounted }) }}</span>
      </button>
      <p v-if="!name" class="dim">
        {{ nextStep && $t(`add.then-${nextStep}`, { key: keysFor('start-now') ?? '' }) }}
        {{ $t('add.endings') }}
      </p>
    </footer>
  </section>
</template>

<style scoped>
.adding {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 10px;
  min-height: 0;
}
form {
  display: grid;
  gap: 8px;
}
[type='search'] {
  padding: 7px 10px;
}
footer {
  flex: none;
  min-height: 40px;
}
.found {
  border: 1px solid var(--line);
  border-radius: 6px;
}
</style>
