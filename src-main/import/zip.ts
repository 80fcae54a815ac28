import { promisify } from 'node:util'
import { crc32, inflateRaw } from 'node:zlib'
import { LIMITS } from '@shared/limits'
import { total } from '@shared/lists'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { codeOf, MEGABYTE } from '../storage/disk'
import type { Allowance } from './sources'

// fflate checks no checksum, and trusts the size that an entry declares; so zlib does the unpacking.

export const [STORED, DEFLATED] = [0, 8]
const IN_ZIP64 = 0xffffffff

interface Entry {
  name: string
  locked: boolean
  method: number
  checksum: number
  size: number
  packed: Buffer
}

export function isZip([p, k, third, fourth]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && ((third === 3 && fourth === 4) || (third === 5 && fourth === 6))
}

/** Unpacks the wanted entries into memory, so that no name in an archive can place a file anywhere. */
export async function unzip(
  bytes: Uint8Array,
  file: string,
  allowance: Allowance,
  wanted: (name: string) => boolean,
): Promise<Map<string, Buffer>> {
  try {
    const all = entriesOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))
    allowance.spend(total(all.map(({ size }) => size)), file)
    const entries = all.filter(({ name }) => !name.endsWith('/') && wanted(name))
    const tooLarge = entries.find(({ size }) => size > LIMITS.fileMegabytes * MEGABYTE)
    if (tooLarge) throw overLimit(file, tooLarge)

    const contents = new Map<string, Buffer>()
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (contents.has(entry.name)) throw new Refusal(say('import.zip-twice', { file, entry: entry.name }))
      contents.set(entry.name, await unpack(entry, file))
    }
    return contents
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(say('import.zip-damaged', { file }))
  }
}

function overLimit(file: string, { name }: Entry): Refusal {
  return new Refusal(say('limit.file', { file: `${file}/${name}`, limit: LIMITS.fileMegabytes }))
}

async function unpack(entry: Entry, file: string): Promise<Buffer> {
  const { locked, method, packed, size, checksum } = entry
  if (locked) throw new Refusal(say('import.zip-locked', { file }))
  if (method !== STORED && method !== DEFLATED) throw new Refusal(say('import.zip-method', { file }))
  try {
    const options = { maxOutputLength: LIMITS.fileMegabytes * MEGABYTE }
    const content = method === STORED ? packed : await promisify(inflateRaw)(packed, options)
    // The first entry that is not the size it declared ends the archive, so the declared total is the real one.
    if (content.length !== size || crc32(content) !== checksum) throw new Error('Not as declared')
    return content
  } catch (error) {
    throw codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? overLimit(file, entry) : error
  }
}

/** The central directory, as PKWARE's APPNOTE 4.3 lays it out. Reading past the end throws. */
function entriesOf(zip: Buffer): Entry[] {
  const end = zip.lastIndexOf('PK\x05\x06')
  if (end < 0) throw new Error('No directory')
  let [count, at] = [zip.readUInt16LE(end + 10), zip.readUInt32LE(end + 16)]
  if (end >= 20 && zip.readUInt32LE(end - 20) === 0x07064b50) {
    const end64 = longAt(zip, end - 12)
    ;[count, at] = [longAt(zip, end64 + 32), longAt(zip, end64 + 48)]
  }

  const entries: Entry[] = []
  let packedInAll = 0
  while (entries.length < count) {
    if (zip.readUInt32LE(at) !== 0x02014b50) throw new Error('No entry')
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28)
    const extraEnd = nameEnd + zip.readUInt16LE(at + 30)
    const longs = zip64In(zip.subarray(nameEnd, extraEnd))
    const [size = 0, packedSize = 0, header = 0] = [24, 20, 42]
      .map((offset) => zip.readUInt32LE(at + offset))
      .map((value) => (value === IN_ZIP64 ? (longs.shift() ?? value) : value))
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28)
    packedInAll += packedSize
    if (packedInAll > zip.length) throw new Error('Entries overlap')
    entries.push({
      name: nameIn(zip.subarray(at + 46, nameEnd)).replaceAll('\\', '/'),
      locked: (zip.readUInt16LE(at + 8) & 1) === 1,
      method: zip.readUInt16LE(at + 10),
      checksum: zip.readUInt32LE(at + 16),
      size,
      packed: zip.subarray(start, start + packedSize),
    })
    at = extraEnd + zip.readUInt16LE(at + 32)
  }
  return entries
}

function longAt(bytes: Buffer, at: number): number {
  return Number(bytes.readBigUInt64LE(at))
}

/** The sizes and offset that did not fit their own fields, in the order of those fields. */
function zip64In(extra: Buffer): number[] {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== 1) continue
    return [0, 8, 16].filter((n) => n < extra.readUInt16LE(at + 2)).map((n) => longAt(extra, at + 4 + n))
  }
  return []
}

/** Russian Windows writes names in its DOS code page. */
function nameIn(bytes: Buffer): string {
  const name = bytes.toString()
  return name.includes('\ufffd') ? new TextDecoder('ibm866').decode(bytes) : name
}
