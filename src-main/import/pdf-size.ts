import { constants, inflateSync } from 'node:zlib'
import { LIMITS } from '@shared/limits'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { MEGABYTE } from '../storage/disk'
import type { SizeLimit } from './size-limit'

const LONGEST_DICTIONARY = 2000

/** What a stream unpacks to. One that is damaged or encrypted is left for PDF.js to judge. */
function unpackedSize(stream: Buffer, file: string): number {
  const limit = LIMITS.fileMegabytes
  try {
    return inflateSync(stream, { maxOutputLength: limit * MEGABYTE, finishFlush: constants.Z_SYNC_FLUSH })
      .length
  } catch (error) {
    if (error instanceof RangeError) throw new Refusal(say('limit.pdf-stream', { file, limit }))
    return 0
  }
}

/** All but the pictures. Each is a view of `bytes`. */
export function* streamsIn(bytes: Uint8Array): Generator<{ dictionary: string; data: Buffer }> {
  const pdf = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  for (let at = pdf.indexOf('stream'); at >= 0; at = pdf.indexOf('stream', at + 1)) {
    const [opening] = /^stream\r?\n/.exec(pdf.toString('latin1', at, at + 8)) ?? []
    const end = opening ? pdf.indexOf('endstream', at) : 0
    if (end < 0) return
    if (!opening) continue
    const dictionary =
      pdf
        .toString('latin1', Math.max(0, at - LONGEST_DICTIONARY), at)
        .split(' obj')
        .at(-1) ?? ''
    if (!/\/Subtype\s*\/Image/.test(dictionary))
      yield { dictionary, data: pdf.subarray(at + opening.length, end) }
    at = end + 'endstream'.length
  }
}

/** PDF.js unpacks with no limit, so what it will unpack is counted first. */
export function countUnpacked(bytes: Uint8Array, file: string, sizeLimit: SizeLimit): void {
  for (const { data } of streamsIn(bytes)) sizeLimit.add(unpackedSize(data, file), file)
}
