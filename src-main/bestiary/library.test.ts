import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCli } from '../cli/cli'
import { stocked } from '../testing/bestiary'

const spite = (by) => ({
  system: 'd100',
  name: 'Spite',
  rules: [{ on: 'attack', do: [{ op: 'modify', by, what: 'damage' }] }],
})

test('a replaced or deleted ability goes to the trash, and can be put back', async () => {
  const { service, read, trashed } = await stocked()
  const [own] = (await service.saveAbilities({ abilities: [spite(1)] })).files
  expect(await service.saveAbilities({ abilities: [spite(1)] })).toBeNull()
  await service.saveAbilities({ abilities: [spite(2)] })
  await service.removeAbility({ file: own, key: 'd100/spite' })
  expect(read(own).abilities).toBeUndefined()
  expect((await trashed()).sort()).toEqual(['deleted Spite', 'edited Spite'])

  await service.restore((await service.listTrash()).find(({ kind }) => kind === 'edited'))
  expect(read(own).abilities).toEqual([spite(1)])
  expect(await trashed()).toEqual(['deleted Spite'])
})

test('a creature and its shared ability are saved to their two packs in one step', async () => {
  const { service, file, read, stored, listed } = await stocked()
  const { files } = await service.edit({
    file,
    creature: { ...stored('eel'), wounds: 3 },
    abilities: [spite(1)],
  })
  expect(read(files[1])).toMatchObject({ name: 'Homebrew', abilities: [spite(1)] })
  await service.step('undo')
  expect([await listed(), stored('eel').wounds]).toEqual([[file], 17])
})

test('muster abilities honours a pack’s library', async () => {
  const { home, file, sync } = await stocked()
  sync((pack) => {
    pack.creatures[0].traits = [{ name: 'Spite (3)' }]
    pack.abilities = [spite('rating')]
  })
  let printed = ''
  const out = (text) => (printed += text)
  await runCli(['abilities', join(home, 'packs', file), '--json'], { language: 'en', out, error: () => {} })
  expect(JSON.parse(printed).abilities).toContainEqual({
    creature: 'Eel',
    name: 'Spite (3)',
    status: 'played',
    does: 'When it attacks: +3 damage.',
  })
})
