import { LIMITS } from '../../limits'
import { say } from '../../locales/message'
import { Refusal } from '../../refusal'

export interface Picture {
  ending: 'png' | 'jpg' | 'webp'
  width: number
  height: number
  bytes: Uint8Array
}

type Size = [width: number, height: number]

function textAt(bytes: Uint8Array, start: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + length))
}

/** By the first bytes, since a file's name may be wrong and a Universal VTT file does not say. */
export function pictureEnding(bytes: Uint8Array): Picture['ending'] | undefined {
  if (textAt(bytes, 0, 4) === '\x89PNG') return 'png'
  if (textAt(bytes, 0, 3) === '\xff\xd8\xff') return 'jpg'
  return textAt(bytes, 0, 4) === 'RIFF' && textAt(bytes, 8, 4) === 'WEBP' ? 'webp' : undefined
}

/** Reads only the header, so that a picture past the limit is refused before it is unpacked. */
export function readPicture(bytes: Uint8Array, file: string): Picture {
  const ending = pictureEnding(bytes)
  const [width, height] = ending ? sizeOf(bytes, ending) : [0, 0]
  if (!ending || width * height === 0) throw new Refusal(say('map.broken-picture', { file }))
  if (width * height > LIMITS.megapixels * 1e6)
    throw new Refusal(say('limit.megapixels', { file, limit: LIMITS.megapixels }))
  return { ending, width, height, bytes }
}

/** No size if the file ends too soon. */
function sizeOf(bytes: Uint8Array, ending: Picture['ending']): Size {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  if (ending === 'jpg') return jpegSize(view)
  if (bytes.length < 32) return [0, 0]
  if (ending === 'png') return [view.getUint32(16), view.getUint32(20)]
  const bits = (at: number, skip: number, count: number): number =>
    (view.getUint32(at, true) >>> skip) % 2 ** count
  const chunk = textAt(bytes, 12, 4)
  if (chunk === 'VP8X') return [1 + bits(24, 0, 24), 1 + bits(27, 0, 24)]
  if (chunk === 'VP8L') return [1 + bits(21, 0, 14), 1 + bits(21, 14, 14)]
  return chunk === 'VP8 ' ? [bits(26, 0, 14), bits(26, 16, 14)] : [0, 0]
}

/** The markers among C0 to CF that do not start a frame. */
const NOT_FRAMES = [0xc4, 0xc8, 0xcc]

const [EXIF, EXIF_NAME, LITTLE_ENDIAN, ORIENTATION] = [0xe1, 0x45786966, 0x4949, 0x112]

/** Whether a camera's EXIF data says that the picture is stored on its side. */
function isOnItsSide(exif: DataView): boolean {
  if (exif.byteLength < 8) return false
  const little = exif.getUint16(0) === LITTLE_ENDIAN
  const table = exif.getUint32(4, little)
  if (table + 2 > exif.byteLength) return false
  const end = Math.min(exif.byteLength, table + 2 + 12 * exif.getUint16(table, little))
  for (let at = table + 2; at + 12 <= end; at += 12)
    if (exif.getUint16(at, little) === ORIENTATION)
      return [5, 6, 7, 8].includes(exif.getUint16(at + 8, little))
  return false
}

/** As it is shown, which for a photograph may be turned. */
function jpegSize(view: DataView): Size {
  let isTurned = false
  for (let at = 2; at + 9 <= view.byteLength && view.getUint8(at) === 0xff;) {
    const marker = view.getUint8(at + 1)
    if (marker >> 4 === 0xc && !NOT_FRAMES.includes(marker)) {
      const [across, down] = [view.getUint16(at + 7), view.getUint16(at + 5)]
      return isTurned ? [down, across] : [across, down]
    }
    if (marker === EXIF && view.getUint32(at + 4) === EXIF_NAME && at + 10 < view.byteLength)
      isTurned = isOnItsSide(new DataView(view.buffer, view.byteOffset + at + 10, view.byteLength - at - 10))
    // A marker may be padded with more FF bytes.
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2)
  }
  return [0, 0]
}
