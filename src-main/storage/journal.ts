import { createHash, randomUUID } from 'node:crypto'
import { open, stat, type FileHandle } from 'node:fs/promises'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { createReadStream } from 'node:fs'
import { changeSchema, type Change } from '@shared/campaign/change'
import { tryJson } from '@shared/files/json'
import { isStamped, stamp } from '@shared/format'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { syncFolder } from './disk'

export const JOURNAL_ENDING = '.jsonl'

const NEWLINE = 0x0a

/** Each line is `{"sum":"…","change":…}`, with the sum taken over the change's exact text. */
const LINE = /^\{"sum":"([0-9a-f]{16})","change":(.*)\}\r?$/s

export function checksum(json: string): string {
  return createHash('sha256').update(json).digest('hex').slice(0, 16)
}

/** A journal file of this run's own, which is only ever appended to. */
export class JournalWriter {
  readonly file = `${randomUUID()}${JOURNAL_ENDING}`
  /** Bytes that are known to be on disk. */
  length = 0
  private handle: FileHandle | undefined

  constructor(private readonly folder: string) {}

  /** Resolves once the changes would survive a power cut. */
  async append(changes: readonly Change[]): Promise<void> {
    const isNew = !this.handle
    const lines = changes
      .map((change) => JSON.stringify(change))
      .map((json) => `{"sum":"${checksum(json)}","change":${json}}`)
    const text = Buffer.from([...(isNew ? [JSON.stringify(stamp('journal'))] : []), ...lines, ''].join('\n'))

    this.handle ??= await open(join(this.folder, this.file), 'ax')
    await this.handle.appendFile(text)
    await this.handle.datasync()
    if (isNew) await syncFolder(this.folder)
    // Writing to a file that has been deleted, moved or replaced succeeds, and saves nothing here.
    const [written, named] = await Promise.all([
      this.handle.stat({ bigint: true }),
      stat(join(this.folder, this.file), { bigint: true }),
    ])
    if (written.ino !== named.ino || named.size !== BigInt(this.length + text.length)) {
      throw Object.assign(new Error('The journal was replaced'), { code: 'ESTALE' })
    }
    this.length += text.length
  }

  async close(): Promise<void> {
    await this.handle?.close()
  }
}

/** The whole lines from a byte offset on. A cut-off last line was never acknowledged, and is left out. */
export async function readJournal(
  folder: string,
  file: string,
  from: number,
): Promise<{ changes: Change[]; length: number }> {
  const bytes = await buffer(createReadStream(join(folder, file), { start: from }))
  const changes: Change[] = []
  let start = 0
  for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
    const line = bytes.toString('utf8', start, end)
    const change = from + start === 0 ? isStamped(tryJson(line), 'journal', file) : readLine(line)
    if (!change && line.trim() !== '')
      throw new Refusal(say('campaign.damaged', { file, byte: from + start }))
    if (change && change !== true) changes.push(change)
    start = end + 1
  }
  // An editor may drop the last line end. The sum tells that from a line that was cut off.
  const last = readLine(bytes.toString('utf8', start))
  return last
    ? { changes: [...changes, last], length: from + bytes.length }
    : { changes, length: from + start }
}

function readLine(line: string): Change | undefined {
  const [, sum, json = ''] = LINE.exec(line) ?? []
  return sum === checksum(json) ? changeSchema.safeParse(tryJson(json)).data : undefined
}
