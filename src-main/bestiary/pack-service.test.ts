import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { actor, imported } from '@shared/import/testing/actors'
import { listedVehicle, wngVehicleActor } from '@shared/import/testing/vehicles'
import { OWN_PACK } from '@shared/bestiary/pack'
import { entryIn } from '@shared/bestiary/slices'
import { crab, eel, stocked } from '../testing/bestiary'

test('an update keeps what the GM changed and takes the rest, and the original is then the new one', async () => {
  const { service, file, bring, stored, edit } = await stocked()
  await edit('eel', (each) => Object.assign(each, { wounds: 30 }).characteristics.ws++)
  await edit('crab', (each) => (each.name = 'Old Crab'))
  await bring([eel({ wounds: { max: 20 }, profile: { bs: 55 } })], file)
  expect(stored('eel')).toMatchObject({ wounds: 30, characteristics: { ws: 42, bs: 55 } })
  expect(stored('crab')).toMatchObject({ name: 'Old Crab' })

  await service.revert({ file, id: 'eel' })
  expect(stored('eel')).toMatchObject({ wounds: 20, characteristics: { ws: 41, bs: 55 } })
  const summaries = JSON.parse((await service.slice({ file, index: 0 })).summaries)
  expect(summaries.map(({ name, edited }) => [name, edited])).toEqual([
    ['Eel', false],
    ['Old Crab', true],
  ])
})

test('an update can replace the edits, and undo brings them back', async () => {
  const { service, file, bring, stored, edit } = await stocked()
  await edit('eel', (each) => (each.wounds = 30))
  await bring([eel()], file, false)
  expect([stored('eel').wounds, stored('crab')]).toEqual([17, undefined])
  await service.step('undo')
  expect([stored('eel').wounds, stored('crab').name]).toEqual([30, 'Crab'])
})

test('table.round-trip: an exported pack keeps its edits and their originals', async () => {
  const { packs, service, file, edit } = await stocked()
  await edit('eel', (each) => (each.wounds = 30))
  const { pack } = imported(await service.text({ file, name: 'Foes', as: 'json', language: 'en' }))
  expect(pack.originals).toMatchObject([{ id: 'eel', wounds: 17 }])
  expect({ ...pack, name: 'Foes' }).toEqual(await packs.read(file))
})

test('slices give every creature once, each with its own notes though names repeat', async () => {
  const many = Array.from({ length: 450 }, (_, n) =>
    actor({ _id: `${n}`, type: n === 449 ? 'npc' : 'enemy' }),
  )
  const { service, file } = await stocked(many)
  const slices = [await service.slice({ file, index: 0 })]
  while (slices.length < slices[0].count) slices.push(await service.slice({ file, index: slices.length }))
  const entries = slices
    .flatMap(({ summaries }) => JSON.parse(summaries))
    .map(({ slice, id }) => entryIn(slices[slice].entries, id))
  expect(new Set(entries.map(({ creature }) => creature.id)).size).toBe(450)
  expect(entries.filter(({ notes }) => notes.length > 0).map(({ creature }) => creature.id)).toEqual(['449'])
})

test('another GM’s own pack is added to this one’s, which keeps its creatures', async () => {
  const { packs, service, stored } = await stocked()
  await service.edit({ creature: { ...stored('eel'), wounds: 30 } })
  const { file } = (await packs.list()).find((each) => /^homebrew/i.test(each.file))
  service.hold(imported([crab]).pack)
  await service.keep({ name: OWN_PACK, file, keepEdits: true })
  expect((await packs.read(file)).creatures).toMatchObject([{ id: 'crab' }, { id: 'eel', wounds: 30 }])
})

test('a vehicle’s weapons that are only named come from the stored packs, and say so', async () => {
  const { home, service, bring } = await stocked([listedVehicle()])
  const [skiff, range] = [wngVehicleActor(), { short: 6, medium: 12, long: 18 }]
  skiff.items.find(({ type }) => type === 'weapon').name = 'Flare Pot'
  const gun = { id: 'harpoon', name: 'Line Gun', type: 'ranged', damage: { base: 9 }, ed: 1, salvo: 1, range }
  await bring([skiff, gun], undefined, true, 'Stores')
  writeFileSync(join(home, 'packs', 'damaged.json'), '{')

  const path = join(home, 'read.json')
  const { weapons } = listedVehicle()
  writeFileSync(path, JSON.stringify(imported([{ ...listedVehicle(), weapons: [...weapons, 'Net'] }]).pack))
  await service.holdImport({ path, layouts: [], pdfs: [] })
  const { creature, notes } = entryIn(service.previewSlice(0).entries, 'skiff')
  // The other skiff's Flare Pot is twin-linked, and this one's are not.
  expect(creature.weapons.map(({ damage, twin }) => [damage, twin])).toEqual([
    [9, true],
    [12, undefined],
    [12, undefined],
    [null, undefined],
  ])
  expect(notes.map(({ key, params }) => [key, params.what])).toEqual([
    ['import.vehicles.only-named', ['Net']],
    ['import.vehicles.from-armoury', ['Twin Harpoon Gun', 'Flare Pot']],
  ])
})
