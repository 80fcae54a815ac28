import { join } from 'node:path'
import { expect, test } from 'vitest'
import { crab, eel, stocked } from '../testing/bestiary'
import { contentsOf } from '../testing/folders'

const copyOf = (file) => file.replace('.json', ' (conflicted copy 2026-03-01).json')
const woundsIn = ({ creatures }) => creatures.map(({ name, wounds }) => `${name} ${wounds}`)

async function conflicted() {
  const bestiary = await stocked()
  return { ...bestiary, copy: bestiary.sync(() => undefined, copyOf(bestiary.file)) }
}

test.each([
  ['an edit', ({ edit, copy }) => edit('eel', (each) => (each.wounds = 30), copy)],
  ['a delete', ({ service, copy }) => service.remove({ file: copy, id: 'eel' })],
  ['a rename', ({ service, copy }) => service.rename({ file: copy, name: 'Locals' })],
  ['an update', ({ bring, copy }) => bring([crab], copy)],
])('%s of a conflicted copy changes that file alone', async (_, change) => {
  const bestiary = await conflicted()
  const { file, copy, read, listed, edit } = bestiary
  await edit('crab', (each) => (each.wounds = 3))
  const [original, copied] = [read(), read(copy)]
  await change(bestiary)
  expect([await listed(), read()]).toEqual([[file, copy], original])
  expect(read(copy)).not.toEqual(copied)
})

test('a merge takes the edits and the new creatures of both, and is undone in one step', async () => {
  const { service, file, copy, read, stored, edit, listed, trashed } = await conflicted()
  await edit('eel', (each) => (each.wounds = 30))
  await edit('crab', (each) => (each.wounds = 3), copy)
  await service.edit({ file: copy, creature: { ...stored('crab'), id: 'rat', name: 'Rat' } })
  const before = [read(), read(copy)]

  await service.merge({ file, others: [copy] })
  expect(await service.merge({ file, others: [copy] })).toBeNull()
  expect(await listed()).toEqual([file])
  expect(woundsIn(read())).toEqual(['Eel 30', 'Crab 3', 'Rat 17'])
  expect(read().originals).toMatchObject([
    { id: 'eel', wounds: 17 },
    { id: 'crab', wounds: 17 },
  ])
  expect(await trashed()).toContain('pack Foes')

  await service.step('undo')
  expect([read(), read(copy)]).toEqual(before)
})

test('a creature that both have edited stays twice, with its notes, and outlives an update', async () => {
  const noted = eel({ type: 'npc' })
  const { service, file, bring, read, edit, sync } = await stocked([noted])
  const copy = sync(() => undefined, copyOf(file))
  await edit('eel', (each) => (each.wounds = 30))
  await edit('eel', (each) => (each.wounds = 40), copy)
  await service.merge({ file, others: [copy] })
  expect(woundsIn(read())).toEqual(['Eel 30', 'Eel (2) 40'])
  expect(read().problems.map(({ creature }) => creature)).toEqual(['eel', 'eel-2'])

  // The same copy once more adds nothing.
  await service.restore((await service.listTrash()).find(({ kind }) => kind === 'pack'))
  await service.merge({ file, others: [copy] })
  expect(woundsIn(read())).toEqual(['Eel 30', 'Eel (2) 40'])

  await bring([noted], file)
  expect(woundsIn(read())).toEqual(['Eel 30', 'Eel (2) 40'])
})

test('of two Homebrews the first takes a new creature, and a merge keeps every version', async () => {
  const { service, read, stored, edit, sync } = await stocked()
  const [own] = (await service.edit({ creature: stored('eel') })).files
  const copy = sync((pack) => Object.assign(pack, read(own)), copyOf(own))
  await edit('eel', (each) => (each.wounds = 40), copy)
  await service.edit({ creature: stored('crab') })
  expect([woundsIn(read(own)), woundsIn(read(copy))]).toEqual([['Eel 17', 'Crab 17'], ['Eel 40']])
  await service.merge({ file: own, others: [copy] })
  expect(woundsIn(read(own))).toEqual(['Eel 17', 'Crab 17', 'Eel (2) 40'])
})

test('a merge with a pack that a newer Muster wrote changes nothing', async () => {
  const { home, service, file, sync } = await stocked()
  const others = [
    sync((pack) => (pack.creatures[0].wounds = 1), 'a.json'),
    sync((pack) => (pack.format = 99), 'b.json'),
  ]
  const before = contentsOf(home)
  await expect(service.merge({ file, others })).rejects.toThrow('newer Muster')
  expect(contentsOf(home)).toEqual(before)
})

test('a new pack never takes the place of an unreadable one of its name', async () => {
  const { home, service, stored, read, sync, bring, listed } = await stocked()
  const creature = stored('eel')
  const [own] = (await service.edit({ creature })).files
  sync((pack) => Object.assign(pack, read(own), { format: 99 }), own)
  sync((pack) => (pack.format = 99))
  const before = contentsOf(join(home, 'packs'))
  await service.edit({ creature })
  await bring([crab])
  expect(await listed()).toHaveLength(4)
  expect(contentsOf(join(home, 'packs'))).toEqual(expect.arrayContaining(before))
})
