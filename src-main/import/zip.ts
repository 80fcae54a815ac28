import { isUtf8 } from 'node:buffer'
import { buffer } from 'node:stream/consumers'
import { crc32 } from 'node:zlib'
import { fromBufferPromise, openPromise, type Entry, type ZipFile } from 'yauzl'
import { LIMITS } from '@shared/limits'
import { total } from '@shared/lists'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { MEGABYTE } from '../storage/disk'
import type { SizeLimit } from './size-limit'

export function isZip([p, k, third, fourth]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && ((third === 3 && fourth === 4) || (third === 5 && fourth === 6))
}

/** False for a file that is empty or truncated. Reads only the end of the file. */
export function isCompleteZip(path: string): Promise<boolean> {
  return openPromise(path).then(
    (zip) => {
      zip.close()
      return true
    },
    () => false,
  )
}

/** Unpacks the wanted entries into memory, never to disk, so that an entry's name cannot choose where a file goes. */
export async function unzip(
  bytes: Uint8Array,
  file: string,
  sizeLimit: SizeLimit,
  wanted: (name: string) => boolean,
): Promise<Map<string, Buffer>> {
  try {
    // yauzl's own decoding would garble Russian names, and refuse names with `..`, which are harmless here.
    const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), {
      decodeStrings: false,
    })
    const all: Entry[] = []
    for await (const entry of zip.eachEntry()) all.push(entry)
    if (total(all.map((entry) => entry.compressedSize)) > bytes.length) throw new Error('Entries overlap')
    // yauzl stops an entry that outgrows its declared size, so the limits can trust that size.
    sizeLimit.add(total(all.map((entry) => entry.uncompressedSize)), file)

    const entries = all
      .map((entry) => ({ entry, name: nameOf(entry) }))
      .filter(({ name }) => !name.endsWith('/') && wanted(name))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
    const tooLarge = entries.find(({ entry }) => entry.uncompressedSize > LIMITS.fileMegabytes * MEGABYTE)
    if (tooLarge) {
      throw new Refusal(say('limit.file', { file: `${file}/${tooLarge.name}`, limit: LIMITS.fileMegabytes }))
    }

    const contents = new Map<string, Buffer>()
    for (const { entry, name } of entries) {
      if (contents.has(name)) throw new Refusal(say('import.zip-twice', { file, entry: name }))
      contents.set(name, await unpack(zip, entry, file))
    }
    return contents
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(say('import.zip-damaged', { file }))
  }
}

async function unpack(zip: ZipFile, entry: Entry, file: string): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Refusal(say('import.zip-locked', { file }))
  if (!entry.canDecodeFileData()) throw new Refusal(say('import.zip-method', { file }))
  const content = await buffer(await zip.openReadStreamPromise(entry))
  // yauzl leaves the checksum to its caller.
  if (crc32(content) !== entry.crc32) throw new Error('Wrong checksum')
  return content
}

/** macOS writes UTF-8 names without setting the UTF-8 flag, and Russian Windows uses its DOS code page. */
function nameOf({ fileNameRaw }: Entry): string {
  return new TextDecoder(isUtf8(fileNameRaw) ? 'utf-8' : 'ibm866').decode(fileNameRaw).replaceAll('\\', '/')
}
