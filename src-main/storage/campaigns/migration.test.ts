import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { packFrom } from '@shared/bestiary/pack'
import { inverse, withWrites } from '@shared/campaign/change'
import { noteOn } from '@shared/campaign/notes'
import { noRecords } from '@shared/campaign/records'
import { entriesOf, stacksOf } from '@shared/campaign/undo'
import { currentFormat } from '@shared/formats/stamp'
import { MIGRATIONS } from '@shared/formats/migrations'
import { campaignWith, computer, historyOf } from '../../testing/campaign'
import { contentsOf } from '../../testing/folders'
import { CampaignState } from './campaign-state'
import { checkFolder } from '../recovery/check'
import { checkpointText } from '../journal/checkpoint'
import { checksum, journalOf } from '../journal/journal'

const FIXTURES = join(import.meta.dirname, '../../../e2e/fixtures')

function nextFormat(migration) {
  MIGRATIONS.push(migration)
  const revert = () => void (MIGRATIONS.at(-1) === migration && MIGRATIONS.pop())
  onTestFinished(revert)
  return revert
}

function format1() {
  const { root, restart } = computer()
  const path = join(root, 'campaigns', 'old')
  cpSync(join(FIXTURES, 'format-1'), path, { recursive: true })
  const { records } = JSON.parse(readFileSync(join(path, 'campaign.json'), 'utf8'))
  return { path, restart, stored: records }
}

const part = (id, subject, text) => ({ [`notePart/${id}`]: { id, subject, order: 'a0', text } })

describe('a migration', () => {
  /** Moves an encounter's name to a record of its own, and gives the campaign a new one. */
  const splitting = {
    records: {
      encounter: (encounter, id) => ({
        [`encounter/${id}`]: { ...encounter, name: '' },
        ...part(`${id}-name`, id, encounter.name),
      }),
      settings: (settings, id) => ({ [`settings/${id}`]: settings, ...part('added', id, 'New') }),
    },
  }

  test('splits and adds records, comes after a backup, and rewrites no journal', async () => {
    const { folder, path, store, restart, checkpoint } = await campaignWith('a')
    await store.close()
    const [journals, old] = [contentsOf(join(path, 'journal')), readFileSync(checkpoint)]
    const backToThisFormat = nextFormat(splitting)

    const campaigns = restart()
    const { records } = await campaigns.open(folder)
    expect([records.encounter.a.name, noteOn(records, 'a')]).toEqual(['', 'Засада a'])
    expect(noteOn(records, 'campaign')).toBe('New')
    const [backup, ...others] = await campaigns.backupsOf(folder).list()
    expect([backup.occasion, others]).toEqual(['migration', []])
    expect((await campaigns.backupsOf(folder).read(backup.file)).checkpoint).toEqual(old)
    expect(contentsOf(join(path, 'journal'))).toEqual(journals)
    expect(JSON.parse(readFileSync(checkpoint)).format).toBe(currentFormat())

    rmSync(checkpoint)
    expect((await restart().open(folder)).records).toEqual(records)
    backToThisFormat()
    await expect(checkFolder(path)).rejects.toThrow('newer Muster')
  })

  test('lets old history be undone and redone, a split record’s parts together', async () => {
    const { folder, store, restart } = await campaignWith('a')
    await store.close()
    nextFormat(splitting)
    const campaigns = restart()
    const [, planned] = await historyOf(campaigns, folder)
    const migrated = await campaigns.store(folder)
    const ids = () => [migrated.records.encounter, migrated.records.notePart].map(Object.keys)

    await migrated.append({ ...planned, id: 'undo', parent: planned.id, writes: inverse(planned.writes) })
    expect(ids()).toEqual([[], ['added']])
    await migrated.append({ ...planned, id: 'redo', parent: 'undo' })
    expect(ids()).toEqual([['a'], ['added', 'a-name']])
    expect((await restart().open(folder)).records).toEqual(migrated.records)
  })

  test('of creatures serves campaigns, their finished fights and packs alike', async () => {
    const { restart } = format1()
    await restart().open('old')
    nextFormat({ creature: (creature) => ({ ...creature, notes: 'Migrated' }) })

    const { statBlock } = (await restart().store('old')).state.expand()
    const pack = packFrom(JSON.parse(readFileSync(join(FIXTURES, 'format-1.muster-pack'), 'utf8')), 'pack')
    expect(Object.keys(statBlock)).toHaveLength(14)
    const creatures = [...Object.values(statBlock), ...pack.creatures, ...pack.originals]
    expect(new Set(creatures.map(({ notes }) => notes))).toEqual(new Set(['Migrated']))
    expect(pack.format).toBe(currentFormat())
  })
})

describe('a campaign of format 1', () => {
  test('keeps each note, under its new key, and its undo and redo', async () => {
    const { restart, stored } = format1()
    const campaigns = restart()
    const { records } = await campaigns.open('old')
    for (const { id, text } of Object.values(stored.note)) expect(noteOn(records, id)).toBe(text)

    const history = await historyOf(campaigns, 'old')
    const undo = history.findLast(({ reverts }) => reverts?.as === 'undo')
    const entries = history.flatMap(entriesOf).filter(({ scope }) => scope === undo.scope)
    expect(stacksOf(entries).undone.at(-1)).toMatchObject({ id: undo.reverts.changes[0].id })
  })

  test.each([
    ['whole', '{"muster":"journal","format":1}'],
    ['with a damaged stamp', '?'],
  ])('takes an old journal that a sync brings later, %s', async (_how, stamp) => {
    const { path, restart, stored } = format1()
    const { head } = await restart().open('old')
    const before = stored.note.campaign
    const writes = [{ key: 'note/campaign', before, after: { ...before, text: 'From the laptop' } }]
    const json = JSON.stringify({
      id: 'late',
      parent: head,
      scope: 'notes',
      at: 1,
      label: '',
      steps: [],
      writes,
    })
    writeFileSync(
      join(path, 'journal', 'late.jsonl'),
      `${stamp}\n{"sum":"${checksum(json)}","change":${json}}\n`,
    )
    expect(noteOn((await restart().open('old')).records, 'campaign')).toBe('From the laptop')
  })
})

test('an option that is newer than a campaign has its default there, in the records and in the history', async () => {
  const { folder, builder, store, restart, founding, checkpoint } = await campaignWith()
  await store.close()
  const older = structuredClone(builder.changes[0])
  delete older.writes[0].after.options.calmCollapse
  writeFileSync(founding, journalOf([older]))
  const state = new CampaignState(withWrites(noRecords(), older.writes))
  writeFileSync(checkpoint, checkpointText({ head: 'c1', covered: {}, state }))

  const campaigns = restart()
  expect((await campaigns.open(folder)).records.settings.campaign.options.calmCollapse).toBe('on-time')
  expect(await historyOf(campaigns, folder)).toEqual(builder.changes)
})
