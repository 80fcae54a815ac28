import { expect, test } from 'vitest'
import { Import } from '../import/import'
import * as d100 from '../rules/d100/creature'
import * as wng from '../rules/wng/creature'
import { emptyPack, withEditsOf } from './edits'
import { boundCreatures, toLibrary } from './library'
import { abilitiesIn } from './listed'
import { mergePacks } from './merge'

const rules = (op) => [{ on: 'turn-start', do: [{ op }] }]
const entry = (name, op = 'prompt', system = 'd100') => ({ system, name, rules: rules(op) })
const pack = (name, ...abilities) => ({ ...emptyPack(name), abilities })

const creatureWith = (system, ability) =>
  system === 'd100'
    ? { ...d100.blankCreature('a', 'A'), talents: [ability] }
    : { ...wng.blankCreature('a', 'A'), abilities: [{ text: '', ruin: null, ...ability }] }
const boundBy = (library, creature) =>
  abilitiesIn(boundCreatures({ creatures: [creature], abilities: library })[0])[0]

test.each([
  ['d100', 'Bile Spray', { name: 'bile-spray (1d10)' }, true],
  ['d100', 'Bile Spray (3)', { name: 'Bile Spray 2' }, true],
  ['d100', 'Чёрная желчь', { name: 'черная ЖЕЛЧЬ (2)' }, true],
  ['d100', 'Grudge', { name: 'Grudge (Eels)' }, true],
  ['d100', 'Grudge (Crabs)', { name: 'Grudge (Eels)' }, false],
  ['d100', 'Fear', { id: 'fear', rating: 2 }, true],
  ['d100', 'Fear', { name: 'Fear 3 (Horrifying)' }, true],
  ['d100', 'Настоящая выдержка', { name: 'True Grit' }, true],
  ['wng', 'Howl', { name: 'Battlecry: HOWL (2)' }, true],
  ['wng', 'Howl', { name: 'Lesser: Howl' }, false],
])('in %s the library’s “%s” serves %j: %s', (system, name, ability, serves) => {
  const bound = boundBy([entry(name, 'prompt', system)], creatureWith(system, ability))
  expect(bound.rules).toEqual(serves ? rules('prompt') : undefined)
})

test('a creature’s own rules come first, even if there are none, and the other game’s never count', () => {
  expect(boundBy([entry('Howl')], creatureWith('d100', { name: 'Howl', rules: [] })).rules).toEqual([])
  expect(boundBy([entry('Howl')], creatureWith('wng', { name: 'Howl' })).rules).toBeUndefined()
})

test('an ability that is only in the notes is listed, to take the library’s rules', () => {
  const creature = { ...d100.blankCreature('a', 'A'), notes: 'Traits: Howl (2), Gills' }
  const [{ traits }] = boundCreatures({ creatures: [creature], abilities: [entry('Howl')] })
  expect(traits).toEqual([{ name: 'Howl (2)', rules: rules('prompt') }])
})

test('the library keeps an ability’s kind apart from its name', () => {
  const howl = { name: 'Battlecry: Howl (2)', text: 'Loud.', ruin: null, rules: [] }
  expect(toLibrary('wng', howl)).toEqual({
    system: 'wng',
    name: 'Howl',
    kind: 'battlecry',
    text: 'Loud.',
    rules: [],
  })
})

test('a merge keeps both of two namesakes that differ, and only once', () => {
  const [ours, theirs] = [
    pack('P', entry('Howl'), entry('Bite')),
    pack('P', entry('Howl', 'other'), entry('Bite')),
  ]
  const merged = mergePacks(ours, theirs)
  expect(merged.abilities).toEqual([entry('Howl'), entry('Bite'), entry('Howl #2', 'other')])
  expect(mergePacks(merged, theirs)).toEqual(merged)
})

test.each([
  ['Homebrew', 'ours'],
  ['Foes', 'theirs'],
])('after an import into %s, the rules of two namesakes are %s', (name, op) => {
  const { abilities } = withEditsOf(
    pack(name, entry('Howl', 'ours'), entry('Bite')),
    pack(name, entry('Howl', 'theirs')),
  )
  expect(abilities).toEqual([entry('Howl', op), entry('Bite')])
})

test('an import takes a pack of abilities alone, keeps what it does not know, and names what it cannot read', () => {
  const newer = { ...entry('Howl', 'summon'), icon: 'moon' }
  const work = new Import('P')
  work.add('p.json', new TextEncoder().encode(JSON.stringify(pack('P', newer, { name: 'Bite', rules: 7 }))))
  expect(work.pack.abilities).toEqual([newer])
  expect(work.pack.problems.map(({ reason }) => reason)).toEqual([
    { key: 'library.unreadable', params: { name: 'Bite' } },
  ])
})
