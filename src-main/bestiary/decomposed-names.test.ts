import { expect, test, vi } from 'vitest'
import { crab, eel, stocked } from '../testing/bestiary'

// As on macOS's HFS+: either form of a name finds a file, and it is listed decomposed (NFD).
vi.mock('node:fs/promises', async (importOriginal) => {
  const real = await importOriginal()
  const decomposing = (name) => [
    name,
    (...args) => real[name](...args.map((arg) => (typeof arg === 'string' ? arg.normalize('NFD') : arg))),
  ]
  return { ...real, ...Object.fromEntries(['open', 'readFile', 'rename', 'rm', 'stat'].map(decomposing)) }
})

const NAME = 'Мой отряд'

test('a pack with й in its name stays one pack through an edit, an update, the trash and undo', async () => {
  const { service, file: other, bring, read, edit, listed } = await stocked()
  await service.discard({ file: other })
  const [file] = (await bring([eel(), crab], undefined, true, NAME)).files
  expect([await listed(), file]).toEqual([[file], expect.stringContaining('мой'.normalize('NFD'))])

  await edit('eel', (each) => (each.wounds = 30), file)
  await bring([eel(), { ...crab, name: 'King Crab' }], file, true, NAME.normalize('NFD'))
  await service.remove({ file, id: 'eel' })
  await service.restore((await service.listTrash()).find(({ kind }) => kind === 'deleted'))
  expect(await listed()).toEqual([file])
  expect(read(file)).toMatchObject({ name: NAME, creatures: [{ name: 'King Crab' }, { wounds: 30 }] })

  for (let step = 0; step < 5; step++) await service.step('undo')
  expect(await listed()).toEqual([])
})

test('a name that comes from a decomposed file name is stored composed', async () => {
  const { bring, read } = await stocked()
  const [file] = (await bring([crab], undefined, true, NAME.normalize('NFD'))).files
  expect(read(file).name).toBe(NAME)
})
