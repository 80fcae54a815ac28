import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { creatureSchema } from '@shared/rules/schemas'
import { crab, eel, stocked } from '../testing/bestiary'
import { contentsOf } from '../testing/folders'

test('every kind of change is undone and redone, step by step', async () => {
  const { service, file, bring, read, stored, edit, listed, trashed } = await stocked()
  const state = async () => [(await listed()).map((each) => [each, read(each)]), (await trashed()).sort()]
  const changes = [
    () => edit('eel', (each) => (each.wounds = 30)),
    () => service.revert({ file, id: 'eel' }),
    () => service.edit({ creature: { ...stored('eel'), id: 'mine' } }),
    () => service.rename({ file, name: 'Locals' }),
    () => bring([eel({ wounds: { max: 5 } }), { ...crab, name: 'King Crab' }], file),
    () => service.remove({ file, id: 'eel' }),
    () => service.discard({ file }),
  ]
  const states = [await state()]
  for (const change of changes) {
    await change()
    states.push(await state())
  }
  for (const [packs] of states.slice(0, -1).reverse()) {
    await service.step('undo')
    expect((await state())[0]).toEqual(packs)
  }
  for (const [packs] of states.slice(1)) {
    await service.step('redo')
    expect((await state())[0]).toEqual(packs)
  }
  expect(await state()).toEqual(states.at(-1))
  expect(await service.step('redo')).toBeNull()
})

test('a new change ends redo, and what was undone is in the trash', async () => {
  const { service, file, edit, trashed } = await stocked()
  await edit('eel', (each) => (each.name = 'Moray'))
  await service.step('undo')
  await service.rename({ file, name: 'Locals' })
  expect(service.undoLabels()).toEqual({ undo: { key: 'pack-step.rename', params: { name: 'Foes' } } })
  expect(await trashed()).toEqual(['edited Moray'])
})

test.each([
  [
    'a save',
    ({ service, file, stored }) => service.edit({ file, creature: { ...stored('eel'), wounds: 30 } }),
  ],
  ['a first save', ({ service, stored }) => service.edit({ creature: stored('eel') })],
  ['a delete', ({ service, file }) => service.remove({ file, id: 'eel' })],
  ['a return to the original', ({ service, file }) => service.revert({ file, id: 'crab' })],
  ['a rename', ({ service, file }) => service.rename({ file, name: 'Locals' })],
  ['a move to the trash', ({ service, file }) => service.discard({ file })],
  ['an update', ({ bring, file }) => bring([eel({ name: 'Moray' }), crab], file)],
])('%s that is repeated writes nothing more, and is undone in one step', async (_, change) => {
  const bestiary = await stocked()
  const { home, service, edit } = bestiary
  await edit('crab', (each) => (each.wounds = 3))
  const before = contentsOf(join(home, 'packs'))
  expect(await change(bestiary)).not.toBeNull()
  const once = [contentsOf(home), await bestiary.packs.list()]
  expect(await change(bestiary)).toBeNull()
  expect([contentsOf(home), await bestiary.packs.list()]).toEqual(once)
  await service.step('undo')
  expect(contentsOf(join(home, 'packs'))).toEqual(before)
})

test('a save that changes nothing leaves a file of format 1 as it is', async () => {
  const { home, service, file, stored, sync } = await stocked()
  sync((pack) => Object.assign(pack, { format: 1, originals: [] }))
  const before = contentsOf(home)
  const creature = { ...creatureSchema.parse(stored('eel')), magnitude: undefined }
  expect(await service.edit({ file, creature })).toBeNull()
  expect(contentsOf(home)).toEqual(before)
})

test.each(['undo', 'redo'])('%s does not overwrite what a sync has changed since', async (direction) => {
  const { home, service, edit, sync } = await stocked()
  await edit('eel', (each) => (each.wounds = 30))
  if (direction === 'redo') await service.step('undo')
  sync((pack) => (pack.creatures[1].wounds = 99))
  const before = contentsOf(home)
  await expect(service.step(direction)).rejects.toThrow('has since been changed')
  expect(contentsOf(home)).toEqual(before)
})

test('undo does not overwrite a pack that a sync has put in the place of a deleted one', async () => {
  const { home, service, file, read } = await stocked()
  const theirs = { ...read(), name: 'Theirs' }
  await service.discard({ file })
  writeFileSync(join(home, 'packs', file), JSON.stringify(theirs))
  await expect(service.step('undo')).rejects.toThrow('has since been changed')
  expect(read()).toEqual(theirs)
})

test('a step that a sync has overtaken does not block earlier ones in other packs', async () => {
  const { service, file, stored, edit, sync, listed } = await stocked()
  await service.edit({ creature: stored('eel') })
  await edit('eel', (each) => (each.wounds = 30))
  sync((pack) => (pack.name = 'Theirs'))
  await expect(service.step('undo')).rejects.toThrow()
  await service.step('undo')
  expect(await listed()).toEqual([file])
})

test('an undo that the disk refuses can be tried again', async () => {
  const { home, service, file, stored, edit } = await stocked()
  await edit('eel', (each) => (each.wounds = 30))
  const obstacle = join(home, 'packs', `${file}.tmp`)
  mkdirSync(obstacle)
  await expect(service.step('undo')).rejects.toThrow('could not be written')
  rmSync(obstacle, { recursive: true })
  await service.step('undo')
  expect(stored('eel').wounds).toBe(17)
})
