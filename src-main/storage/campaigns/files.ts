import { randomUUID } from 'node:crypto'
import { readdir, readFile, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { CHECKPOINT, checkpointBytes } from '../journal/checkpoint'
import { makeFolder, movePath, namesIn, reading, syncFolder, unreadable, writeSynced, writing } from '../disk'
import { JOURNAL_ENDING, JOURNALS } from '../journal/journal'
import { writePicture, type Pictures } from './pictures'

const UNFINISHED = '.unfinished-'

/** A campaign's files, read from a folder, an export or a backup. */
export interface CampaignFiles {
  /** The campaign's name in error messages. */
  name: string
  checkpoint?: Buffer
  journals: Map<string, Buffer>
  /** Only where a copy of the campaign is being made. */
  pictures?: Pictures
}

export async function journalsIn(path: string): Promise<string[]> {
  try {
    if ((await stat(path)).isDirectory()) return await namesIn(join(path, JOURNALS), JOURNAL_ENDING)
  } catch (error) {
    throw unreadable(basename(path), error)
  }
  throw new Refusal(say('campaign.not-a-campaign', { folder: basename(path) }))
}

export function journalBytes(path: string, file: string): Promise<Buffer> {
  return reading(`${JOURNALS}/${file}`, readFile(join(path, JOURNALS, file)))
}

export async function readFolder(path: string): Promise<CampaignFiles> {
  // The checkpoint is read first, so that it cannot be ahead of journals that are still being written.
  const checkpoint = await checkpointBytes(path)
  const journals = new Map<string, Buffer>()
  for (const file of await journalsIn(path)) journals.set(file, await journalBytes(path, file))
  return { name: basename(path), checkpoint, journals }
}

/** Makes a new campaign folder, which appears whole or not at all. */
export async function writeFolder(
  path: string,
  { checkpoint, journals, pictures }: CampaignFiles,
): Promise<void> {
  const unfinished = join(dirname(path), `${UNFINISHED}${randomUUID()}`)
  async function write(): Promise<void> {
    await makeFolder(join(unfinished, JOURNALS))
    for (const [file, bytes] of journals) await writeSynced(join(unfinished, JOURNALS, file), bytes)
    for (const [name, bytes] of pictures ?? []) await writePicture(unfinished, name, bytes)
    if (checkpoint) await writeSynced(join(unfinished, CHECKPOINT), checkpoint)
    await syncFolder(join(unfinished, JOURNALS))
    await syncFolder(unfinished)
    await movePath(unfinished, path)
  }
  await writing(dirname(path), write()).finally(() => discard(unfinished))
}

/** Deletes the half-made campaign folders that a killed run left behind. */
export async function removeUnfinishedFolders(root: string): Promise<void> {
  for (const name of await readdir(root).catch(() => [])) {
    if (name.startsWith(UNFINISHED)) await discard(join(root, name))
  }
}

function discard(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true }).catch(() => undefined)
}
