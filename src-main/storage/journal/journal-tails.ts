import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import type { Change } from '@shared/campaign/change'
import { ownAt } from '@shared/lists'
import type { Checkpoint } from './checkpoint'
import { reading } from '../disk'
import { journalsIn } from '../campaigns/files'
import { JOURNALS, readJournal, type Journal } from './journal'

/** What a campaign's journals hold beyond the bytes that have already been read. */
export interface JournalTails {
  /** In no order, and perhaps repeated. */
  changes: Change[]
  /** How many bytes of each journal have been read, including these changes. */
  covered: Checkpoint['covered']
  /** False where a known journal has gone or shrunk, or a new line is damaged. */
  isConsistent: boolean
}

type Tail = Pick<Journal, 'changes' | 'damaged' | 'length'>

export async function readJournalTails(path: string, known: Checkpoint['covered']): Promise<JournalTails> {
  const tails = await Promise.all(
    (await journalsIn(path)).map(async (file) => {
      const from = ownAt(known, file) ?? 0
      return { file, from, ...(await reading(`${JOURNALS}/${file}`, readTail(path, file, from))) }
    }),
  )
  const covered = Object.fromEntries(tails.map(({ file, length }) => [file, length]))
  const isConsistent =
    tails.every(({ from, length, damaged }) => length >= from && damaged.length === 0) &&
    Object.keys(known).every((file) => Object.hasOwn(covered, file))
  return { changes: tails.flatMap(({ changes }) => changes), covered, isConsistent }
}

async function readTail(path: string, file: string, from: number): Promise<Tail> {
  const { size } = await stat(join(path, JOURNALS, file))
  if (size <= from) return { changes: [], damaged: [], length: size }
  const bytes = await buffer(createReadStream(join(path, JOURNALS, file), { start: from }))
  const tail = await readJournal(bytes, file)
  return { ...tail, length: from + tail.length }
}

/** Sorts the changes by their parent links. Undefined unless they form one unbroken chain from `head`. */
export function orderByParent(changes: Change[], head: string | null): Change[] | undefined {
  if (changes.some(({ standIn }) => standIn)) return undefined
  const byParent = new Map(changes.map((change) => [change.parent, change]))
  const distinct = new Set(changes.map(({ id }) => id)).size
  const line: Change[] = []
  for (let next = byParent.get(head); next && line.length <= distinct; next = byParent.get(next.id))
    line.push(next)
  return line.length === distinct ? line : undefined
}
