import { cpSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { applyWrites, firstInvalidKey } from '@shared/campaign/change'
import { noRecords } from '@shared/campaign/records'
import { computer, historyOf } from '../../testing/campaign'
import { contentsOf } from '../../testing/folders'
import { checkFolder } from '../recovery/check'
import { checksum } from '../journal/journal'
import { importCampaign } from './manage'
import { Packs } from '../packs/packs'

// Files that the first release wrote. Every later Muster must open them whole.

const FIXTURES = join(import.meta.dirname, '../../../e2e/fixtures')

const D100 = { changes: 63, statBlock: 14, character: 5, encounter: 3, combatant: 22, notePart: 7 }
const WNG = { changes: 47, statBlock: 10, character: 4, encounter: 2, combatant: 15, notePart: 7 }

test('the files of format 1 never change', () => {
  const files = contentsOf(FIXTURES).filter(([name, bytes]) => name.startsWith('format-1') && bytes)
  const sums = files.map(([, bytes]) => checksum(Buffer.from(bytes, 'latin1')))
  expect(checksum(sums.sort().join())).toBe('73ddf967a155037e')
})

async function expectWhole(campaigns, folder, { changes, ...counts }) {
  const { report } = await campaigns.open(folder)
  const records = (await campaigns.store(folder)).state.expand()
  expect(report).toEqual([])
  for (const [kind, count] of Object.entries({ settings: 1, world: 1, ...counts }))
    expect(Object.keys(records[kind]), kind).toHaveLength(count)

  const [history, replayed] = [await historyOf(campaigns, folder), noRecords()]
  expect(history).toHaveLength(changes)
  for (const { writes } of history) {
    expect(firstInvalidKey(writes)).toBeUndefined()
    applyWrites(replayed, writes)
  }
  expect(replayed).toEqual(records)
  expect(await checkFolder(await campaigns.registry.pathOf(folder))).toMatchObject({ whole: true })
}

describe.each([
  ['format-1', D100],
  ['format-1-wng', WNG],
])('the campaign %s', (name, contents) => {
  test.each(['with', 'without'])('opens whole %s its checkpoint', async (how) => {
    const { root, restart } = computer()
    const path = join(root, 'campaigns', name)
    cpSync(join(FIXTURES, name), path, { recursive: true })
    if (how === 'without') rmSync(join(path, 'campaign.json'))
    await expectWhole(restart(), name, contents)
  })
})

test('an exported campaign is imported whole', async () => {
  const campaigns = computer().restart()
  const folder = await importCampaign(campaigns, join(FIXTURES, 'format-1-wng.muster-campaign'))
  await expectWhole(campaigns, folder, WNG)
})

test('a pack is read whole, with its edited creature’s original and its problems', async () => {
  const file = 'format-1.muster-pack'
  const { name, creatures, originals, problems } = JSON.parse(readFileSync(join(FIXTURES, file), 'utf8'))
  expect([creatures, originals, problems].map(({ length }) => length)).toEqual([8, 1, 4])
  expect(await new Packs(FIXTURES).read(file)).toMatchObject({ name, creatures, originals, problems })
})
