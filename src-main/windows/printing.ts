import type { WebContents } from 'electron'
import type { SheetJob } from '@shared/channels/sheets'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { required } from '@shared/rules/fight/scene'
import { pageUrl } from './protocol'
import { createWindow } from './main-window'

/** Draws a sheet in a fresh hidden window, which asks for its job and says when it is done. Margins are in paper.css. */
export class Printer {
  private readonly jobs = new WeakMap<WebContents, { job: SheetJob; finish(failure: string | null): void }>()

  pdf(job: SheetJob): Promise<Uint8Array> {
    return this.withSheetPage(job, (page) => page.printToPDF({ pageSize: job.paper, printBackground: true }))
  }

  /** Through the system's dialog. Resolves to false if the GM cancels it. */
  async print(job: SheetJob): Promise<boolean> {
    const options = { pageSize: job.paper, printBackground: true }
    const failure = await this.withSheetPage(
      job,
      (page) =>
        new Promise<string | null>((resolve) =>
          page.print(options, (sent, why) => resolve(sent ? null : why)),
        ),
    )
    if (failure === null || /cancel/i.test(failure)) return failure === null
    throw new Refusal(say('print.failed', { cause: failure }))
  }

  private async withSheetPage<Value>(
    job: SheetJob,
    use: (page: WebContents) => Promise<Value>,
  ): Promise<Value> {
    const window = createWindow({ show: false })
    try {
      await new Promise<void>((resolve, reject) => {
        const finish = (failure: string | null): void =>
          failure === null ? resolve() : reject(new Error(failure))
        this.jobs.set(window.webContents, { job, finish })
        window.webContents.once('render-process-gone', (_event, { reason }) => finish(reason))
        window.loadURL(pageUrl('sheet')).catch(reject)
      })
      return await use(window.webContents)
    } finally {
      window.destroy()
    }
  }

  jobOf(sender: WebContents): SheetJob {
    return required(this.jobs.get(sender), 'sheet to print').job
  }

  ready(sender: WebContents, failure: string | null): void {
    this.jobs.get(sender)?.finish(failure)
  }
}
