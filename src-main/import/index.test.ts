import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { actor, imported } from '@shared/bestiary/import/testing/actors'
import { readBestiary, requireCreatures } from '.'
import { contentsOf, scratch } from '../testing/folders'

const MEGABYTE = 1024 * 1024
const namesIn = ({ creatures }) => creatures.map(({ name }) => name)

test('a folder is read by content, down through its folders, and left as it was', async () => {
  const root = scratch({
    'Foes/b.JSON': actor({ name: 'B' }),
    'Foes/a/_Folder.json': { name: 'a', type: 'Actor', _key: '!folders!x' },
    'Foes/a/export.txt': actor({ name: 'A' }),
    'Foes/a/notes.md': '# To do',
    'Foes/a/token.png': 'PNG',
    'Foes/.git/HEAD': 'ref',
  })
  const before = contentsOf(root)
  const pack = await readBestiary([join(root, 'Foes')])
  expect([pack.name, namesIn(pack)]).toEqual(['Foes', ['A', 'B']])
  expect(pack.problems).toMatchObject([{ file: 'a/notes.md', severity: 'error' }])
  expect(contentsOf(root)).toEqual(before)
})

test('a file that is picked twice is read once', async () => {
  const file = join(scratch({ 'a.json': actor() }), 'a.json')
  expect(await readBestiary([file, file])).toMatchObject({ name: 'a', creatures: [{}] })
})

test('a pack keeps its own name, whatever its file is called', async () => {
  const root = scratch({ 'download (2).json': { ...imported(actor()).pack, name: 'Твари: I' } })
  expect((await readBestiary([join(root, 'download (2).json')])).name).toBe('Твари: I')
})

test('a file over 100 MB, and files over 500 MB together, are refused by name of the limit', async () => {
  const files = ['a', 'b', 'c', 'd', 'e']
  const root = scratch(Object.fromEntries(files.map((file) => [file, ''])))
  for (const file of files) truncateSync(join(root, file), 100 * MEGABYTE + 1)
  await expect(readBestiary([join(root, 'a')]).then(requireCreatures)).rejects.toThrow('100 MB')
  await expect(readBestiary([root])).rejects.toThrow('500 MB')
})
