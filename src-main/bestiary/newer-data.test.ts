import { expect, test } from 'vitest'
import { gun } from '@shared/import/testing/actors'
import { stamp } from '@shared/formats/stamp'
import { creatureSchema } from '@shared/rules/schemas'
import { crab, eel, stocked } from '../testing/bestiary'
import { contentsOf } from '../testing/folders'

const armedEel = (fields?) => eel({ items: [gun()], ...fields })

const save = ({ service, file, stored }) =>
  // As a form that knows only today's fields would send it.
  service.edit({ file, creature: { ...creatureSchema.parse(stored('eel')), wounds: 30 } })
const update = ({ bring, file }, keepEdits?) =>
  bring([armedEel({ wounds: { max: 5 } }), crab], file, keepEdits)
const rename = ({ service, file }) => service.rename({ file, name: 'Locals' })
const remove = ({ service, file }) => service.remove({ file, id: 'eel' })
const discard = ({ service, file }) => service.discard({ file })
const undo = ({ service }) => service.step('undo')
const revert = ({ service, file }) => service.revert({ file, id: 'eel' })
const restore = async ({ service }) => service.restore((await service.listTrash())[0])

function addUnknownFields(pack) {
  const [first, second] = pack.creatures
  Object.assign(pack, { format: 1, vehicles: ['Skiff'] })
  Object.assign(first, { mood: 'grim', weapons: [{ ...first.weapons[0], hue: 'red' }] })
  second.mood = 'calm'
}

function expectUnknownFields(pack) {
  expect(pack).toMatchObject({ ...stamp('pack'), vehicles: ['Skiff'] })
  expect(pack.creatures.find(({ id }) => id === 'crab').mood).toBe('calm')
  expect(pack.creatures.find(({ id }) => id === 'eel')).toMatchObject({
    mood: 'grim',
    weapons: [{ hue: 'red' }],
  })
}

test.each([
  ['an edit', [save]],
  ['an edit and a return to the original', [save, revert]],
  ['a rename', [rename]],
  ['an update', [update]],
  ['an edit and an update', [save, update]],
  ['an update that drops the edits', [save, (bestiary) => update(bestiary, false)]],
  ['an edit and its undo', [save, undo]],
  ['a delete and its undo', [remove, undo]],
  ['a creature’s stay in the trash', [remove, restore]],
  ['the pack’s stay in the trash', [discard, restore]],
])('unknown fields outlast %s, under the current stamp', async (_, steps) => {
  const bestiary = await stocked([armedEel(), crab])
  bestiary.sync(addUnknownFields)
  for (const step of steps) await step(bestiary)
  expectUnknownFields(bestiary.read())
})

test('unknown fields outlast an export, and a merge into a pack that lacks them', async () => {
  const { service, file, read, sync } = await stocked([armedEel(), crab])
  const copy = sync(addUnknownFields, 'copy.json')
  expectUnknownFields(JSON.parse(await service.text({ file: copy, as: 'json' })))
  sync((pack) => (pack.creatures = []))
  await service.merge({ file, others: [copy] })
  expectUnknownFields(read())
})

test.each(Object.entries({ save, update, rename, remove, discard, undo, revert, restore }))(
  '%s refuses a pack that a newer Muster has written meanwhile',
  async (_, change) => {
    const bestiary = await stocked([armedEel(), crab])
    await bestiary.edit('eel', (each) => (each.wounds = 3))
    bestiary.sync((pack) => (pack.format = 99))
    const before = contentsOf(bestiary.home)
    await expect(change(bestiary)).rejects.toThrow('newer Muster')
    expect(contentsOf(bestiary.home)).toEqual(before)
  },
)
