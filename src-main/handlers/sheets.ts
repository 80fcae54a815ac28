import type { SHEET_CHANNELS } from '@shared/channels/sheets'
import type { HandlersOf } from '../gate'
import { Printer } from '../printing'
import { playerViewHandlers } from './player-view'
import type { Services } from './services'

export function sheetHandlers(services: Services): HandlersOf<typeof SHEET_CHANNELS> {
  const { dialogs } = services
  const printer = new Printer()
  return {
    ...playerViewHandlers(services),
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
