import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { saveCharacter } from '@shared/campaign/edits'
import { starterPack } from '@shared/bestiary/starter'
import { campaignWith, historyOf } from '../../testing/campaign'
import { contentsOf, rewrite } from '../../testing/folders'
import { CampaignState } from './campaign-state'
import { checkFolder } from '../recovery/check'
import { checkpointText } from '../journal/checkpoint'
import { journalLines } from '../journal/journal'
import { duplicateCampaign } from './manage'

// What a newer Muster might write. Every checksum holds, so none of it is damage.

const [guard] = starterPack('d100', 'en').creatures
const hire = (creature) => (draft) => saveCharacter(draft, 'kael', creature, true)

const NOT_UNDERSTOOD = [
  ['a weapon class', hire({ ...guard, weapons: [{ ...guard.weapons[0], class: 'siege' }] })],
  ['an option’s value', (draft) => (draft.settings.campaign.options.family = 'third')],
  ['a game', (draft) => (draft.settings.campaign.options.system = 'imperium')],
  ['an encounter’s status', (draft) => (draft.encounter.a.status = 'archived')],
]

async function expectRefused({ root, folder, path, restart }) {
  const before = contentsOf(root)
  await expect(restart().open(folder)).rejects.toThrow('Update Muster')
  await expect(duplicateCampaign(restart(), folder, 'Copy')).rejects.toThrow('Update Muster')
  await expect(checkFolder(path)).rejects.toThrow('Update Muster')
  expect(contentsOf(root)).toEqual(before)
}

describe.each(NOT_UNDERSTOOD)('%s that is not known is refused, and nothing is written,', (_what, edit) => {
  test.each([
    ['in a journal', (text) => text],
    ['in a journal that is damaged elsewhere', (text) => text.replace('Засада b', '?')],
  ])('%s', async (_where, spoil) => {
    const campaign = await campaignWith('a', 'b')
    rewrite(campaign.journal, (text) => spoil(text) + journalLines([campaign.builder.edit(edit)]))
    await expectRefused(campaign)
  })

  test('in the checkpoint', async () => {
    const campaign = await campaignWith('a')
    const { builder, checkpoint } = campaign
    const { id: head } = builder.edit(edit)
    writeFileSync(
      checkpoint,
      checkpointText({ head, covered: {}, state: new CampaignState(builder.records) }),
    )
    await expectRefused(campaign)
  })

  test('when a sync brings it to an open campaign', async () => {
    const { root, folder, builder, campaigns, store, founding } = await campaignWith('a')
    const theirs = builder.edit(edit)
    appendFileSync(founding, journalLines([theirs]))
    const before = contentsOf(root)
    await expect(store.hasSynced()).rejects.toThrow('Update Muster')
    const ours = { ...builder.plan('b'), parent: theirs.parent }
    expect(await store.append(ours)).toMatchObject({ key: 'campaign.not-understood' })
    expect((await campaigns.open(folder)).unsaved).toMatchObject({ key: 'campaign.not-understood' })
    expect(contentsOf(root)).toEqual(before)
  })
})

test('so is a kind of record, in a journal or the checkpoint', async () => {
  const inJournal = await campaignWith('a')
  const writes = [{ key: 'map/a', before: null, after: { id: 'a' } }]
  appendFileSync(inJournal.journal, journalLines([{ ...inJournal.builder.tick(1), writes }]))
  await expectRefused(inJournal)

  const inCheckpoint = await campaignWith()
  const state = { copy: () => ({ compress: () => ({ records, finished: {} }) }) }
  const records = { ...inCheckpoint.builder.records, map: { a: { id: 'a' } } }
  writeFileSync(inCheckpoint.checkpoint, checkpointText({ head: 'c1', covered: {}, state }))
  await expectRefused(inCheckpoint)
})

test('a record that lacks what it refers to is not taken out, where no change was lost', async () => {
  const campaign = await campaignWith('a')
  const change = campaign.builder.edit(hire(guard))
  const writes = change.writes.filter(({ key }) => key === 'character/kael')
  appendFileSync(campaign.journal, journalLines([{ ...change, writes }]))
  await expect(checkFolder(campaign.path)).rejects.toThrow('Update Muster')
})

test('fields that are not known are kept: through play, a checkpoint and the mending of damage', async () => {
  const { folder, builder, restart, journal, checkpoint } = await campaignWith('a', 'b')
  const change = { ...builder.edit(hire({ ...guard, aura: { metres: 3 } })), device: 'laptop' }
  rewrite(journal, (text) => text.replace('Засада b', '?') + journalLines([change]))
  const campaigns = restart()
  await campaigns.open(folder)
  await (await campaigns.store(folder)).append(builder.edit((draft) => (draft.statBlock.kael.wounds += 1)))
  await campaigns.close()

  expect(JSON.parse(readFileSync(checkpoint, 'utf8')).records.statBlock.kael.aura).toEqual({ metres: 3 })
  expect(await historyOf(restart(), folder)).toContainEqual(change)
})
