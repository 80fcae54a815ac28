<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { ref, watch } from 'vue'
import type { CommandId } from '@shared/commands'
import { bindCommands, keysFor, type MenuItem } from '../core/commands'
import { focusHolder, returnFocus } from '../core/focus'

/** With an icon in the slot, the button shows only the icon. `shortcut` is the command that opens the menu, unless `disabled`. */
const { shortcut, disabled } = defineProps<{
  label: string
  items: MenuItem[]
  shortcut?: CommandId
  disabled?: boolean
}>()

const open = ref(false)
/** Most menus are never opened, and even a closed one takes time to mount. */
const wasOpened = ref(false)
watch(open, () => (wasOpened.value = true), { once: true, flush: 'sync' })
let picked: MenuItem | undefined
let byKey = false
let opener: Element | null = null
watch(open, (isOpen) => isOpen && (opener = focusHolder()), { flush: 'sync' })

if (shortcut) bindCommands({ [shortcut]: { run: () => (open.value = byKey = true), when: () => !disabled } })

// Runs the item only after the menu has released the focus, so that a card can take the focus.
function runPicked(event: Event): unknown {
  const item = picked
  picked = undefined
  // With the focus on the menu's button, the arrows would open it again instead of choosing a target.
  const isFromField = opener?.matches('input, textarea, select')
  if (item || byKey || isFromField) event.preventDefault()
  if (isFromField) returnFocus(opener)
  byKey = false
  return item?.run()
}
</script>

<template>
  <!-- `items` is a new array after every change. `v-memo` keeps a closed menu from rendering again. -->
  <DropdownMenuRoot v-model:open="open" v-memo="[open]" :modal="false">
    <DropdownMenuTrigger v-if="$slots.default" :title="label" :aria-label="label"
      ><slot
    /></DropdownMenuTrigger>
    <DropdownMenuTrigger v-else class="button small" :aria-keyshortcuts="shortcut && keysFor(shortcut)">
      {{ label }}<ChevronDown :size="14" />
    </DropdownMenuTrigger>
    <DropdownMenuPortal v-if="wasOpened">
      <DropdownMenuContent
        class="menu"
        align="end"
        :side="$slots.default ? 'right' : 'bottom'"
        :side-offset="4"
        :collision-padding="8"
        @close-auto-focus="runPicked"
        @interact-outside="opener = null"
      >
        <DropdownMenuItem v-for="(item, index) in items" :key="index" class="row" @select="picked = item">
          <span class="grow">{{ $say(item.text) }}</span>
          <kbd v-if="item.keys" aria-hidden="true">{{ item.keys }}</kbd>
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
