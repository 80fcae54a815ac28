import { expect, test } from 'vitest'
import { noteOn, writeNote } from '@shared/campaign/notes'
import { total } from '@shared/lists'
import { campaignWith } from '../../testing/campaign'
import { contentsOf } from '../../testing/folders'

test('a Russian note of 60,000 letters, saved every 25, costs under 3 MB and survives a kill', async () => {
  const { path, builder, store, reopen } = await campaignWith()
  const text = 'Инквизитор ждёт у шлюза, и с ним десять стражей.\n'.repeat(1_300).slice(0, 60_000)
  // Ids, times and labels as long as the window's.
  const id = (n) => String(n).padStart(13, '0')
  const saves = []
  for (let typed = 25; typed <= text.length; typed += 25) {
    const change = builder.edit((draft) => writeNote(draft, 'campaign', text.slice(0, typed)))
    const label = { key: 'encounter.notes' }
    saves.push(store.append({ ...change, id: id(typed), parent: store.head, at: 1_800_000_000_000, label }))
  }
  await Promise.all(saves)
  expect(noteOn((await reopen()).records, 'campaign')).toBe(text)
  await store.close()
  expect(total(contentsOf(path).map(([, bytes]) => bytes.length ?? 0))).toBeLessThan(3_000_000)
})
