<script setup lang="ts" generic="Owner extends Creature">
import { Search } from '@lucide/vue'
import { ref, shallowRef, watch } from 'vue'
import { withItem } from '@shared/armoury/equip'
import type { Item, ItemKind } from '@shared/armoury/item'
import { withoutLikes } from '@shared/armoury/stock'
import { asStored } from '@shared/bestiary/edits'
import type { Message } from '@shared/locales/message'
import type { Creature } from '@shared/rules/games'
import { newId } from '../core/ids'
import { useFormIfAny } from '../editor/form'
import { useArmoury, type SourcedItem } from './armoury'
import ArmouryDialog from './ArmouryDialog.vue'

/** A button that gives the creature an item of the armoury, or one of the `listed` that Muster knows. */
const { kind, listed = [] } = defineProps<{ kind: ItemKind; listed?: Item[] }>()
const creature = defineModel<Owner>({ required: true })

const [armoury, form] = [useArmoury(), useFormIfAny()]
const isOpen = ref(false)
/** What the GM must know of the last pick. Undo replaces `form.texts`, and may have taken the pick back. */
const notes = shallowRef<Message[]>([])
watch(
  () => form?.texts,
  () => (notes.value = []),
)

async function load(): Promise<SourcedItem[]> {
  const stock = (await armoury.items(creature.value.system)).filter((item) => item.kind === kind)
  return listed.length > 0 ? withoutLikes([...listed, ...stock]) : stock
}

function give(item: Item): void {
  const told: Message[] = []
  // A copy, since the editor changes what it holds.
  creature.value = asStored(withItem(creature.value, item, newId(), (note) => told.push(note))) as Owner
  notes.value = told
}
</script>

<template>
  <button type="button" class="button small" aria-haspopup="dialog" @click="isOpen = true">
    <Search :size="14" />{{ $t(`editor.pick-${kind}`) }}
  </button>
  <p v-for="(note, index) in notes" :key="index" class="warning" role="status">{{ $say(note) }}</p>
  <ArmouryDialog
    v-if="isOpen"
    :title="$t(`editor.pick-${kind}`)"
    :load="load"
    :action="$t('armoury.take')"
    @pick="give"
    @close="isOpen = false"
  />
</template>

<style scoped>
p {
  flex-basis: 100%;
  order: 1;
}
</style>
