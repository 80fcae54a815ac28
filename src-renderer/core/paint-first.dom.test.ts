import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createApp, h, nextTick, ref } from 'vue'
import '../testing/fakes/browser'
import { drawAfterPaint, lagging, paintFirst } from './paint-first'

let becomeIdle
beforeEach(() => {
  vi.spyOn(globalThis, 'requestIdleCallback').mockImplementation((work) => (becomeIdle = work))
})
afterEach(() => vi.restoreAllMocks())

test.each([
  ['the page is idle', () => becomeIdle()],
  ['a key is pressed', () => window.dispatchEvent(new KeyboardEvent('keydown'))],
  ['a click begins', () => window.dispatchEvent(new Event('pointerdown'))],
])('what is secondary is drawn once %s', async (_, happen) => {
  const [wounds, page] = [ref(9), document.createElement('div')]
  const late = lagging(() => wounds.value)
  const Secondary = { setup: () => (drawAfterPaint(), () => wounds.value) }
  const app = createApp(() => [`${wounds.value} ${late.value} `, h(Secondary)])
  app.mount(page)

  paintFirst()
  wounds.value = 4
  await nextTick()
  expect(page.textContent).toBe('4 9 9')

  happen()
  await nextTick()
  expect(page.textContent).toBe('4 4 4')
  app.unmount()
})
