<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import { ref } from 'vue'
import type { Text } from '@shared/locales/message'
import { useShortcuts } from '../app/keys'

export interface MenuItem {
  text: Text
  run(): unknown
}

const { shortcut } = defineProps<{ label: string; items: MenuItem[]; shortcut?: string }>()

const open = ref(false)
let picked: MenuItem | undefined
let byKey = false

useShortcuts(shortcut ? { [shortcut]: () => (open.value = byKey = true) } : {})

// Once the menu has let go of the focus, so that a card can take it.
function runPicked(event: Event): unknown {
  const item = picked
  picked = undefined
  // With the focus on the menu's button, the arrows would open it again instead of choosing a target.
  if (item || byKey) event.preventDefault()
  byKey = false
  return item?.run()
}
</script>

<template>
  <DropdownMenuRoot v-model:open="open" :modal="false">
    <DropdownMenuTrigger class="button small" :aria-keyshortcuts="shortcut"
      >{{ label }}<ChevronDown :size="14"
    /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="menu"
        align="end"
        :side-offset="4"
        :collision-padding="8"
        @close-auto-focus="runPicked"
      >
        <DropdownMenuItem v-for="(item, index) in items" :key="index" @select="picked = item">
          {{ $say(item.text) }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
