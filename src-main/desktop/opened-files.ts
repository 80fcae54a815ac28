import { EventEmitter, once } from 'node:events'
import type { OpenedKind } from '@shared/channels/opened'
import { ARCHIVE_ENDING } from '../storage/backups/archive-ending'

export const isCampaign = (path: string): boolean => path.toLowerCase().endsWith(`.${ARCHIVE_ENDING}`)

/** Files from the desktop or the command line. They wait here until a page is ready to take them. */
export class OpenedFiles {
  private readonly campaigns: string[] = []
  private readonly bestiaries: string[] = []
  private readonly arrivals = new EventEmitter()

  add(paths: string[]): void {
    for (const path of paths) (isCampaign(path) ? this.campaigns : this.bestiaries).push(path)
    this.arrivals.emit('files')
  }

  /** Resolves once a file is waiting, but leaves it queued: the page that asked may have been reloaded meanwhile. */
  async wait(): Promise<OpenedKind> {
    while (this.campaigns.length + this.bestiaries.length === 0) await once(this.arrivals, 'files')
    // Campaigns go first, so that the GM ends on the bestiary preview, which needs an answer.
    return this.campaigns.length > 0 ? 'campaign' : 'bestiary'
  }

  takeCampaign(): string | undefined {
    return this.campaigns.shift()
  }

  /** Takes all the waiting files together, like one drop on the window. */
  takeBestiaries(): string[] {
    return this.bestiaries.splice(0)
  }
}
