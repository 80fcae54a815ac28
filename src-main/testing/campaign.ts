import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { CampaignBuilder } from '@shared/campaign/testing/campaign-builder'
import { Campaigns } from '../storage/campaigns/campaigns'
import { scratch } from './folders'

/** Gives runs of the app on one computer, each of which knows only what is on disk. */
export function computer(root = scratch()) {
  const runs = []
  onTestFinished(async () => {
    vi.restoreAllMocks()
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined)
    for (const run of runs) for (const store of run.stores.values()) await store.abandon()
    warn.mockRestore()
  })
  return { root, restart: () => runs[runs.push(new Campaigns(root)) - 1] }
}

/** A campaign on disk, still open, with one saved change for each encounter named. */
export async function campaignWith(...encounters) {
  const { root, restart } = computer()
  const [builder, campaigns] = [new CampaignBuilder(), restart()]
  const folder = await campaigns.create(builder.changes[0])
  const path = join(root, 'campaigns', folder)
  const filesIn = (name) =>
    existsSync(join(path, name)) ? readdirSync(join(path, name)).map((file) => join(path, name, file)) : []
  const [founding] = filesIn('journal')
  const store = await campaigns.store(folder)
  for (const id of encounters) await store.append(builder.plan(id))
  return {
    root,
    folder,
    path,
    builder,
    campaigns,
    store,
    restart,
    checkpoint: join(path, 'campaign.json'),
    /** The journal of the first change, and that of the encounters. */
    founding,
    journal: filesIn('journal').find((file) => file !== founding),
    journals: () => filesIn('journal'),
    keptDamaged: () => filesIn('damaged').map((file) => readFileSync(file, 'utf8')),
    reopen: () => restart().store(folder),
  }
}

export async function historyOf(campaigns, folder) {
  return (await (await campaigns.store(folder)).history(null)).changes
}

export const encountersIn = ({ records }) => Object.keys(records.encounter).sort().join('')
export const keysIn = (messages) => messages.map(({ key }) => key.replace('check.', ''))
