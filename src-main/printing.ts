import type { WebContents } from 'electron'
import type { SheetJob } from '@shared/channels/sheets'
import { found } from '@shared/rules/fight/scene'
import { pageUrl } from './protocol'
import { createWindow } from './windows'

const MARGIN_INCHES = 0.45

/** Turns a sheet into a PDF in a fresh hidden window, which asks for its job and says when it is drawn. */
export class Printer {
  private readonly jobs = new WeakMap<WebContents, { job: SheetJob; finish(failure: string | null): void }>()

  async print(job: SheetJob): Promise<Uint8Array> {
    const window = createWindow({ show: false })
    try {
      await new Promise<void>((resolve, reject) => {
        const finish = (failure: string | null): void =>
          failure === null ? resolve() : reject(new Error(failure))
        this.jobs.set(window.webContents, { job, finish })
        window.webContents.once('render-process-gone', (_event, { reason }) => finish(reason))
        window.loadURL(pageUrl('sheet')).catch(reject)
      })
      const margins = { top: MARGIN_INCHES, bottom: MARGIN_INCHES, left: MARGIN_INCHES, right: MARGIN_INCHES }
      return await window.webContents.printToPDF({ pageSize: job.paper, margins, printBackground: true })
    } finally {
      window.destroy()
    }
  }

  jobOf(sender: WebContents): SheetJob {
    return found(this.jobs.get(sender), 'sheet to print').job
  }

  ready(sender: WebContents, failure: string | null): void {
    this.jobs.get(sender)?.finish(failure)
  }
}
