import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { MIGRATIONS } from '@shared/formats/migrations'
import { stamp } from '@shared/formats/stamp'
import { blankCreature, blankWeapon } from '@shared/rules/d100/creature'
import { scratch } from '../testing/folders'
import { Drafts } from './drafts'

const NONE = { found: null, problems: [] }
/** No name yet, two numbers out of range, text that cannot be read, and a field from a newer Muster. */
const draft = {
  id: 'wren',
  player: true,
  creature: {
    ...blankCreature('wren', ''),
    wounds: -1,
    unnatural: { t: { times: 20 } },
    weapons: [blankWeapon('gun', '')],
    aura: 'cold',
  },
  texts: { 'weapons.0.damage': '1d10+' },
}

test('an unfinished draft is kept whole, for its own place alone, until it ends', async () => {
  const home = scratch()
  await new Drafts(home).write('sump', 'one', draft)

  const drafts = new Drafts(home)
  expect(await drafts.read('sump')).toEqual({ found: { name: 'one', draft }, problems: [] })
  expect([await drafts.read('spire'), await drafts.read(null)]).toEqual([NONE, NONE])
  await drafts.write('sump', 'one', null)
  expect(await drafts.read('sump')).toEqual(NONE)
})

test('a draft’s creature and its base are both migrated', async () => {
  const home = scratch()
  await new Drafts(home).write(null, 'one', { ...draft, base: blankCreature('wren', 'Wren') })
  MIGRATIONS.push({ creature: (old) => ({ ...old, fate: 3 }) })
  onTestFinished(() => void MIGRATIONS.pop())

  const { found } = await new Drafts(home).read(null)
  expect(found.draft).toMatchObject({ creature: { name: '', fate: 3 }, base: { name: 'Wren', fate: 3 } })
})

test('a draft that ends while it is being written does not come back', async () => {
  const drafts = new Drafts(scratch())
  await Promise.all([drafts.write(null, 'one', draft), drafts.write(null, 'one', null)])
  expect(await drafts.read(null)).toEqual(NONE)
})

test('a draft that could not be written is a risk to closing, until it has been', async () => {
  const home = scratch({ drafts: 'a file in the folder’s place' })
  const drafts = new Drafts(home)
  await expect(drafts.write(null, 'one', draft)).rejects.toMatchObject({ reason: { key: 'file.unwritable' } })
  expect(await drafts.failure()).toMatchObject({ key: 'file.unwritable' })

  rmSync(join(home, 'drafts'))
  await drafts.write(null, 'one', draft)
  expect(await drafts.failure()).toBeUndefined()
})

test.each([
  ['is cut short', '{"muster":"draft",', 'draft.not-understood'],
  ['is of a newer format', JSON.stringify({ muster: 'draft', format: 999, draft }), 'file.newer'],
  [
    'holds a size that is not known',
    JSON.stringify({ ...stamp('draft'), draft: { ...draft, creature: { ...draft.creature, size: 'vast' } } }),
    'draft.not-understood',
  ],
])('a draft that %s is named and left alone, and another is kept beside it', async (_, text, key) => {
  const file = join('drafts', 'bestiary', 'a.json')
  const home = scratch({ [file]: text })

  const drafts = new Drafts(home)
  await drafts.write(null, 'b', draft)
  expect(await drafts.read(null)).toMatchObject({
    found: { name: 'b' },
    problems: [{ key, params: { file } }],
  })
  await drafts.write(null, 'b', null)
  expect(readFileSync(join(home, file), 'utf8')).toBe(text)
})
