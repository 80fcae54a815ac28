import { say, type MessageKey } from '../../locales/message'
import { Refusal } from '../../refusal'
import type { z } from '../../schema'
import type { RuleKey } from '../fight/step'

/** A table that the GM can export, and replace from a file. */
export interface ReplaceableTable<Options> {
  /** The option that holds the GM's own. */
  field: string
  title: MessageKey
  rule: RuleKey
  /** The name that an export is offered under. */
  file: string
  inUse(options: Options): unknown
  /** Throws a refusal that names the first faulty row. */
  read(value: unknown, file: string): unknown
}

/** The results that a table's dice can give: the lowest, and the one after any other. */
export interface Results {
  first: number
  /** Left out where any higher total takes the last row. */
  last?: number
  after(result: number): number
}

/** Reads rows that must cover their results in order, with no gap and no overlap. */
export function rowReader<Row extends { min: number; max: number }>(
  schema: z.ZodType<Row[]>,
  results: Results,
): (value: unknown, file: string) => Row[] {
  return (value, file) => {
    if (!Array.isArray(value) || value.length === 0) throw new Refusal(say('tables.not-rows', { file }))
    const { data: rows, error } = schema.safeParse(value)
    if (error) throw refusalOf(error, file)

    let expected = results.first
    for (const [index, { min, max }] of rows.entries()) {
      const row = index + 1
      if (min !== expected) throw new Refusal(say('tables.bad-start', { file, row, expected }))
      const isShort = row === rows.length && max < (results.last ?? max)
      if (max < min || isShort) throw new Refusal(say('tables.bad-field', { file, row, field: 'max' }))
      expected = results.after(max)
    }
    return rows
  }
}

function refusalOf({ issues: [issue] }: z.ZodError, file: string): Refusal {
  const [row, ...path] = issue?.path ?? []
  if (issue?.code === 'unrecognized_keys') path.push(...issue.keys.slice(0, 1))
  // People count from 1.
  const field = path.map((part) => (typeof part === 'number' ? part + 1 : String(part))).join('.')
  return new Refusal(say('tables.bad-field', { file, row: Number(row) + 1, field: field || 'min' }))
}
