import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { searchOver, summarise } from '@shared/bestiary/search'
import { starterPack } from '@shared/bestiary/starter'
import { blankCreature } from '@shared/rules/d100/creature'
import { readBestiary } from '../../import'
import { contentsOf, rewrite, scratch } from '../../testing/folders'
import { indented } from '../disk'
import { Packs } from './packs'

const pack = (name, creature = 'Zealot') => ({
  muster: 'pack',
  format: 2,
  name,
  creatures: [blankCreature('a', creature)],
  problems: [],
})

function home(files) {
  const root = scratch(files)
  return { root, packs: new Packs(join(root, 'packs'), join(root, 'trash')) }
}

const readAll = async (packs) => Promise.all((await packs.list()).map(({ file }) => packs.read(file)))

test('packs whose names differ only in what a file name cannot hold stay apart', async () => {
  const { packs } = home()
  const all = ['CON', 'con', 'a/b', 'a b', 'Орда', '???'].map((name) => pack(name))
  for (const each of all) await packs.save(each)
  expect(await readAll(packs)).toEqual(expect.arrayContaining(all))
})

test('every pack that is replaced goes to the trash, however fast they come', async () => {
  const { root, packs } = home()
  await packs.save(pack('Foes', 'First'))
  const [before] = await packs.list()
  await Promise.all(['Second', 'Third', 'Fourth one'].map((name) => packs.save(pack('Foes', name))))
  expect(await readAll(packs)).toEqual([pack('Foes', 'Fourth one')])
  expect((await packs.list())[0].stamp).not.toBe(before.stamp)
  expect(readdirSync(join(root, 'packs'))).toEqual([before.file])
  const trashed = contentsOf(join(root, 'trash')).map(([, text]) => JSON.parse(text).creatures[0].name)
  expect(trashed.sort()).toEqual(['First', 'Second', 'Third'])
})

test('a pack stays if the trash cannot take it', async () => {
  const { packs } = home({ trash: 'a file in the way' })
  await packs.save(pack('Foes'))
  await expect(packs.save(pack('Foes', 'New'))).rejects.toThrow('could not be written')
  expect(await readAll(packs)).toEqual([pack('Foes')])
})

test('a pack of a newer format is neither read nor replaced', async () => {
  const { root, packs } = home()
  await packs.save(pack('Foes'))
  const [{ file }] = await packs.list()
  rewrite(join(root, 'packs', file), (text) => text.replace(/"format": \d+/, '"format": 99'))
  const before = contentsOf(root)
  await expect(packs.read(file)).rejects.toThrow('newer Muster')
  await expect(packs.save(pack('Foes'))).rejects.toThrow('newer Muster')
  expect(contentsOf(root)).toEqual(before)
})

test.each([
  ['{\n"muster":', 'not valid JSON'],
  [{ name: 'Something else' }, 'is not one'],
  [{ ...pack('Foes'), creatures: [{ ...blankCreature('a', 'A'), wounds: -1 }] }, 'creatures.0.wounds'],
])('a file among the packs that cannot be used says why (%#)', async (content, message) => {
  const { packs } = home({ 'packs/odd.json': content })
  await expect(packs.read('odd.json')).rejects.toThrow(message)
  await expect(packs.read('gone.json')).rejects.toThrow('no file or folder called gone.json')
})

test('table.round-trip: 50 changed and 500 added are all found, and equal, in a clean home', async () => {
  const kinds = ['d100', 'wng'].flatMap((system) => starterPack(system, 'ru').creatures)
  const some = (count, from) =>
    Array.from({ length: count }, (_, index) => {
      const kind = kinds[index % kinds.length]
      return { ...kind, id: `c${from + index}`, name: `${kind.name} ${from + index}` }
    })
  const creatures = [
    ...some(50, 0).map((each) => ({ ...each, wounds: 77, notes: '«Ё»\n<b>' })),
    ...some(500, 50),
  ]
  const [first, clean] = [home().packs, home().packs]
  await first.save({ ...pack('Mine'), creatures: some(50, 0) })
  const saved = await first.read(await first.save({ ...pack('Mine'), creatures }))

  await clean.save(await readBestiary([join(scratch({ 'sent.json': indented(saved) }), 'sent.json')]))
  expect(await readAll(clean)).toEqual([{ ...pack('Mine'), creatures }])
  const search = searchOver(creatures.map((creature) => summarise('', creature)))
  expect(creatures.map(({ name }) => search(name)[0].id)).toEqual(creatures.map(({ id }) => id))
})
