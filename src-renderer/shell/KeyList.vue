<script setup lang="ts">
import { X } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { COMMANDS, commandsIn, type CommandId, type MenuId } from '@shared/commands'
import ModalDialog from '../ui/ModalDialog.vue'
import { keysFor, useCommands } from '../core/commands'

const COLUMNS: MenuId[][] = [['fight', 'edit'], ['fighter'], ['go', 'view', 'help']]

const emit = defineEmits<{ close: [] }>()
const dialog = useTemplateRef('dialog')
const commands = useCommands()
const isListed = (id: CommandId): unknown => keysFor(id) && (!COMMANDS[id].rare || commands.can(id))
</script>

<template>
  <ModalDialog ref="dialog" :label="$t('command.keys')" @close="emit('close')">
    <header class="row">
      <h2>{{ $t('command.keys') }}</h2>
      <p class="grow dim">{{ $t('keys.any-layout') }}</p>
      <button class="icon" :title="$t('common.close')" @click="dialog?.close()"><X :size="18" /></button>
    </header>
    <div class="groups" tabindex="0" role="group" :aria-label="$t('command.keys')">
      <div v-for="(menus, index) in COLUMNS" :key="index">
        <section v-for="menu in menus" :key="menu">
          <h3 class="caption">{{ $t(`menu.${menu}`) }}</h3>
          <dl>
            <div v-for="id in commandsIn(menu).filter(isListed)" :key="id" class="row">
              <dt class="grow">{{ $t(`command.${id}`) }}</dt>
              <dd>
                <kbd>{{ keysFor(id) }}</kbd>
              </dd>
            </div>
          </dl>
        </section>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
header {
  gap: 16px;
  padding: 12px 12px 8px 20px;
}
.groups {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 32px;
  width: min(1080px, 92vw);
  overflow-y: auto;
  padding: 0 20px 4px;
}
section {
  padding-bottom: 12px;
}
dl > div {
  padding-block: 1px;
}
</style>
