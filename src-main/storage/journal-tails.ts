import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import type { Change } from '@shared/campaign/change'
import { ownAt } from '@shared/lists'
import type { Checkpoint } from './checkpoint'
import { reading } from './disk'
import { journalsIn } from './files'
import { JOURNALS, readJournal, type Journal } from './journal'

/** What a campaign's journals hold beyond the bytes that are known. */
export interface Tails {
  /** In no order, and perhaps repeated. */
  changes: Change[]
  /** The bytes that are known once these changes are. */
  covered: Checkpoint['covered']
  /** False where a known journal has gone or shrunk, or a new line is damaged. */
  isSound: boolean
}

type Tail = Pick<Journal, 'changes' | 'damaged' | 'length'>

export async function readJournalTails(path: string, known: Checkpoint['covered']): Promise<Tails> {
  const tails = await Promise.all(
    (await journalsIn(path)).map(async (file) => {
      const from = ownAt(known, file) ?? 0
      return { file, from, ...(await reading(`${JOURNALS}/${file}`, readTail(path, file, from))) }
    }),
  )
  const covered = Object.fromEntries(tails.map(({ file, length }) => [file, length]))
  const isSound =
    tails.every(({ from, length, damaged }) => length >= from && damaged.length === 0) &&
    Object.keys(known).every((file) => Object.hasOwn(covered, file))
  return { changes: tails.flatMap(({ changes }) => changes), covered, isSound }
}

async function readTail(path: string, file: string, from: number): Promise<Tail> {
  const { size } = await stat(join(path, JOURNALS, file))
  if (size <= from) return { changes: [], damaged: [], length: size }
  const bytes = await buffer(createReadStream(join(path, JOURNALS, file), { start: from }))
  const tail = await readJournal(bytes, file)
  return { ...tail, length: from + tail.length }
}

/** Order comes from parents alone. Undefined if the changes do not make one line from `head`. */
export function chain(changes: Change[], head: string | null): Change[] | undefined {
  if (changes.some(({ standIn }) => standIn)) return undefined
  const byParent = new Map(changes.map((change) => [change.parent, change]))
  const distinct = new Set(changes.map(({ id }) => id)).size
  const line: Change[] = []
  for (let next = byParent.get(head); next && line.length <= distinct; next = byParent.get(next.id))
    line.push(next)
  return line.length === distinct ? line : undefined
}
