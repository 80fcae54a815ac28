import { createApp } from 'vue'
import { causeOf } from '@shared/refusal'
import { call } from '../../core/bridge'
import '../../ui/base.css'
import { installTranslation } from '../../core/translation'
import { fitToPages } from './fit'
import { jpegCopyOf } from './jpeg-copy'
import PaperSheet from './PaperSheet.vue'
import './paper.css'

/** Fonts are asked for only once the page has been laid out. */
async function fontsInUse(): Promise<void> {
  document.body.getBoundingClientRect()
  await document.fonts.ready
}

let failure: string | null = null
try {
  const job = await call('sheet:job', undefined)
  document.title = job.title
  document.documentElement.lang = job.language

  job.picture &&= await jpegCopyOf(job.picture)
  const hasMap = 'situation' in job.content && job.content.situation.scene.fight?.encounter.map
  const mapSheet = hasMap ? (await import('./MapSheet.vue')).default : undefined
  const app = createApp(PaperSheet, { job, mapSheet })
  app.config.throwUnhandledErrorInProduction = true
  installTranslation(app, () => job.language)
  app.mount(document.body)

  const picture = document.querySelector('image')
  if (picture) await new Promise((settle) => (picture.onload = picture.onerror = settle))

  await fontsInUse()
  for (const sheet of document.querySelectorAll<HTMLElement>('.sheet')) fitToPages(sheet, job.paper)
  // The heading of the ruled lines may be the first in its alphabet.
  await fontsInUse()
} catch (error) {
  failure = causeOf(error)
}
await call('sheet:ready', { failure })
