import { createApp } from 'vue'
import { installTranslation } from '../core/translation'
import mapSheet from '../print/sheet/MapSheet.vue'
import PaperSheet from '../print/sheet/PaperSheet.vue'

/** The words that a job puts on paper, in all or in each element that `selector` finds. There is no layout. */
export function onPaper(job, selector = '.sheet') {
  const page = document.createElement('div')
  const app = createApp(PaperSheet, { job, mapSheet })
  installTranslation(app, () => job.language)
  app.mount(page)
  const texts = [...page.querySelectorAll(selector)].map(({ textContent }) =>
    textContent.replace(/\s+/g, ' ').trim(),
  )
  app.unmount()
  return texts
}
