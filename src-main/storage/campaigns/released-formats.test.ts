import { cpSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { applyWrites, firstInvalidKey } from '@shared/campaign/change'
import { noRecords } from '@shared/campaign/records'
import { computer, historyOf } from '../../testing/campaign'
import { contentsOf, scratch } from '../../testing/folders'
import { checkFolder } from '../recovery/check'
import { checksum } from '../journal/journal'
import { importCampaign } from './manage'
import { readPictures } from './pictures'
import { Drafts } from '../drafts'
import { Packs } from '../packs/packs'

// Files that the app wrote in each released format. Every later Muster must open them whole.

const FIXTURES = join(import.meta.dirname, '../../../e2e/fixtures')

const CAMPAIGNS = {
  'format-1': { changes: 63, statBlock: 14, character: 5, encounter: 3, combatant: 22, notePart: 7 },
  'format-1-wng': { changes: 47, statBlock: 10, character: 4, encounter: 2, combatant: 15, notePart: 7 },
  'format-2': {
    changes: 65,
    statBlock: 15,
    character: 5,
    encounter: 3,
    combatant: 22,
    notePart: 8,
    drawing: 5,
    pictures: 1,
  },
  'format-2-wng': {
    changes: 69,
    statBlock: 15,
    character: 5,
    encounter: 3,
    combatant: 21,
    notePart: 7,
    drawing: 12,
    pictures: 1,
  },
}

test.each([
  [1, '73ddf967a155037e'],
  [2, '8fdf9feb7e9a01a8'],
])('the files of format %i never change', (format, sum) => {
  const files = contentsOf(FIXTURES).filter(([name, bytes]) => name.startsWith(`format-${format}`) && bytes)
  const sums = files.map(([, bytes]) => checksum(Buffer.from(bytes, 'latin1')))
  expect(checksum(sums.sort().join())).toBe(sum)
})

async function expectWhole(campaigns, folder, { changes, pictures = 0, ...counts }) {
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
  const path = await campaigns.registry.pathOf(folder)
  expect(await checkFolder(path)).toMatchObject({ whole: true })
  expect((await readPictures(path)).size).toBe(pictures)
}

describe.each(Object.entries(CAMPAIGNS))('the campaign %s', (name, contents) => {
  test.each(['with', 'without'])('opens whole %s its checkpoint', async (how) => {
    const { root, restart } = computer()
    const path = join(root, 'campaigns', name)
    cpSync(join(FIXTURES, name), path, { recursive: true })
    if (how === 'without') rmSync(join(path, 'campaign.json'))
    await expectWhole(restart(), name, contents)
  })
})

test.each(['format-1-wng', 'format-2'])('the export of %s is imported whole', async (name) => {
  const campaigns = computer().restart()
  const folder = await importCampaign(campaigns, join(FIXTURES, `${name}.muster-campaign`))
  await expectWhole(campaigns, folder, CAMPAIGNS[name])
})

test.each([
  ['format-1.muster-pack', { creatures: 8, originals: 1, problems: 4 }],
  ['format-2.muster-pack', { creatures: 10, originals: 1, problems: 8, items: 2, abilities: 1, extras: 1 }],
])('%s is read whole', async (file, counts) => {
  const stored = JSON.parse(readFileSync(join(FIXTURES, file), 'utf8'))
  const pack = await new Packs(FIXTURES).read(file)
  expect(pack.name).toBe(stored.name)
  for (const [list, count] of Object.entries(counts)) {
    expect(pack[list], list).toHaveLength(count)
    expect(pack[list], list).toMatchObject(stored[list])
  }
})

test('a draft of format 2 is read whole', async () => {
  const stored = readFileSync(join(FIXTURES, 'format-2-draft.json'))
  const { found, problems } = await new Drafts(scratch({ 'drafts/party/old/form.json': stored })).read('old')
  expect(problems).toEqual([])
  expect(found.draft).toMatchObject(JSON.parse(stored).draft)
})
