import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ClassicLevel } from 'classic-level'
import { expect, onTestFinished, test } from 'vitest'
import { actor } from '@shared/import/testing/actors'
import { readBestiary } from '.'

test('a module with sources, NeDB and LevelDB gives each creature once, and its progress only rises', async () => {
  const root = await mkdtemp(join(tmpdir(), 'muster-duplicates-'))
  onTestFinished(() => rm(root, { recursive: true }))
  const [eel, crab, namesake] = [
    ['a', 'Eel'],
    ['b', 'Crab'],
    ['c', 'Eel'],
  ].map(([_id, name]) => actor({ _id, name }))
  await mkdir(join(root, 'src'))
  const level = new ClassicLevel(join(root, 'packs/foes'), { valueEncoding: 'json' })
  for (const each of [eel, crab, namesake]) await level.put(`!actors!${each._id}`, each)
  await level.close()
  const files = {
    'module.json': [{ id: 'foes' }],
    'packs/foes.db': [eel, crab],
    'src/eel.json': [{ ...eel, _id: undefined }],
    'src/crab.json': [actor({ _id: 'b', name: 'Crab', wounds: { max: 99 } })],
    'src/new.json': [actor({ name: 'Gull' })],
  }
  for (const [file, lines] of Object.entries(files))
    await writeFile(join(root, file), lines.map((each) => JSON.stringify(each)).join('\n'))

  const shares = []
  const { creatures, problems } = await readBestiary([root], { progress: (share) => shares.push(share) })
  expect(creatures.map(({ name, wounds }) => `${name} ${wounds}`)).toEqual([
    'Eel 17',
    'Crab 17',
    'Eel 17',
    'Gull 17',
  ])
  expect(problems.map(({ reason }) => reason)).toEqual([
    { key: 'import.twins', params: { n: 4 } },
    { key: 'import.twin-differs', params: { name: 'Crab', other: 'packs/foes' } },
  ])
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  expect(shares.at(-1)).toSatisfy((share) => share > 0.5 && share < 1)
})
