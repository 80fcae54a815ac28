<script setup lang="ts">
import { X } from '@lucide/vue'
import { onMounted, onUnmounted, ref, shallowRef, useTemplateRef } from 'vue'
import type { SheetJob } from '@shared/channels/sheets'
import { say, type Text } from '@shared/locales/message'
import { reasonFor } from '@shared/refusal'
import { useNotices } from '../core/notices'
import { call } from '../core/bridge'
import { focusHolder, returnFocus } from '../core/focus'
import PagePreview from './PagePreview.vue'
import { usePrinting } from './printing'
import SheetChoices from './SheetChoices.vue'

const [printing, notices] = [usePrinting(), useNotices()]
const dialog = useTemplateRef('dialog')
const busy = ref(false)
const failure = shallowRef<Text>()

const opener = focusHolder()
onUnmounted(() => returnFocus(opener))
onMounted(() => {
  dialog.value?.showModal()
  dialog.value?.querySelector<HTMLElement>('[type=search], .primary:enabled')?.focus()
})

const DESTINATIONS = {
  print: async (job: SheetJob) => (await call('sheet:print', job)) && say('print.sent'),
  async save(job: SheetJob) {
    const file = await call('sheet:save', job)
    return file && say('file.saved', { file })
  },
}

/** The panel covers the notice bar, so it shows a failure itself. */
async function send(destination: keyof typeof DESTINATIONS): Promise<void> {
  if (!printing.job || busy.value) return
  ;[busy.value, failure.value] = [true, undefined]
  const text = await DESTINATIONS[destination](printing.job).catch(
    (error: unknown) => void (failure.value = reasonFor(error)),
  )
  busy.value = false
  if (!text) return
  dialog.value?.close()
  notices.tell(text)
}
</script>

<template>
  <dialog ref="dialog" :aria-label="$t('print.title')" @close="printing.close()">
    <div class="side">
      <div class="row">
        <h2 class="grow">{{ $t('print.title') }}</h2>
        <button class="icon" :title="$t('common.close')" @click="dialog?.close()"><X :size="18" /></button>
      </div>
      <SheetChoices />
      <p v-if="failure" class="harm" role="alert">{{ $say(failure) }}</p>
      <div class="outlets row" :aria-busy="busy">
        <button class="button primary" :disabled="!printing.job" @click="send('print')">
          {{ $t('print.print') }}
        </button>
        <button class="button" :disabled="!printing.job" @click="send('save')">{{ $t('sheet.save') }}</button>
      </div>
    </div>
    <PagePreview v-if="printing.job" :job="printing.job" />
    <p v-else class="empty">{{ $t(`print.empty.${printing.kind}`) }}</p>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: grid;
  grid-template: minmax(0, 1fr) / 320px minmax(0, 1fr);
  width: 100vw;
  max-width: none;
  height: 100vh;
  max-height: none;
  padding: 0;
  border: 0;
  background: var(--ground);
  color: var(--text);
}
.side {
  display: flex;
  flex-direction: column;
  gap: 12px;
  padding: 10px 16px 16px;
  border-right: 1px solid var(--line);
  background: var(--panel);
}
.outlets .button {
  flex: 1 1 auto;
}
[aria-busy='true'] .button {
  cursor: progress;
}
</style>
