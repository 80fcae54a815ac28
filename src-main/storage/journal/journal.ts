import { createHash, randomUUID } from 'node:crypto'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { changeSchema, type Change } from '@shared/campaign/change'
import { objectIn, tryJson } from '@shared/files/json'
import { currentFormat, formatOf, NewerData, stamp } from '@shared/formats/stamp'
import { migrateChange } from '@shared/formats/migrate'
import { say } from '@shared/locales/message'
import { MEGABYTE } from '../disk'

export const JOURNALS = 'journal'
export const JOURNAL_ENDING = '.jsonl'
/** Well under the limit on one file of an export. */
export const JOURNAL_BYTES = 16 * MEGABYTE

const NEWLINE = 0x0a
const BYTES_PER_YIELD = 32 * 1024

/** Each line is `{"sum":"…","change":…}`, with the sum taken over the change's exact text. */
const LINE = /^\{"sum":"([0-9a-f]{16})","change":(.*)\}\r?$/s
const ID_AND_PARENT = /^.*?"id":"([\w-]+)","parent":"([\w-]+)"/
const ID_AND_PARENT_BYTES = 200

export interface Journal {
  /** The newest format of any of its lines. */
  format: number
  changes: Change[]
  /** How many bytes were read, not counting a cut-off last line. */
  length: number
  /** The damaged lines, each with its change's id and parent if those can still be read. */
  damaged: { line: number; byte: number; id?: string; parent?: string }[]
  /** The id of the change on a cut-off last line, if the id was written. */
  cutOff?: string
}

export function checksum(json: string | Buffer): string {
  return createHash('sha256').update(json).digest('hex').slice(0, 16)
}

export function newJournalName(): string {
  return `${randomUUID()}${JOURNAL_ENDING}`
}

export function journalLines(changes: readonly Change[]): string {
  return changes
    .map((change) => JSON.stringify({ ...change, format: currentFormat() }))
    .map((json) => `{"sum":"${checksum(json)}","change":${json}}\n`)
    .join('')
}

export function journalOf(changes: readonly Change[]): Buffer {
  return Buffer.from(`${JSON.stringify(stamp('journal'))}\n${journalLines(changes)}`)
}

/** Every change that can be read, in the current format. The bytes may be a whole journal or its end. */
export async function readJournal(bytes: Buffer, file: string): Promise<Journal> {
  const journal: Journal = { format: 1, changes: [], length: bytes.length, damaged: [] }
  for await (const { json, line, byte, cutOff } of linesOf(bytes, file)) {
    if (json !== undefined) {
      const { change, format } = changeIn(json, file)
      journal.changes.push(change)
      journal.format = Math.max(journal.format, format)
    } else if (cutOff === undefined) journal.damaged.push({ line, byte, ...idAndParentAt(bytes, byte) })
    else return { ...journal, length: byte, cutOff: /"change":\{"id":"([^"]+)"/.exec(cutOff)?.[1] }
  }
  return journal
}

/** Checks the sums alone, which is many times quicker than reading. */
export async function hasSoundSums(bytes: Buffer, file: string): Promise<boolean> {
  for await (const { json, cutOff } of linesOf(bytes, file)) {
    if (json === undefined && cutOff === undefined) return false
  }
  return true
}

interface Line {
  line: number
  byte: number
  /** The change's JSON, if the checksum is right. */
  json?: string
  /** The text of a last line whose write was interrupted. Such a line was never reported as saved. */
  cutOff?: string
}

/** Skips the stamp and blank lines. Yields to the event loop, so that a long journal does not block saves. */
async function* linesOf(bytes: Buffer, file: string): AsyncGenerator<Line> {
  for (let [byte, line, lastYield] = [0, 1, 0]; byte < bytes.length; line++) {
    const newline = bytes.indexOf(NEWLINE, byte)
    const end = newline < 0 ? bytes.length : newline
    const text = bytes.toString('utf8', byte, end)
    // A text editor may drop or change the last newline. The checksum tells such a line from a cut-off one.
    const json = verifiedJson(text) ?? (newline < 0 ? verifiedJson(text.slice(0, -1)) : undefined)
    if (json !== undefined) yield { line, byte, json }
    else if (newline < 0 && isCutOff(text)) yield { line, byte, cutOff: text }
    else if (text.trim() !== '' && !formatOf(tryJson(text), 'journal', file)) yield { line, byte }
    byte = end + 1
    if (byte - lastYield < BYTES_PER_YIELD) continue
    lastYield = byte
    await yieldToEventLoop()
  }
}

function idAndParentAt(bytes: Buffer, byte: number): { id?: string; parent?: string } {
  const [, id, parent] = ID_AND_PARENT.exec(bytes.toString('utf8', byte, byte + ID_AND_PARENT_BYTES)) ?? []
  return { id, parent }
}

function verifiedJson(line: string): string | undefined {
  const [, sum, json = ''] = LINE.exec(line) ?? []
  return sum === checksum(json) ? json : undefined
}

/** Whether the text starts like a journal line. After a power cut, unflushed bytes may read as zeros. */
function isCutOff(text: string): boolean {
  const [start = ''] = text.slice(0, 8).split('\0')
  return ['{"sum":"', '{"muster'].some((opening) => opening.startsWith(start))
}

/** Each line states its format, so that a damaged stamp cannot cause a misread. Format 1 lines state none. */
function changeIn(json: string, file: string): { change: Change; format: number } {
  const { format: stated = 1, ...stored } = objectIn(tryJson(json))
  const format = formatOf({ muster: 'journal', format: stated }, 'journal', file)
  // Not the schema's output, which would lack any field that this version does not know.
  const change = format && migrateChange(stored, format)
  if (format && changeSchema.safeParse(change).success) return { change: change as Change, format }
  // The checksum is right, so the line is not damaged and must not be repaired away.
  throw new NewerData(say('campaign.foreign-change', { file }))
}
