import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { packSchema } from '../bestiary/pack'
import { changeSchema } from '../campaign/change'
import { checkpointSchema } from '../campaign/checkpoint'
import { RECORD_SCHEMAS } from '../campaign/records'
import { draftSchema } from '../draft'
import { currentFormat } from './stamp'
import { z } from '../schema'

/**
 * The SHA-256 of each released format's snapshot. To change a schema once the newest format is listed here, add a
 * migration: that starts a new format, with a snapshot of its own.
 */
const RELEASED = {
  1: 'a815bef596ae15871573a85a964ef7c77251952d4ec1597eac6611c0e9809b32',
  2: '8c4625c0e07a74a6a500d07c8e828aea5c176b1c61317317988e8a4584c04195',
}

test.each(Object.entries(RELEASED))('the schemas of format %s never change', (format, sum) => {
  const snapshot = readFileSync(new URL(`schemas/format-${format}.json`, import.meta.url))
  expect(createHash('sha256').update(snapshot).digest('hex')).toBe(sum)
})

test('every stored schema is as the current format’s snapshot has it', async () => {
  const stored = {
    ...RECORD_SCHEMAS,
    change: changeSchema,
    checkpoint: checkpointSchema,
    draft: draftSchema,
    pack: packSchema.omit({ creatures: true, originals: true }),
  }
  const described = Object.entries(stored).map(([name, schema]) => [
    name,
    z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }),
  ])
  await expect(`${JSON.stringify(Object.fromEntries(described), null, 1)}\n`).toMatchFileSnapshot(
    `schemas/format-${currentFormat()}.json`,
  )
})
