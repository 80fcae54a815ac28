import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { actor, gun } from '@shared/import/testing/actors'
import { D100_VEHICLES } from '@shared/import/testing/vehicles'
import { blankCreature, blankWeapon } from '@shared/rules/d100/creature'
import { runCli } from './cli'
import { campaignWith } from '../testing/campaign'
import { contentsOf, rewrite, scratch } from '../testing/folders'

async function muster(args, language = 'en') {
  const result = { stdout: '', stderr: '' }
  const code = await runCli(args, {
    language,
    out: (text) => (result.stdout += text),
    error: (text) => (result.stderr += text),
  })
  return { code, ...result }
}

const FILES = { 'foes/good.json': actor({ items: [gun()] }), 'foes/sub/bad.json': '{\n"name":' }

test('--json prints a pack with the fields that the contract fixes', async () => {
  const { code, stdout, stderr } = await muster(['import', join(scratch(FILES), 'foes/good.json'), '--json'])
  expect([code, stderr]).toEqual([0, ''])
  expect(JSON.parse(stdout)).toMatchObject({
    creatures: [
      {
        system: 'd100',
        name: 'Silt Stalker',
        characteristics: { s: 53, wp: 29 },
        unnatural: {},
        wounds: 17,
        armour: { head: 0, body: 0 },
        weapons: [{ name: 'Bilge gun' }],
      },
    ],
    problems: [],
  })
})

test('the JSON is the same wherever, whenever and in whatever language it is made', async () => {
  const first = await muster(['import', join(scratch(FILES), 'foes'), '--json'])
  const second = await muster(['--json', 'import', join(scratch(FILES), 'foes/')], 'ru')
  expect(second.stdout).toBe(first.stdout)
  expect(first.stdout).not.toMatch(/\d{4}-\d\d-\d\d|\d{10}|muster-/)
})

test('one creature is enough for exit 0, and what was left out is told', async () => {
  const { code, stdout, stderr } = await muster(['import', join(scratch(FILES), 'foes'), '--json'])
  expect(code).toBe(0)
  expect(JSON.parse(stdout).problems).toMatchObject([
    { file: 'sub/bad.json', message: expect.stringContaining('line 2') },
  ])
  expect(stderr).toContain('sub/bad.json')
})

test('with --json, stderr says that there is something to check', async () => {
  const root = scratch({ x: actor({ profile: { ws: null } }) })
  expect(await muster(['import', join(root, 'x'), '--json'])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('1 note'),
  })
})

test('without --json it prints a summary, in which no file can steer the terminal', async () => {
  const root = scratch({
    ...FILES,
    'foes/red.json': actor({ name: '\x1b[31mRed', items: [gun({ rof: '\x9b2J' })] }),
  })
  const { code, stdout } = await muster(['import', join(root, 'foes')])
  expect(code).toBe(0)
  expect(stdout).toMatch(/^foes: 2 creatures\n {2}Silt Stalker\n.*Error: sub\/bad\.json/s)
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u)
})

function packWithAbilities() {
  const rules = [{ on: 'turn-start', do: [{ op: 'prompt' }] }]
  const creature = {
    ...blankCreature('eel', 'Silt Eel'),
    traits: [{ name: 'Slimy' }, { name: 'Gurgle', rules }, { name: 'Gills', rules: [] }],
    weapons: [blankWeapon('spit', 'Spit'), { ...blankWeapon('hex', 'Hex'), class: 'psychic', damage: null }],
  }
  const pack = { muster: 'pack', format: 2, name: 'Eels', creatures: [creature], problems: [] }
  return join(scratch({ 'eels.muster-pack': pack }), 'eels.muster-pack')
}

test('abilities --json lists every ability and power, in English in any language', async () => {
  const { code, stdout, stderr } = await muster(['abilities', packWithAbilities(), '--json'], 'ru')
  expect([code, stderr]).toEqual([0, ''])
  expect(JSON.parse(stdout)).toEqual({
    abilities: [
      ['Slimy', 'shown', 'Its text is shown, and the GM applies it.'],
      ['Gurgle', 'prompted', 'When its turn starts: the GM applies its text.'],
      ['Gills', 'inert', 'It does nothing in a fight.'],
      ['Hex', 'prompted', expect.stringContaining('rolls its test and any phenomena')],
    ].map(([name, status, does]) => ({ creature: 'Silt Eel', name, status, does })),
  })
})

test('abilities without --json gives the counts, and names what is not played', async () => {
  expect((await muster(['abilities', packWithAbilities()])).stdout.split('\n').slice(1)).toEqual([
    'Muster plays 0 of 3 abilities that matter in a fight (0%).',
    'Played: 0',
    'Prompted: 2',
    '  Gurgle',
    '  Hex',
    'Shown: 1',
    '  Slimy',
    'In the profile: 0',
    'No effect in a fight: 1',
    '',
  ])
})

test.each([
  ['a missing path', {}, 'no file or folder called x'],
  ['an empty folder', { 'x/.keep': '' }, 'x holds no creatures'],
  ['an empty file', { x: '' }, 'x is empty'],
  ['a file that is no bestiary', { x: { a: 1 } }, 'x is not a bestiary'],
  ['a file whose only creature is bad', { x: actor({ profile: { tg: '?' } }) }, 'characteristics.tg'],
])('%s exits 1 with the cause on stderr', async (_what, files, cause) => {
  const root = scratch(files)
  for (const words of [['import'], ['import', '--json'], ['abilities'], ['abilities', '--json']]) {
    const { code, stdout, stderr } = await muster([...words, join(root, 'x')])
    expect([code, stderr]).toEqual([1, expect.stringContaining(cause)])
    expect(stdout + stderr).not.toContain(root)
  }
})

test.each([
  [[]],
  [['import']],
  [['abilities', '--json']],
  [['export', 'x']],
  [['import', 'x', '--jsno']],
  [['check']],
  [['check', 'x', 'y']],
])('%j is shown the usage', async (args) => {
  expect(await muster(args)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('Usage: muster'),
  })
})

test('check exits 0 on a whole campaign, and 1 on a damaged one, and changes nothing', async () => {
  const { root, path, store, journal } = await campaignWith('a', 'b', 'c')
  await store.close()
  expect(await muster(['check', path])).toEqual({
    code: 0,
    stdout: 'Sump Road is whole: 4 changes.\n',
    stderr: '',
  })

  rewrite(journal, (text) => text.replace('Засада b', 'Засада x'))
  const before = contentsOf(root)
  const { code, stdout } = await muster(['check', path])
  expect(code).toBe(1)
  expect(stdout.split('\n')).toEqual([
    'Sump Road is not whole.',
    `journal/${basename(journal)} is damaged: line 3 cannot be read.`,
    'What came right after “c2” is missing.',
    '3 changes can be recovered.',
    expect.stringContaining('exactly as you left them'),
    '',
  ])
  expect((await muster(['check', path], 'ru')).stdout).toContain('не читается строка 3')
  expect(contentsOf(root)).toEqual(before)
})

test.each([
  ['a missing folder', {}, 'no file or folder called x'],
  ['a file', { x: '' }, 'x holds no campaign'],
  ['a folder of something else', { 'x/map.png': '' }, 'x holds no campaign'],
  ['nothing but damage', { 'x/journal/a.jsonl': 'garbage' }, 'No campaign can be recovered from x'],
  ['a newer format', { 'x/campaign.json': { muster: 'campaign', format: 99 } }, 'newer Muster'],
])('check of %s exits 1 with the cause', async (_what, files, cause) => {
  const result = await muster(['check', join(scratch(files), 'x')])
  expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(cause) })
})

test('--help and --version exit 0', async () => {
  expect(await muster(['--help'])).toEqual({ code: 0, stdout: expect.stringContaining('Usage'), stderr: '' })
  expect(await muster(['--version'])).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+/),
    stderr: '',
  })
})

test('vehicles are listed apart, come back from that JSON, and are not enough for exit 0', async () => {
  const root = scratch({ 'all/foe.json': actor(), 'all/cart.json': D100_VEHICLES.dh2e })
  const vehicles = [{ name: 'Slag Hauler', wounds: 28, vehicle: { armour: { front: 24 } } }]
  const both = await muster(['import', join(root, 'all'), '--json'])
  expect(both.code).toBe(0)
  expect(JSON.parse(both.stdout)).toMatchObject({ creatures: [{ name: 'Silt Stalker' }], vehicles })
  const again = await muster(['import', join(scratch({ 'all.json': both.stdout }), 'all.json'), '--json'])
  expect(JSON.parse(again.stdout)).toEqual(JSON.parse(both.stdout))

  const alone = await muster(['import', join(root, 'all/cart.json'), '--json'])
  expect(alone).toMatchObject({ code: 1, stderr: expect.stringContaining('no creatures, only 1 vehicle') })
  expect(JSON.parse(alone.stdout)).toMatchObject({ creatures: [], vehicles })
})
