import { basename } from 'node:path'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { promisify } from 'node:util'
import { crc32, deflateRaw } from 'node:zlib'
// fflate's Node build declares a `require`, which clashes with the one that the bundler adds.
import { Zip, type ZipInputFile } from 'fflate/browser'
import { checkDepth } from '@shared/files/json'
import { LIMITS } from '@shared/limits'
import { total } from '@shared/lists'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { PICTURE_NAME } from '@shared/rules/space/map/schema'
import { SizeLimit } from '../../import/size-limit'
import { isZip, unzip } from '../../import/zip'
import { CHECKPOINT } from '../journal/checkpoint'
import { MEGABYTE, reading, readPicked, readStart } from '../disk'
import type { CampaignFiles } from '../campaigns/files'
import { PICTURES, type Pictures } from '../campaigns/pictures'
import { JOURNAL_ENDING, JOURNALS, newJournalName } from '../journal/journal'

// An export or a backup is a plain zip of the campaign's folder.

/** The zip format's numbers for its compression methods. */
const [STORED, DEFLATED] = [0, 8]

const OWN_NAME = /^[0-9a-f-]{36}\.jsonl$/

/** Above the usual size limit, this ratio tells a long history (about 10:1) from a zip bomb. */
const MAX_COMPRESSION_RATIO = 50

/** The most megabytes that an archive of `packed` bytes may unpack to. */
function unpackedLimitFor(packed: number): number {
  return Math.max(LIMITS.importMegabytes, (MAX_COMPRESSION_RATIO * packed) / MEGABYTE)
}

/** Compresses with zlib on another thread, so that a backup does not block saves. */
export async function archiveOf({ checkpoint, journals, pictures }: CampaignFiles): Promise<Buffer> {
  const files = new Map([...journals].map(([file, bytes]) => [`${JOURNALS}/${file}`, bytes]))
  if (checkpoint) files.set(CHECKPOINT, checkpoint)
  for (const [name, bytes] of pictures ?? []) files.set(`${PICTURES}/${name}`, bytes)

  const chunks: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    chunks.push(chunk)
  })
  let [packed, unpacked] = [0, 0]
  for (const [filename, bytes] of files) {
    const deflated = await promisify(deflateRaw)(bytes)
    unpacked += bytes.length
    // A file that compresses too well is stored uncompressed, or importing would refuse it as a zip bomb.
    const content = unpacked <= unpackedLimitFor(packed + deflated.length) * MEGABYTE ? deflated : bytes
    packed += content.length
    const compression = content === bytes ? STORED : DEFLATED
    const entry: ZipInputFile = { filename, size: bytes.length, crc: crc32(bytes), compression }
    zip.add(entry)
    entry.ondata?.(null, content as Buffer<ArrayBuffer>, true)
  }
  zip.end()
  return Buffer.concat(chunks)
}

/** Refuses to make a file that could not be imported. */
export async function exportOf(files: CampaignFiles): Promise<Buffer> {
  const sizes = [files.checkpoint ?? [], ...files.journals.values(), ...(files.pictures?.values() ?? [])].map(
    ({ length }) => length,
  )
  const fits = (size: number): boolean => size <= LIMITS.fileMegabytes * MEGABYTE
  if (total(sizes) <= LIMITS.campaignMegabytes * MEGABYTE && sizes.every(fits)) return archiveOf(files)
  const limits = { all: LIMITS.campaignMegabytes, each: LIMITS.fileMegabytes }
  throw new Refusal(say('campaign.too-large', { folder: files.name, ...limits }))
}

/** Reads an export that the GM picked, and enforces the import limits. */
export async function readExport(path: string): Promise<CampaignFiles> {
  const file = basename(path)
  const start = await reading(file, readStart(path, 4))
  if (!isZip(start)) throw new Refusal(say('campaign.not-an-export', { file }))
  const bytes = await readPicked(path, file, LIMITS.campaignMegabytes)
  const files = await readArchive(
    bytes,
    file,
    Math.min(LIMITS.campaignMegabytes, unpackedLimitFor(bytes.length)),
  )
  checkDepth(files.checkpoint?.toString() ?? '', file)
  for (const journal of files.journals.values()) {
    // Line by line, since the open brackets of damaged lines would add up.
    for (const line of journal.toString().split('\n')) checkDepth(line, file)
    await yieldToEventLoop()
  }
  return files
}

/** A journal whose name Muster would not have given is renamed, so an archive cannot choose a path on disk. */
export async function readArchive(
  bytes: Uint8Array,
  file: string,
  maxMegabytes: number,
): Promise<CampaignFiles> {
  const isJournal = (name: string): boolean =>
    name.startsWith(`${JOURNALS}/`) && name.endsWith(JOURNAL_ENDING)
  const isPicture = (name: string): boolean =>
    name === `${PICTURES}/${basename(name)}` && PICTURE_NAME.test(basename(name))
  const wanted = (name: string): boolean => name === CHECKPOINT || isJournal(name) || isPicture(name)
  const entries = isZip(bytes)
    ? await unzip(bytes, file, new SizeLimit(maxMegabytes), wanted)
    : new Map<string, Buffer>()
  if (entries.size === 0) throw new Refusal(say('campaign.not-an-export', { file }))

  const journals = new Map<string, Buffer>()
  const pictures: Pictures = new Map()
  for (const [name, content] of entries) {
    if (isPicture(name)) pictures.set(basename(name), content)
    const given = name.slice(JOURNALS.length + 1)
    if (isJournal(name)) journals.set(OWN_NAME.test(given) ? given : newJournalName(), content)
  }
  return { name: file, checkpoint: entries.get(CHECKPOINT), journals, ...(pictures.size > 0 && { pictures }) }
}
