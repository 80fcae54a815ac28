import { cpSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { produce } from 'immer'
import { expect, test } from 'vitest'
import { diff } from '@shared/campaign/change'
import { deleteCharacter, deleteEncounter } from '@shared/campaign/edits'
import { withFights } from '@shared/campaign/finished-fights'
import { computer } from '../../testing/campaign'
import { saveElsewhere } from '../recovery/save-elsewhere'

/** A campaign of format 1, whose checkpoint holds its one finished fight among the rest, opened once since. */
async function withFinishedFight() {
  const { root, restart } = computer()
  const path = join(root, 'campaigns', 'old')
  cpSync(join(import.meta.dirname, '../../../e2e/fixtures/format-1'), path, { recursive: true })
  const all = structuredClone((await restart().store('old')).state.expand())
  const { id } = Object.values(all.encounter).find(({ status }) => status === 'finished')
  const cast = Object.values(all.combatant).filter(({ encounter }) => encounter === id)
  const campaigns = restart()
  const store = await campaigns.store('old')
  const change = (writes) => ({
    id: 'x',
    parent: store.head,
    scope: 'campaign',
    at: 0,
    label: '',
    steps: [],
    writes,
  })
  return { root, path, restart, campaigns, store, all, id, cast, change }
}

test('a finished fight is left out of an opening and of the checkpoint’s records, and is had by asking', async () => {
  const { path, campaigns, all, id, cast } = await withFinishedFight()
  const foes = cast.flatMap(({ is }) => is.statBlock ?? [])
  const { records } = await campaigns.open('old')
  for (const live of [records, JSON.parse(readFileSync(join(path, 'campaign.json'), 'utf8')).records]) {
    expect(live.encounter[id]).toEqual(all.encounter[id])
    expect(Object.keys(live.combatant)).toHaveLength(Object.keys(all.combatant).length - cast.length)
    expect(Object.keys(live.statBlock)).toHaveLength(Object.keys(all.statBlock).length - new Set(foes).size)
  }
  const fight = (await campaigns.store('old')).state.fights([id])[id]
  expect(Object.values(fight.combatant)).toEqual(cast)
  expect(withFights(records, [fight])).toEqual(all)
})

test.each([
  ['it is deleted', (draft, { id }) => deleteEncounter(draft, id)],
  ['it goes on again', (draft, { id }) => void (draft.encounter[id].status = 'running')],
  [
    'one of its characters is deleted',
    (draft, { cast }) => deleteCharacter(draft, cast.find(({ is }) => is.character).is.character),
  ],
  [
    'one of its stat blocks changes',
    (draft, { cast }) => void (draft.statBlock[cast.find(({ is }) => is.statBlock).is.statBlock].wounds = 99),
  ],
])('when %s, the campaign is the same in memory, after a crash and after closing', async (_what, edit) => {
  const campaign = await withFinishedFight()
  const { restart, store, all, change } = campaign
  const expected = produce(all, (draft) => edit(draft, campaign))
  expect(await store.append(change(diff(all, expected)))).toBeNull()
  expect(store.state.copy().expand()).toEqual(expected)
  expect((await restart().store('old')).state.expand()).toEqual(expected)
  await store.close()
  expect((await restart().store('old')).state.expand()).toEqual(expected)
})

test('a change that would leave it without one of its characters is refused', async () => {
  const { store, all, id, cast, change } = await withFinishedFight()
  const without = produce(all, (draft) =>
    deleteCharacter(draft, cast.find(({ is }) => is.character).is.character),
  )
  const writes = diff(all, without).filter(({ before }) => before.encounter !== id)
  expect(() => store.append(change(writes))).toThrow('was not kept')
})

test('it is saved elsewhere too, when the folder and its backups are gone', async () => {
  const { root, path, campaigns, all } = await withFinishedFight()
  for (const gone of [path, join(root, 'backups')]) rmSync(gone, { recursive: true })
  const { folder } = await saveElsewhere(campaigns, 'old', computer().root)
  const { branches } = await campaigns.open(folder)
  if (branches) await campaigns.open(folder, { head: branches[0].head, otherName: '-' })
  expect((await campaigns.store(folder)).state.expand()).toEqual(all)
})
