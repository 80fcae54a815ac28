import { cpSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { produce } from 'immer'
import { diff, inverse } from '@shared/campaign/change'
import { deleteEncounter, planEncounter } from '@shared/campaign/edits'
import { writeNote } from '@shared/campaign/notes'
import { campaignWith, encountersIn, historyOf } from '../../testing/campaign'
import { rewrite } from '../../testing/folders'
import { checkFolder } from '../recovery/check'

const plan = (id) => ['campaign', (draft) => planEncounter(draft, id, id)]
const tick = (scope, clock) => [scope, (draft) => void (draft.world.campaign.clock = clock)]
const rename = (id) => [id, (draft) => void (draft.encounter[id].name = 'Renamed')]
const note = (subject, text) => ['notes', (draft) => writeNote(draft, subject, text)]

const changeTo = (store, id, [scope, recipe]) => {
  const writes = diff(store.records, produce(structuredClone(store.records), recipe))
  return { id, parent: store.head, scope, at: 0, label: id, steps: [], writes }
}

/** The desk's window stays open while the laptop plays on in the same folder. */
async function leftOpen(...theirs) {
  const desk = await campaignWith('a', 'b')
  await desk.store.append(changeTo(desk.store, 'noted', note('a', 'x'.repeat(500))))
  const laptop = await desk.reopen()
  for (const [index, edit] of theirs.entries()) await laptop.append(changeTo(laptop, `their-${index}`, edit))
  return { ...desk, laptop }
}

describe('a campaign that is open while a sync comes', () => {
  test('notices another computer’s changes, and not its own or copies of them', async () => {
    const { store, laptop, journal } = await leftOpen()
    cpSync(journal, journal.replace('.jsonl', ' (conflicted copy).jsonl'))
    expect(await store.hasSynced()).toBe(false)
    await laptop.append(changeTo(laptop, 'theirs', plan('x')))
    expect(await store.hasSynced()).toBe(true)
  })

  test.each([
    ['another encounter', plan('x'), plan('y')],
    ['another fight', rename('a'), rename('b')],
    ['another note', note('a', 'Theirs'), note('b', 'Ours')],
  ])('follows a change to %s, and puts its own after it', async (_what, theirs, ours) => {
    const { folder, path, campaigns, store, restart, laptop } = await leftOpen(theirs)
    const expected = produce(laptop.records, (draft) => [ours, plan('z')].forEach(([, edit]) => edit(draft)))
    expect(await store.append(changeTo(store, 'ours', ours))).toEqual({ key: 'save.syncing' })
    expect(await store.append(changeTo(store, 'next', plan('z')))).toEqual({ key: 'save.syncing' })

    expect(await campaigns.open(folder)).toMatchObject({ records: expected, unsaved: null })
    expect((await historyOf(restart(), folder)).slice(-3).map(({ id }) => id)).toEqual([
      'their-0',
      'ours',
      'next',
    ])
    expect((await checkFolder(path)).whole).toBe(true)
  })

  test.each([
    ['the same record', tick('campaign', 5), tick('campaign', 9)],
    ['the same fight', rename('a'), tick('a', 9)],
    ['another part of the same note', note('a', `y${'x'.repeat(499)}`), note('a', `${'x'.repeat(499)}y`)],
    ['what ours needs', ['campaign', (draft) => deleteEncounter(draft, 'a')], rename('a')],
  ])('saves its own as a fork, and asks, after a change to %s', async (_what, theirs, ours) => {
    const { folder, campaigns, store } = await leftOpen(theirs)
    await store.append(changeTo(store, 'ours', ours))
    const { branches } = await campaigns.open(folder)
    expect(branches.map(({ head }) => head).sort()).toEqual(['ours', 'their-0'])
  })

  test('asks about an undo, since the other computer has done more since', async () => {
    const { folder, builder, campaigns, store } = await leftOpen(plan('x'))
    const { id, scope, writes } = builder.changes.at(-1)
    const reverts = { as: 'undo', changes: [{ id, scope }] }
    await store.append({ ...changeTo(store, 'ours', plan('y')), writes: inverse(writes), reverts })
    expect((await campaigns.open(folder)).branches).toHaveLength(2)
  })

  test('follows though the sync has also copied an old journal', async () => {
    const { folder, campaigns, journal, reopen } = await campaignWith('a', 'b')
    await campaigns.open(folder)
    const [desk, laptop] = [await campaigns.store(folder), await reopen()]
    await laptop.append(changeTo(laptop, 'theirs', plan('x')))
    cpSync(journal, journal.replace('.jsonl', ' (conflicted copy).jsonl'))
    await desk.append(changeTo(desk, 'ours', plan('y')))
    expect(encountersIn(await campaigns.open(folder))).toBe('abxy')
  })

  test('follows what has come of a journal that is still arriving', async () => {
    const { folder, campaigns, store, journals } = await leftOpen(plan('x'), plan('y'))
    const theirs = journals().find((file) => readFileSync(file).includes('their-0'))
    rewrite(theirs, (text) => text.slice(0, -20))
    await store.append(changeTo(store, 'ours', plan('z')))
    expect(encountersIn(await campaigns.open(folder))).toBe('abxz')
  })
})
