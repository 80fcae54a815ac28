<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import type { Text } from '@shared/locales/message'

export interface MenuItem {
  text: Text
  run(): unknown
}

defineProps<{ label: string; items: MenuItem[] }>()

let picked: MenuItem | undefined

// Once the menu has let go of the focus, so that a card can take it.
function runPicked(event: Event): unknown {
  const item = picked
  picked = undefined
  if (item) event.preventDefault()
  return item?.run()
}
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger class="button small">{{ label }}<ChevronDown :size="14" /></DropdownMenuTrigger>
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
