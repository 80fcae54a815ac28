import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import fc from 'fast-check'
import { saveCharacter } from '@shared/campaign/edits'
import { blankCreature } from '@shared/rules/d100/creature'
import { campaignWith, encountersIn, historyOf, keysIn } from '../../testing/campaign'
import { contentsOf, rewrite } from '../../testing/folders'
import { checkFolder } from './check'
import { readFolder } from '../campaigns/files'
import { damageReport } from './report'
import { recordsAt, scanHistory } from './scan'
import { verifyHistory } from './verify'

const spoil = (what) => (text) => text.replace(what, 'X'.repeat(Buffer.byteLength(what)))

test.each([
  ['a line in the middle', spoil('Засада b'), 'ac', ['lines', 'gap', 'recoverable', 'state-doubtful']],
  ['the last line', spoil('Засада c'), 'ab', ['lines', 'recoverable', 'state-doubtful']],
  ['the stamp', (text) => text.slice(3), 'abc', ['lines', 'recoverable', 'state-doubtful']],
  ['the whole file', () => 'garbage', '', ['lines', 'recoverable', 'state-doubtful']],
])(
  'with %s damaged, the rest opens, the file is kept, and play goes on',
  async (_what, damage, left, told) => {
    const { folder, path, restart, journal, keptDamaged } = await campaignWith('a', 'b', 'c')
    rewrite(journal, damage)
    const [damaged, checked] = [readFileSync(journal, 'utf8'), await checkFolder(path)]
    const campaigns = restart()
    const opened = await campaigns.open(folder)
    expect([encountersIn(opened), keysIn(opened.report)]).toEqual([left, told])
    expect(checked).toEqual({ whole: false, report: [expect.anything(), ...opened.report] })
    expect(keptDamaged()).toEqual([damaged])

    const next = {
      id: 'next',
      parent: opened.head,
      scope: 'campaign',
      at: 1,
      label: '',
      steps: [],
      writes: [],
    }
    expect(await (await campaigns.store(folder)).append(next)).toBeNull()
    expect(await restart().open(folder)).toEqual({ ...opened, head: 'next', report: [], reindex: undefined })
    expect(keysIn((await checkFolder(path)).report)).toEqual(['whole', 'earlier'])
  },
)

test('damage older than the checkpoint costs only the log, and is found after opening', async () => {
  const { folder, builder, store, restart, journal, checkpoint, keptDamaged } = await campaignWith(
    'a',
    'b',
    'c',
  )
  await store.close()
  rewrite(journal, spoil('Засада b'))
  const campaigns = restart()
  expect(await campaigns.open(folder)).toMatchObject({ records: builder.records, report: [] })
  expect((await historyOf(campaigns, folder)).map(({ id, standIn }) => standIn ?? id)).toEqual([
    'c1',
    'c2',
    true,
    'c4',
  ])

  expect(keysIn(await verifyHistory(campaigns, folder))).toEqual([
    'lines',
    'gap',
    'recoverable',
    'state-whole',
  ])
  expect(await verifyHistory(campaigns, folder)).toEqual([])
  expect(keptDamaged()).toHaveLength(1)
  // The journals alone now give what the lost line did.
  rmSync(checkpoint)
  expect(await restart().open(folder)).toMatchObject({ records: builder.records, report: [] })
})

test('a damaged checkpoint is reported, kept and rebuilt', async () => {
  const { folder, builder, store, restart, checkpoint, keptDamaged } = await campaignWith('a')
  await store.close()
  writeFileSync(checkpoint, '{"must')
  const { records, report } = await restart().open(folder)
  expect([records, keysIn(report)]).toEqual([builder.records, ['checkpoint', 'recoverable', 'history-whole']])
  expect(keptDamaged()).toEqual(['{"must'])
})

test.each([
  ['that was never acknowledged', 'a', () => undefined],
  ['that the checkpoint holds', 'ab', (store) => store.close()],
])('a cut-off last line %s is no damage', async (_which, left, finish) => {
  const { folder, path, store, restart, journal } = await campaignWith('a', 'b')
  await finish(store)
  rewrite(journal, (text) => text.slice(0, -30))
  expect((await checkFolder(path)).whole).toBe(true)
  const opened = await restart().open(folder)
  expect([encountersIn(opened), opened.report]).toEqual([left, []])
})

test('a character whose stat block was lost is taken out, and named', async () => {
  const { folder, builder, store, restart, journal } = await campaignWith('a')
  await store.append(
    builder.edit((draft) => saveCharacter(draft, 'kael', blankCreature('kael', 'Kael'), true)),
  )
  await store.append(builder.edit((draft) => (draft.character.kael.player = false)))
  rewrite(journal, spoil('Kael'))
  const { records, report } = await restart().open(folder)
  expect([records.character, encountersIn({ records })]).toEqual([{}, 'a'])
  expect(report).toContainEqual({ key: 'check.dropped', params: { n: 1, names: ['character/kael'] } })
})

test('with the first change and the checkpoint both lost, the rest still opens', async () => {
  const { folder, restart, founding, checkpoint } = await campaignWith('a', 'b')
  rewrite(founding, spoil('Sump Road'))
  rmSync(checkpoint)
  const opened = await restart().open(folder)
  expect([encountersIn(opened), opened.records.settings.campaign.name]).toEqual(['ab', folder])
  expect(keysIn(opened.report)).toContain('gap-first')
})

test('where nothing can be recovered, nothing is changed', async () => {
  const { root, folder, restart, founding, checkpoint } = await campaignWith()
  for (const file of [founding, checkpoint]) writeFileSync(file, 'garbage\n')
  const before = contentsOf(root)
  await expect(restart().open(folder)).rejects.toThrow('No campaign can be recovered')
  expect(contentsOf(root)).toEqual(before)
})

test('whatever bytes of a closed campaign’s journals are spoilt, its records are whole and no loss goes untold', async () => {
  const { path, builder, store } = await campaignWith(...'abcdef')
  await store.close()
  const files = await readFolder(path)
  const whole = [...files.journals].sort(([, a], [, b]) => a.length - b.length)
  const blow = fc.record({
    file: fc.nat(1),
    at: fc.nat(),
    length: fc.integer({ min: 1, max: 600 }),
    byte: fc.nat(255),
  })
  const property = fc.asyncProperty(fc.array(blow, { minLength: 1, maxLength: 3 }), async (blows) => {
    const journals = whole.map(([name, bytes]) => [name, Buffer.from(bytes)])
    for (const { file, at, length, byte } of blows) {
      const [, bytes] = journals[file]
      bytes.fill(byte, at % bytes.length, Math.min(bytes.length, (at % bytes.length) + length))
    }
    const scan = await scanHistory({ ...files, journals: new Map(journals) })
    expect(scan.lineage.tips.map(({ id }) => id)).toEqual(['c7'])
    expect(recordsAt(scan, 'c7')).toEqual(builder.records)
    if (builder.changes.slice(0, -1).some(({ id }) => !scan.lineage.has(id)))
      expect(damageReport(scan)).not.toEqual([])
  })
  await fc.assert(property, { seed: 6, numRuns: 150 })
})
