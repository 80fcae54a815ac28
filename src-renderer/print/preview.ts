import type { PDFDocumentProxy } from 'unpdf/pdfjs'
import { onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue'
import type { SheetJob } from '@shared/channels/sheets'
import type { Text } from '@shared/locales/message'
import { reasonFor } from '@shared/refusal'
import { call } from '../core/bridge'

export type Pdf = PDFDocumentProxy

/** Scratch canvases, which this build of PDF.js would otherwise look for in Node. */
const canvasFactory = {
  create(width: number, height: number) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height })
    return { canvas, context: canvas.getContext('2d') }
  },
  reset: ({ canvas }: { canvas: HTMLCanvasElement }, width: number, height: number) =>
    Object.assign(canvas, { width, height }),
  destroy: () => undefined,
}

async function pdfOf(job: SheetJob): Promise<Pdf> {
  const [data, { getDocument }] = await Promise.all([
    call('sheet:preview', job),
    import('unpdf/pdfjs').then(({ resolvePDFJS }) => resolvePDFJS()),
  ])
  return getDocument({ data, canvasFactory, isEvalSupported: false, disableFontFace: true }).promise
}

/** Makes the same PDF that Save would write. Jobs run one at a time, and an outdated job is skipped. */
export function usePreview(job: () => SheetJob): {
  pdf: Ref<Pdf | undefined>
  stale: Ref<boolean>
  failure: Ref<Text | undefined>
} {
  const [pdf, stale, failure] = [shallowRef<Pdf>(), ref(true), shallowRef<Text>()]
  let work = Promise.resolve()

  watch(
    job,
    (wanted, _before, onCleanup) => {
      let overtaken = false
      onCleanup(() => (overtaken = true))
      ;[stale.value, failure.value] = [true, undefined]
      work = work.then(async () => {
        if (overtaken) return
        const made = await pdfOf(wanted).catch((error: unknown) => void (failure.value = reasonFor(error)))
        void (overtaken ? made : pdf.value)?.destroy()
        if (!overtaken) [pdf.value, stale.value] = [made, false]
      })
    },
    { immediate: true },
  )
  onScopeDispose(() => void pdf.value?.destroy())
  return { pdf, stale, failure }
}
