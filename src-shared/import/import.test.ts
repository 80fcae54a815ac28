import { describe, expect, test } from 'vitest'
import { blankCreature } from '../rules/d100/creature'
import { starterPack } from '../bestiary/starter'
import { Import } from './import'
import { actor, blade, gun, imported, item, trait } from './testing/actors'

const saying = (...parts) => parts.map((part) => expect.stringContaining(part))
const lines = (...documents) => documents.map((each) => JSON.stringify(each)).join('\r\n')
const packOf = (creatures, fields) => ({ muster: 'pack', format: 1, name: 'Foes', creatures, ...fields })
const eel = actor({ _id: 'e', name: 'Угорь Żaneta', items: [gun(), trait('Fearless')] })
const pretty = JSON.stringify(eel, null, 2)

describe('containers', () => {
  const asV9 = ({ system, items, ...rest }) => ({ ...rest, data: system, items: items?.map(asV9) })

  test.each([
    ['an array', [eel]],
    ['Foundry 9', asV9(eel)],
    ['an array with a folder record', [{ name: 'Fish', type: 'Actor', sorting: 'a' }, eel]],
    ['NeDB', lines({ ...eel, name: 'Old' }, actor({ _id: 'x' }), eel, { _id: 'x', $$deleted: true })],
    ['items keyed by number', { ...eel, items: { ...eel.items } }],
    ['a code fence', `\`\`\`json\n${pretty}\n\`\`\`\n`],
    ['a byte-order mark', `\ufeff${pretty}`],
    ['UTF-16', Buffer.from(`\ufeff${pretty}`, 'utf16le')],
    ['decomposed accents', pretty.normalize('NFD')],
  ])('%s gives what one clean actor does', (_what, content) => {
    expect(imported(content).names).toEqual(['Угорь Żaneta'])
    expect(imported(content).pack).toEqual(imported(eel).pack)
  })

  test.each(['[b]Sluice Hound[/b]', '[B]Sluice Hound[/B]', '[size=4]Sluice Hound[/size]'])(
    'text that opens with %s is not taken for JSON',
    (title) => {
      const block = `${title}\nWS BS S T Ag Int Per WP Fel\n37 - 36 41 43 12 44 30 -\nWounds: 14`
      expect(imported(block).names).toEqual(['Sluice Hound'])
    },
  )

  test('Windows-1251 is read, and flagged', () => {
    const bytes = Buffer.from(JSON.stringify(actor({ name: '\xd3\xe3\xee\xf0\xfc' })), 'latin1')
    expect(imported(bytes)).toMatchObject({ names: ['Угорь'], notes: saying('windows-1251') })
  })

  test('an id is the source’s, else the name and an ordinal', () => {
    const { creatures } = imported([
      actor({ _id: 'constructor' }),
      actor(),
      actor(),
      actor({ _id: '__proto__' }),
    ])
    expect(creatures.map(({ id }) => id)).toEqual([
      'constructor',
      'silt-stalker',
      'silt-stalker-2',
      '__proto__',
    ])
  })

  test('items that are only ids are flagged', () => {
    expect(imported({ ...eel, items: ['k3Jd'] }).notes).toEqual(saying('k3Jd'))
  })
})

describe('refusals', () => {
  test.each([
    ['unrelated JSON', { name: 'left-pad', version: '1.0.0' }],
    ['a list of numbers', [1, 2]],
    [
      'another game with a `str`',
      { ...eel, system: { characteristics: { str: { value: 9 } }, wounds: { max: 3 } } },
    ],
    ['a table', 'Name;WS\nEel;30'],
    ['a zip file', Uint8Array.of(0x50, 0x4b, 3, 4, 0xff, 0)],
  ])('table.wrong-file: %s is told the formats that are read', (_what, content) => {
    expect(imported(content)).toMatchObject({
      creatures: [],
      errors: [expect.stringMatching(/foes\.json is not a bestiary.*packs.*Foundry/)],
    })
  })

  test.each([
    [' \n', 'is empty'],
    [`// my foes\n${pretty}`, 'line 1'],
    [`${lines(eel, eel)}\n{"name":`, 'line 3'],
    [packOf([], { format: 99 }), 'newer Muster'],
    [packOf([], { format: null }), '“format”'],
    [packOf({}), '“creatures”'],
    ['['.repeat(100_000), 'more than 64 deep'],
  ])('file %# is told its fault', (content, cause) => {
    expect(imported(content)).toMatchObject({ creatures: [], errors: saying(cause) })
  })

  test('more than 20,000 creatures are refused at once', () => {
    expect(() => imported(packOf(Array(20_001).fill({})))).toThrow('20,000')
  })

  test('table.partial-import: 8 good entries and 2 bad, and an unknown section kept as notes', () => {
    const good = Array.from({ length: 7 }, (_, n) => actor({ name: `Eel ${n}` }))
    const odd = actor({
      name: 'Odd',
      items: [item('ritual', 'Low Tide', { description: '<p>Drains it.</p>' })],
    })
    const { creatures, errors, notes } = imported([
      odd,
      actor({ name: 'Bad', profile: { tg: 'tough' } }),
      7,
      ...good,
    ])
    expect(creatures).toHaveLength(8)
    expect(errors).toEqual([
      expect.stringMatching(/Bad.*characteristics\.tg.*tough/),
      expect.stringMatching(/#3.*not a creature/),
    ])
    expect([creatures[0].notes, notes]).toEqual(['Low Tide: Drains it.', saying('Low Tide')])
  })
})

describe('a pack', () => {
  test('comes back equal, with what there was to check', () => {
    const { pack } = imported([eel, actor({ type: 'horde', items: [blade({ dmg: '1d10+9' })] })])
    expect(pack.problems).toHaveLength(1)
    expect(imported(pack).pack).toEqual(pack)
  })

  test('edited by hand, loses only the creature at fault, and no field in silence', () => {
    const { creatures, errors, notes } = imported(
      packOf([
        { ...blankCreature('a', 'A'), wounds: -1 },
        { ...blankCreature('b', 'B'), magnitute: 30 },
      ]),
    )
    expect(creatures).toMatchObject([{ name: 'B', notes: 'magnitute: 30' }])
    expect([errors, notes]).toEqual([saying('“Wounds”'), saying('magnitute')])
  })
})

test('a pack’s unknown fields come through an import: its own, a weapon’s and an original’s', () => {
  const [guard] = starterPack('d100', 'en').creatures
  const creature = { ...guard, weapons: [{ ...guard.weapons[0], ammunition: 'hellfire' }] }
  const work = new Import('foes')
  const pack = packOf([creature], { author: 'Wren', originals: [{ ...guard, aura: 3 }] })
  work.add('foes.json', Buffer.from(JSON.stringify(pack)))
  expect(work.pack).toMatchObject({ author: 'Wren', creatures: [creature], originals: [{ aura: 3 }] })
})

test('text copied from a character sheet’s form is refused as that', () => {
  const text =
    'CHARACTER NAME PLAYER NAME\nHOME WORLD\nWEAPON SKILL (WS)\nBALLISTIC SKILL (BS)\nIlse Marl\n34\n41'
  expect(imported(text).errors).toEqual([expect.stringContaining('a printed character sheet')])
})
