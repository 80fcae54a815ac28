import { expect, test } from 'vitest'
import { blankCreature, blankWeapon } from '../rules/d100/creature'
import { searchOver, summarise } from './search'

const NAMES = [
  'Ork Boy',
  'Boss of an Ork Boy Mob',
  'Cultist',
  'Arch Cultist',
  'Копьё',
  'Żaneta',
  'T’au',
  'Taurox',
  'Рой',
  'Eel 2',
  'Sorcerer',
  'Dock Worker',
  'Cult Mistress',
  'Guardsman',
  'Harpy',
  'Bogwitch',
  'Pit Wolf',
  'Трубная гончая',
  'Тяжёлый стрелок',
  'Некрон',
]
const creatures = [
  ...NAMES.map((name) => blankCreature(name, name)),
  { ...blankCreature('a', 'Angler'), weapons: [blankWeapon('1', 'Eel spear')] },
]
const search = searchOver(creatures.map((creature) => summarise('pack', creature)))
const found = (query) => search(query).map(({ name }) => name)

test.each([
  ['cultist', 'Cultist'],
  ['ORK BOY', 'Ork Boy'],
  ['boy ork', 'Ork Boy'],
  ['cultsit', 'Cultist'],
  ['копье', 'Копьё'],
  ['zaneta', 'Żaneta'],
  ['tau', 'T’au'],
  ["t'au", 'T’au'],
  ['рой', 'Рой'],
  ['eel 2', 'Eel 2'],
  // Another spelling, or the other alphabet.
  ['orc boy', 'Ork Boy'],
  ['orc', 'Ork Boy'],
  ['орк', 'Ork Boy'],
  ['орк бойз', 'Ork Boy'],
  ['культ', 'Cultist'],
  ['necron', 'Некрон'],
  // A plural or a case.
  ['ork boyz', 'Ork Boy'],
  ['orks', 'Ork Boy'],
  ['guardsmen', 'Guardsman'],
  ['witches', 'Bogwitch'],
  ['harpies', 'Harpy'],
  ['wolves', 'Pit Wolf'],
  ['орков', 'Ork Boy'],
  ['культистов', 'Cultist'],
  ['трубных гончих', 'Трубная гончая'],
  ['тяжёлых стрелков', 'Тяжёлый стрелок'],
  // A wrong, missing or extra letter, and the wrong keyboard layout.
  ['ork bpy', 'Ork Boy'],
  ['vultist', 'Cultist'],
  ['gardsman', 'Guardsman'],
  ['harrpy', 'Harpy'],
  ['ytrhjy', 'Некрон'],
  ['щкл', 'Ork Boy'],
])('table.search: %s finds %s first', (query, name) => expect(found(query)[0]).toBe(name))

test.each([
  ['генокрад', 'Genestealer'],
  ['генокрадов', 'Genestealer'],
  ['генок', 'Genestealer'],
  ['тиран улья', 'Hive Tyrant'],
  ['космодесантник хаоса', 'Chaos Space Marine'],
  ['гвардейцы', 'Guardsman'],
  ['воин огня', 'Fire Warrior'],
  ['повелитель перемен', 'Lord of Change'],
  ['plaguebearers', 'Чумонос'],
  ['flesh hound', 'Гончая Плоти'],
])('table.search: %s finds its translation, %s, and no other', (query, name) => {
  const names = `Genestealer,Hive Tyrant,Chaos Space Marine,Guardsman,Fire Warrior,Lord of Change,Чумонос,Гончая Плоти`
  const summaries = names.split(',').map((each) => summarise('', blankCreature(each, each)))
  expect(searchOver(summaries)(query).map((each) => each.name)).toEqual([name])
})

test('a name ranks above a weapon', () => expect(found('eel')).toEqual(['Eel 2', 'Angler']))

test.each([
  ['cultist', ['Cultist', 'Arch Cultist']],
  ['cultis', ['Cultist', 'Arch Cultist']],
  ['ork', ['Ork Boy', 'Boss of an Ork Boy Mob', 'Dock Worker']],
  // They are of Chaos. Harpy only sounds alike.
  ['cha', ['Arch Cultist', 'Cultist']],
  ['eel 3', []],
  ['grukk', []],
  ['bob', []],
])('%s is not flooded with near misses', (query, names) => expect(found(query)).toEqual(names))

test('a typo is forgiven if the exact match is filtered out', () => {
  const [wolf, golf] = ['Wolf', 'Golf'].map((name) => summarise('', blankCreature(name, name)))
  expect(searchOver([wolf, golf])('wolf', (each) => each !== wolf)).toEqual([golf])
})

test('a query that is typed and erased key by key finds what it finds at once', () => {
  const summaries = creatures.map((creature) => summarise('pack', creature))
  for (const query of ['orc boyz', 'cultsit', 'гончих eel']) {
    const starts = [...query].map((_, index) => query.slice(0, index + 1))
    for (const typed of [...starts, ...starts.toReversed()])
      expect(search(typed), typed).toEqual(searchOver(summaries)(typed))
  }
})

test('every word must match', () => expect(found('ork cultist')).toEqual([]))

test.each(['', '  ', '(.*[\\'])('%j, having no words, lists everything', (query) => {
  expect(found(query)).toHaveLength(creatures.length)
})

test('the words of a query may lie in the name and in a weapon, and may repeat', () => {
  expect(found('angler spear')).toEqual(['Angler'])
  expect(found('ork ork')).toEqual(['Ork Boy', 'Boss of an Ork Boy Mob', 'Dock Worker'])
})
