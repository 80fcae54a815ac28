import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { actor, imported } from '@shared/bestiary/import/testing/actors'
import { OWN_PACK } from '@shared/bestiary/pack'
import { entryIn } from '@shared/bestiary/slices'
import { PackService } from './pack-service'
import { packsOf } from '../storage/packs/packs'

const eel = (fields) => actor({ _id: 'eel', name: 'Eel', ...fields })
const crab = actor({ _id: 'crab', name: 'Crab' })

async function stocked(actors = [eel(), crab]) {
  const home = await mkdtemp(join(tmpdir(), 'muster-service-'))
  onTestFinished(() => rm(home, { recursive: true }))
  const packs = packsOf(home)
  const service = new PackService(packs)
  const bring = (some, file, keepEdits = true) => {
    service.hold(imported(some).pack)
    return service.keep({ name: 'Foes', file, keepEdits })
  }
  await bring(actors)
  const [{ file }] = await packs.list()
  const stored = async (id) => (await packs.read(file)).creatures.find((each) => each.id === id)
  const edit = async (id, change) => {
    const creature = await stored(id)
    change(creature)
    await service.edit({ file, creature })
  }
  return { packs, service, file, bring, stored, edit }
}

test('an update keeps what the GM changed and takes the rest, and the original is then the new one', async () => {
  const { service, file, bring, stored, edit } = await stocked()
  await edit('eel', (each) => Object.assign(each, { wounds: 30 }).characteristics.ws++)
  await edit('crab', (each) => (each.name = 'Old Crab'))
  await bring([eel({ wounds: { max: 20 }, profile: { bs: 55 } })], file)
  expect(await stored('eel')).toMatchObject({ wounds: 30, characteristics: { ws: 42, bs: 55 } })
  expect(await stored('crab')).toMatchObject({ name: 'Old Crab' })

  await service.revert({ file, id: 'eel' })
  expect(await stored('eel')).toMatchObject({ wounds: 20, characteristics: { ws: 41, bs: 55 } })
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
  expect([(await stored('eel')).wounds, await stored('crab')]).toEqual([17, undefined])
  await service.undo()
  expect([(await stored('eel')).wounds, (await stored('crab')).name]).toEqual([30, 'Crab'])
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
  await service.edit({ creature: { ...(await stored('eel')), wounds: 30 } })
  const { file } = (await packs.list()).find((each) => /^homebrew/i.test(each.file))
  service.hold(imported([crab]).pack)
  await service.keep({ name: OWN_PACK, file, keepEdits: true })
  expect((await packs.read(file)).creatures).toMatchObject([{ id: 'crab' }, { id: 'eel', wounds: 30 }])
})
