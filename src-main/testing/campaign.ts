import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { Chronicle } from '@shared/campaign/testing/chronicle'
import { Campaigns } from '../storage/campaigns'
import { scratch } from './folders'

/** A campaign on disk, still open, with one saved change for each encounter named. */
export async function campaignWith(...encounters) {
  const root = scratch()
  const runs = []
  onTestFinished(async () => {
    vi.restoreAllMocks()
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined)
    for (const run of runs) await run.close()
    warn.mockRestore()
  })
  /** Another run of the app, which knows only what is on disk. */
  const restart = () => runs[runs.push(new Campaigns(root)) - 1]

  const book = new Chronicle()
  const store = await restart().create(book.changes[0])
  for (const id of encounters) await store.append(book.plan(id))
  const { folder } = store.view
  const path = join(root, folder)
  return {
    root,
    path,
    book,
    store,
    restart,
    checkpoint: join(path, 'campaign.json'),
    reopen: () => restart().open(folder),
    journals: () => readdirSync(join(path, 'journal')).map((file) => join(path, 'journal', file)),
  }
}
