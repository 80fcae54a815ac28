import { basename } from 'node:path'
import { promisify } from 'node:util'
import { crc32, deflateRaw } from 'node:zlib'
// Its build for Node declares a `require`, which clashes with the one that the bundler adds.
import { Zip, type ZipInputFile } from 'fflate/browser'
import { checkDepth } from '@shared/files/json'
import { LIMITS } from '@shared/limits'
import { total } from '@shared/lists'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { Allowance } from '../import/sources'
import { isZip, unzip } from '../import/zip'
import { CHECKPOINT } from './checkpoint'
import { MEGABYTE, readPicked } from './disk'
import type { CampaignFiles } from './files'
import { JOURNAL_ENDING, JOURNALS, newJournalName } from './journal'

// An export or a backup is a plain zip of the campaign's folder.

export const ARCHIVE_ENDING = 'muster-campaign'

const DEFLATED = 8
const OWN_NAME = /^[0-9a-f-]{36}\.jsonl$/

/** zlib packs on another thread, so that a backup holds up no save. */
export async function pack({ checkpoint, journals }: CampaignFiles): Promise<Buffer> {
  const entries = new Map([...journals].map(([file, bytes]) => [`${JOURNALS}/${file}`, bytes]))
  if (checkpoint) entries.set(CHECKPOINT, checkpoint)

  const chunks: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    chunks.push(chunk)
  })
  for (const [filename, bytes] of entries) {
    const entry: ZipInputFile = { filename, size: bytes.length, crc: crc32(bytes), compression: DEFLATED }
    zip.add(entry)
    entry.ondata?.(null, await promisify(deflateRaw)(bytes), true)
  }
  zip.end()
  return Buffer.concat(chunks)
}

/** Refuses to make a file that could not be imported. */
export async function exportOf(files: CampaignFiles): Promise<Buffer> {
  const sizes = [files.checkpoint ?? [], ...files.journals.values()].map(({ length }) => length)
  const fits = (size: number): boolean => size <= LIMITS.fileMegabytes * MEGABYTE
  const archive =
    total(sizes) <= LIMITS.importMegabytes * MEGABYTE && sizes.every(fits) && (await pack(files))
  if (archive && fits(archive.length)) return archive
  const limits = { packed: LIMITS.fileMegabytes, unpacked: LIMITS.importMegabytes }
  throw new Refusal(say('campaign.too-large', { folder: files.name, ...limits }))
}

/** For a file from elsewhere, which is held to the limits. */
export async function readExport(path: string): Promise<CampaignFiles> {
  const file = basename(path)
  const files = await unpack(await readPicked(path, file), file, new Allowance())
  for (const bytes of [files.checkpoint ?? '', ...files.journals.values()]) checkDepth(bytes.toString(), file)
  return files
}

/** No name in the archive but one of Muster's own making ever reaches the disk. */
export async function unpack(bytes: Uint8Array, file: string, allowance: Allowance): Promise<CampaignFiles> {
  const isJournal = (name: string): boolean =>
    name.startsWith(`${JOURNALS}/`) && name.endsWith(JOURNAL_ENDING)
  const wanted = (name: string): boolean => name === CHECKPOINT || isJournal(name)
  const entries = isZip(bytes) ? await unzip(bytes, file, allowance, wanted) : new Map<string, Buffer>()
  if (entries.size === 0) throw new Refusal(say('campaign.not-an-export', { file }))

  const journals = new Map<string, Buffer>()
  for (const [name, content] of entries) {
    const given = name.slice(JOURNALS.length + 1)
    if (isJournal(name)) journals.set(OWN_NAME.test(given) ? given : newJournalName(), content)
  }
  return { name: file, checkpoint: entries.get(CHECKPOINT), journals }
}
