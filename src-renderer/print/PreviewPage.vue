<script setup lang="ts">
import { onMounted, onScopeDispose, ref, useTemplateRef, watch } from 'vue'
import type { Pdf } from './preview'

const { pdf, number } = defineProps<{ pdf: Pdf; number: number }>()

/** Small print is more legible if it is rendered at a higher resolution and scaled down. */
const LEAST_DENSITY = 2

const canvas = useTemplateRef('canvas')
const [near, drawn] = [ref(false), ref(false)]
const observer = new IntersectionObserver((entries) => (near.value = entries.at(-1)?.isIntersecting ?? false))
onMounted(() => canvas.value && observer.observe(canvas.value))
onScopeDispose(() => observer.disconnect())

// Only pages in view hold a picture, so a long sheet costs no more than a short one.
watch([() => pdf, near], async ([source, wanted], _before, onCleanup) => {
  const element = canvas.value
  if (!element) return
  drawn.value = false
  // A page that has just been hidden has no width, before the observer says so.
  if (!wanted || element.clientWidth === 0) return void Object.assign(element, { width: 1, height: 1 })

  let overtaken = false
  onCleanup(() => (overtaken = true))
  try {
    const picture = await draw(source, element.clientWidth * Math.max(LEAST_DENSITY, devicePixelRatio))
    if (overtaken) return
    Object.assign(element, { width: picture.width, height: picture.height })
    element.getContext('2d')?.drawImage(picture, 0, 0)
    drawn.value = true
  } catch (error) {
    // Replacing the PDF cancels its rendering, which throws.
    if (!overtaken) throw error
  }
})

async function draw(source: Pdf, width: number): Promise<HTMLCanvasElement> {
  const page = await source.getPage(number)
  const viewport = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width })
  const picture = Object.assign(document.createElement('canvas'), { width, height: viewport.height })
  const canvasContext = picture.getContext('2d')
  if (canvasContext) await page.render({ canvasContext, viewport }).promise
  return picture
}
</script>

<template>
  <canvas
    ref="canvas"
    role="img"
    :aria-label="$t('print.page', { n: number, of: pdf.numPages })"
    :aria-busy="!drawn"
  />
</template>

<style scoped>
canvas {
  width: 100%;
  /* Paper, in either theme. */
  background: #fff;
  box-shadow: 0 2px 10px var(--shadow);
}
</style>
