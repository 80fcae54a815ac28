import type { SHEET_CHANNELS } from '@shared/channels/sheets'
import type { HandlersOf } from './ipc'
import { Printer } from '../windows/printing'
import type { Services } from './services'

export function sheetHandlers({ dialogs }: Services): HandlersOf<typeof SHEET_CHANNELS> {
  const printer = new Printer()
  return {
    'sheet:preview': (job) => printer.pdf(job),
    'sheet:print': (job) => printer.print(job),
    'sheet:save': (job) => dialogs.save(job.title, 'pdf', () => printer.pdf(job)),

    'sheet:job': (_request, sender) => printer.jobOf(sender),
    'sheet:ready'({ failure }, sender) {
      printer.ready(sender, failure)
      return null
    },
  }
}
