import { constants, inflateSync } from 'node:zlib'
import { streamsIn } from './pdf-size'

// PDF.js reads what it can of a damaged page, and gives no sign that the rest is lost but a line on the console.

const LOST_TEXT =
  /^Warning: (?:getTextContent - ignoring|getContentStream - ignoring|Invalid stream|Unknown command|Skipping command|Unterminated (?:hex )?string)/

/** Keeps PDF.js's warnings from the console, which is the output of `muster import --json`, until `stop`. */
export function watchForDamage(): { takeCount: () => number; stop: () => void } {
  const { log } = console
  let count = 0
  console.log = (line) => (count += Number(LOST_TEXT.test(String(line))))
  return {
    takeCount() {
      const taken = count
      count = 0
      return taken
    },
    stop: () => (console.log = log),
  }
}

const DEFLATED = /\/Filter\s*\[?\s*\/FlateDecode/
/** A page's content stream has no type, so it is told by ruling out the streams that have one. */
const NOT_CONTENT = /\/Length1|\/Type\s*\/(?:ObjStm|XRef)|\/Subtype\s*\/(?!Form)/

function isSound(stream: Buffer): boolean {
  try {
    inflateSync(stream, { finishFlush: constants.Z_SYNC_FLUSH })
    return true
  } catch {
    return false
  }
}

/**
 * PDF.js ignores checksums, and would read a changed digit as printed. In this copy, content that fails its checksum
 * has no header either, so PDF.js warns of it on the page that uses it.
 */
export function withDamageExposed(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(bytes)
  if (Buffer.from(copy.buffer).includes('/Encrypt')) return copy
  const deflated = [...streamsIn(copy)].filter(({ dictionary }) => DEFLATED.test(dictionary))
  const failed = deflated.filter(({ data }) => !isSound(data))
  // If most fail, the program that made the file writes no true checksums.
  if (failed.length > Math.max(1, deflated.length / 2)) return copy
  for (const { dictionary, data } of failed) if (!NOT_CONTENT.test(dictionary)) data.fill(0, 0, 1)
  return copy
}
