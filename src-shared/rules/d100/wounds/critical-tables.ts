import second from '../../../../resources/tables/d100-critical-second.json'
import builtIn from '../../../../resources/tables/d100-critical.json'
import { lazy } from '../../../lazy'
import { say } from '../../../locales/message'
import { Refusal } from '../../../refusal'
import { z } from '../../../schema'
import { DAMAGE_TYPES } from '../creature'
import { effectSchema, type Effect } from '../tables/effect'

export const BODY_PARTS = ['head', 'arm', 'body', 'leg'] as const
export const ROWS = 10

export const criticalTablesSchema = z.record(
  z.enum(DAMAGE_TYPES),
  z.record(z.enum(BODY_PARTS), z.array(z.array(effectSchema)).length(ROWS)),
)

export type CriticalTables = z.infer<typeof criticalTablesSchema>

const rulebook = lazy(() => criticalTablesSchema.parse(builtIn))

/** Rending, head, row 3 under the `example` option: the victim loses an eye, helmet or not. */
const EXAMPLE_ROW: Effect[] = [
  { op: 'label', en: 'Slashed across the eye', ru: 'Удар через глаз' },
  { op: 'lose', part: 'eye' },
  { op: 'fatigue', levels: '1d5' },
  { op: 'stunned', rounds: '1' },
]

export const BUILT_IN_TABLES: Record<'example' | 'rulebook' | 'second', () => CriticalTables> = {
  rulebook,
  second: lazy(() => criticalTablesSchema.parse(second)),
  example: lazy(() => {
    const { rending } = rulebook()
    return { ...rulebook(), rending: { ...rending, head: rending.head.with(2, EXAMPLE_ROW) } }
  }),
}

/** Checks a GM's own tables, naming the first faulty row. */
export function readCriticalTables(value: unknown, file: string): CriticalTables {
  const result = criticalTablesSchema.safeParse(value)
  if (result.success) return result.data

  const [issue] = result.error.issues
  const [type, part, row, effect = 0, ...field] = issue?.path ?? []
  const table = { file, type: String(type), part: String(part) }
  if (part === undefined) throw new Refusal(say('tables.not-tables', { file, types: [...DAMAGE_TYPES] }))
  if (typeof row !== 'number') throw new Refusal(say('tables.not-ten-rows', table))
  if (issue?.code === 'unrecognized_keys') field.push(...issue.keys.slice(0, 1))
  const where = { row: row + 1, effect: Number(effect) + 1, field: field.join('.') || 'op' }
  throw new Refusal(say('tables.bad-row', { ...table, ...where }))
}
