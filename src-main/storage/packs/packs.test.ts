import { join } from 'node:path'
import { expect, test } from 'vitest'
import { searchOver, summarise } from '@shared/bestiary/search'
import { starterPack } from '@shared/bestiary/starter'
import { stamp } from '@shared/formats/stamp'
import { blankCreature } from '@shared/rules/d100/creature'
import { readBestiary } from '../../import'
import { contentsOf, rewrite, scratch } from '../../testing/folders'
import { indented } from '../disk'
import { packsOf } from './packs'

const pack = (name, creature = 'Zealot') => ({
  ...stamp('pack'),
  name,
  creatures: [blankCreature('a', creature)],
  problems: [],
})

function home(files) {
  const root = scratch(files)
  const packs = packsOf(root)
  async function add(each) {
    const file = await packs.unusedFile(each.name)
    await packs.write(file, each)
    return file
  }
  // By a reader that has not seen them written.
  const readAll = async () => Promise.all((await packs.list()).map(({ file }) => packsOf(root).read(file)))
  return { root, packs, add, readAll }
}

test('packs whose names differ only in what a file name cannot hold stay apart', async () => {
  const { add, readAll } = home()
  const all = ['CON', 'con', 'a/b', 'a b', 'Орда', '???'].map((name) => pack(name))
  for (const each of all) await add(each)
  expect(await readAll()).toEqual(expect.arrayContaining(all))
})

test.each([
  ['newer Muster', (text) => text.replace(/"format": \d+/, '"format": 99')],
  ['has a fault', (text) => text.replace('"creatures"', '"creature"')],
  ['not valid JSON', (text) => text.slice(0, 100)],
])('a pack that is refused (%s) is neither read nor replaced', async (message, spoil) => {
  const { root, packs, add } = home()
  const file = await add(pack('Foes'))
  rewrite(join(root, 'packs', file), spoil)
  const before = contentsOf(root)
  await expect(packs.read(file)).rejects.toThrow(message)
  await expect(packs.write(file, pack('Foes'))).rejects.toThrow(message)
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
  const [first, clean] = [home(), home()]
  await first.packs.write(await first.add({ ...pack('Mine'), creatures: some(50, 0) }), {
    ...pack('Mine'),
    creatures,
  })
  const [saved] = await first.readAll()

  await clean.add(await readBestiary([join(scratch({ 'sent.json': indented(saved) }), 'sent.json')]))
  expect(await clean.readAll()).toEqual([{ ...pack('Mine'), creatures }])
  const search = searchOver(creatures.map((creature) => summarise('', creature)))
  expect(creatures.map(({ name }) => search(name)[0].id)).toEqual(creatures.map(({ id }) => id))
})
