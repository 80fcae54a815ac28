import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { actor } from '@shared/import/testing/actors'
import { total } from '@shared/lists'
import { eel, serviceAt, stocked } from '../testing/bestiary'
import { contentsOf, scratch } from '../testing/folders'

const FORMAT_1 = readFileSync(join(import.meta.dirname, '../../e2e/fixtures/format-1.muster-pack'), 'utf8')
const sizeOf = (folder) => total(contentsOf(folder).map(([, text]) => (text ? text.length : 0)))

test('five saves of one creature put five creatures in the trash, and not five packs', async () => {
  const others = Array.from({ length: 199 }, (_, n) => actor({ _id: `${n}` }))
  const { home, edit, trashed } = await stocked([eel(), ...others])
  for (const wounds of [1, 2, 3, 4, 5]) await edit('eel', (each) => (each.wounds = wounds))
  expect(await trashed()).toEqual(Array(5).fill('edited Eel'))
  // Each item is the creature and its original: 10 of the pack's 200.
  expect(sizeOf(join(home, 'trash'))).toBeLessThan(sizeOf(join(home, 'packs')) / 10)
})

test('after a restart, a deleted creature goes back to its renamed pack with its original and notes', async () => {
  const { home, service, file, read, edit, trashed } = await stocked([eel({ type: 'npc' })])
  await edit('eel', (each) => (each.wounds = 30))
  await service.rename({ file, name: 'Locals' })
  const before = read()
  expect([before.originals.length, before.problems.length]).toEqual([1, 1])
  await service.remove({ file, id: 'eel' })
  await service.rename({ file, name: 'Bilge' })

  const later = serviceAt(home)
  await later.restore((await later.listTrash()).find(({ kind }) => kind === 'deleted'))
  expect(read()).toEqual({ ...before, name: 'Bilge' })
  expect(await trashed()).toEqual(['edited Eel'])
})

test('an earlier version changes places with the present one, and undo changes them back', async () => {
  const { service, stored, edit, trashed } = await stocked()
  await edit('eel', (each) => (each.name = 'Moray'))
  const [item] = await service.listTrash()
  await service.restore(item)
  expect(await service.restore(item)).toBeNull()
  expect([stored('eel').name, await trashed()]).toEqual(['Eel', ['edited Moray']])
  await service.step('undo')
  expect([stored('eel').name, await trashed()]).toEqual(['Moray', ['edited Eel']])
})

test('a creature whose pack has gone comes back in a new pack of that name', async () => {
  const { service, file, read, listed } = await stocked()
  await service.remove({ file, id: 'eel' })
  await service.discard({ file })
  await service.restore((await service.listTrash()).find(({ kind }) => kind === 'deleted'))
  expect((await listed()).map(read)).toMatchObject([{ name: 'Foes', creatures: [{ name: 'Eel' }] }])
})

test('an update that replaces several creatures puts the old file in the trash, byte for byte', async () => {
  const { home, file, bring } = await stocked()
  const [[, old]] = contentsOf(join(home, 'packs'))
  await bring([actor({ _id: 'rat' })], file)
  expect(contentsOf(join(home, 'trash')).map(([, text]) => text)).toEqual([old])
})

test('a pack that format 1 left in the trash is listed, and put back under its old file name', async () => {
  const file = 'foes-0a1b2c3d-1700000000000-89abcdef.json'
  const service = serviceAt(scratch({ [`trash/${file}`]: FORMAT_1 }))
  const { name, creatures } = JSON.parse(FORMAT_1)
  const items = await service.listTrash()
  expect(items).toMatchObject([
    { kind: 'pack', pack: name, creatureCount: creatures.length, at: 1700000000000 },
  ])
  expect((await service.restore(items[0])).files).toEqual(['foes-0a1b2c3d.json'])
  expect(await service.listTrash()).toEqual([])
})

test.each([
  ['the same name', (file) => file],
  ['that name in capitals', (file) => file.replace('foes', 'FOES')],
])('putting a pack back never overwrites a file of %s', async (_, spell) => {
  const { home, service, file, read, listed } = await stocked()
  await service.discard({ file })
  writeFileSync(join(home, 'packs', spell(file)), FORMAT_1)
  const [restored] = (await service.restore((await service.listTrash())[0])).files
  expect(restored.toLowerCase()).not.toBe(file)
  expect([read(spell(file)), read(restored).name]).toEqual([JSON.parse(FORMAT_1), 'Foes'])
  expect(await listed()).toHaveLength(2)
})

test('an item that cannot be read is listed by its file, and stays when it cannot be put back', async () => {
  const home = scratch({
    'trash/cut.json': '{"muster":',
    'trash/new.json': { muster: 'pack', format: 99, name: 'New' },
  })
  const [service, before] = [serviceAt(home), contentsOf(home)]
  expect((await service.listTrash()).map(({ pack }) => pack).sort()).toEqual(['New', 'cut.json'])
  await expect(service.restore({ kind: 'pack', file: 'cut.json' })).rejects.toThrow('not valid JSON')
  await expect(service.restore({ kind: 'pack', file: 'new.json' })).rejects.toThrow('newer Muster')
  expect(contentsOf(home)).toEqual(before)
})

test('emptying deletes only the packs and creatures that were shown, and can be undone', async () => {
  const files = { 'trash/campaigns/old/campaign.json': '{}', 'trash/old.json': FORMAT_1 }
  const { home, service, file, trashed } = await stocked(undefined, files)
  await service.remove({ file, id: 'eel' })
  const shown = await service.listTrash()
  writeFileSync(join(home, 'trash', 'synced.json'), '?')
  const [before, campaigns] = [contentsOf(home), contentsOf(join(home, 'trash', 'campaigns'))]

  const strays = ['campaigns', 'campaigns/old/campaign.json'].map((each) => ({ kind: 'pack', file: each }))
  await service.emptyTrash([...shown, ...strays])
  expect(await trashed()).toEqual(['pack synced.json'])
  expect(contentsOf(join(home, 'trash', 'campaigns'))).toEqual(campaigns)

  expect(await service.emptyTrash(shown)).toBeNull()
  await service.step('undo')
  expect(contentsOf(home)).toEqual(before)
  await service.step('redo')
  expect(await trashed()).toEqual(['pack synced.json'])
})

test('a pack stays as it is if the trash cannot take what would leave it', async () => {
  const { home, service, file, edit } = await stocked(undefined, { trash: 'a file in the way' })
  const before = contentsOf(home)
  await expect(edit('eel', (each) => (each.wounds = 30))).rejects.toThrow('could not be written')
  await expect(service.discard({ file })).rejects.toThrow('could not be written')
  expect(contentsOf(home)).toEqual(before)
})

test('a pack with a file name as long as a disk allows can go to the trash', async () => {
  const { service, sync, trashed } = await stocked()
  await service.discard({ file: sync(() => undefined, `${'ж'.repeat(125)}.json`) })
  expect(await trashed()).toEqual(['pack Foes'])
})

test('a pack in the trash counts its vehicles apart', async () => {
  const pack = JSON.stringify({ name: 'Yard', creatures: [{ name: 'Rat' }, { name: 'Cart', vehicle: {} }] })
  const service = serviceAt(scratch({ 'trash/yard-0a1b2c3d-1700000000000-89abcdef.json': pack }))
  expect(await service.listTrash()).toMatchObject([{ creatureCount: 1, vehicleCount: 1 }])
})
