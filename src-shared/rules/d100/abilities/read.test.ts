import { describe, expect, test } from 'vitest'
import { translate } from '../../../locales/translate'
import { compiledFor } from '../../abilities/compile'
import { blankCreature } from '../creature'
import { DEFAULT_OPTIONS } from '../options'
import { psyRatingOf } from './names/features'
import { VOCABULARY } from './vocabulary'

const eel = (fields) => ({ ...blankCreature('eel', 'Silt Eel'), ...fields })
const abilities = (fields) => compiledFor(eel(fields), DEFAULT_OPTIONS, VOCABULARY).abilities
const listing = (...traits) => abilities({ traits: traits.map((name) => (name.length ? { name } : name)) })
const named = (all, language = 'en') => all.map(({ name }) => translate(language, name))

describe('talent.rating', () => {
  test.each([
    ['Brutal Charge / Брутальный Натиск (6)', { id: 'brutal-charge', rating: 6 }],
    ['Machine 1', { id: 'machine', rating: 1 }],
    ['Machine(4)', { id: 'machine', rating: 4 }],
    ['Flyer (12) / Летун (12)', { id: 'flyer', rating: 12 }],
    ['Летун (8) / Wings of the Sump', { id: 'flyer', rating: 8 }],
    ['Daemonic (+5)', { id: 'daemonic', rating: 5 }],
    ['Daemonic (TB 8)', { id: 'daemonic', rating: 5 }],
    ['Unnatural Senses (30m)', { id: 'unnatural-senses', rating: 30 }],
    ['Toxic (1d5)', { id: 'toxic', rating: '1d5' }],
    ['Токсичная (2к10)', { id: 'toxic', rating: '2d10' }],
    ['Fear 3 (Horrifying)', { id: 'fear', rating: 3, subject: undefined }],
    ['Fear (Frightening)', { id: 'fear', rating: 2 }],
    ['Multiple Arms (+2)', { id: 'multiple-arms', rating: 4 }],
    ['Hatred (Orks)', { id: 'hatred', subject: 'Orks' }],
    ['Resistance (Cold and Heat; Fear)', { id: 'resistance', subject: 'Cold, Heat, Fear' }],
    ['Resistance: Poisons', { id: 'resistance', subject: 'Poisons' }],
    ['Deadly Natural Weapons (2, claws)', { id: 'deadly-natural-weapons', rating: 2, subject: 'claws' }],
    ['Two Weapon Wielder (Melee)', { id: 'wielder-melee' }],
    ['Two-Weapon Wielder (Melee, Ballistic)', { id: 'wielder' }],
    ['Два оружия (стрелковое)', { id: 'wielder-ranged' }],
    ['Two-Weapon Wielder (Hooks)', { status: 'shown' }],
    ['ЧЕРНЫЙ ПАНЦИРЬ', { id: 'black-carapace' }],
    ['Favored by the Warp†', { id: 'favoured-by-the-warp' }],
    ['Неостановимый Натиск', { id: 'devastating-assault' }],
    ['Отринь Ведьмовство', { id: 'deny-the-witch' }],
    ['Яростный Натиск', { id: 'thunder-charge' }],
    ['Heavy Weapon Training (Bolt)', { id: 'weapon-training' }],
    ['Владение тяжёлым оружием', { id: 'weapon-training' }],
    ['Regeneration (fast)', { id: undefined, status: 'shown' }],
    ['constructor', { id: undefined, status: 'shown' }],
  ])('%s', (name, read) => expect(listing(name)).toMatchObject([read]))

  test('a stored name beats a stored id, and an id alone still binds', () => {
    const read = listing({ id: 'auto-stabilised', name: 'Bulging Biceps' }, { id: 'daemonic', rating: 2 })
    expect(read).toMatchObject([{ page: 'talent.bulging-biceps' }, { page: 'trait.daemonic', rating: 2 }])
    expect(named(read)).toEqual(['Bulging Biceps', 'Daemonic (2)'])
  })

  test('a typed name is kept; only Muster’s own English name is translated', () => {
    const read = listing('Daemonic (2)', 'Darksight', 'чуткая интуиция')
    expect(named(read, 'ru')).toEqual(['Демонический (2)', 'Darksight', 'чуткая интуиция'])
    expect(named(read)).toEqual(['Daemonic (2)', 'Darksight', 'чуткая интуиция'])
  })

  test('a horde’s mark limits the rules to a horde', () => {
    const [{ rules }] = listing('True Grit (Horde)')
    expect(rules.map((rule) => rule.if[0])).toEqual(['group'])
  })
})

describe('talent.printed', () => {
  test('of one talent listed twice, the higher counts', () => {
    expect(listing('Daemonic (2)', 'Демонический (4)')).toMatchObject([{ rating: 4 }])
  })

  test.each([
    ['Size (Hulking)', { size: 1 }],
    ['Size (5)', { size: 1 }],
    ['Hulking', { size: 1 }],
    ['Unnatural S (4)', { unnatural: { s: { plus: 4 } } }],
    ['Сверхъест. Ловкость (4)', { unnatural: { ag: { plus: 4 } } }],
    ['Natural Armour (2)', { armour: { body: 2 } }],
  ])('%s is in the profile only if the numbers hold it', (name, numbers) => {
    expect(abilities({ ...numbers, traits: [{ name }] })).toMatchObject([{ status: 'profile' }])
    expect(listing(name)).toMatchObject([{ status: 'shown' }])
  })

  test('Natural Armour is not held by less armour than it gives', () => {
    const traits = [{ name: 'Natural Armour (4)' }]
    expect(abilities({ armour: { body: 3 }, traits })).toMatchObject([{ status: 'shown' }])
  })

  test.each([
    ['Quadruped', 5, 'profile'],
    ['Unnatural Speed', 5, 'profile'],
    ['Crawler', -1, 'played'],
  ])('%s is prompted if movement holds nothing but size', (name, stride, status) => {
    const moving = (fields) => abilities({ size: 1, traits: [{ name }], ...fields })
    expect(moving({ stride })).toMatchObject([{ status }])
    expect(moving({ stride: 1 })).toMatchObject([{ status: 'prompted' }])
  })
})

test.each([
  ['Peer (Nobles)', 'inert'],
  ['Обостренные Чувства (Обоняние)', 'inert'],
  ['Overwhelming (Horde)', 'played'],
  [{ name: 'Peer', rules: [{ on: 'turn-start', do: [{ op: 'prompt' }] }] }, 'prompted'],
])('%j is %s', (name, status) => expect(listing(name)).toMatchObject([{ status }]))

test('the stat block’s text stays beside Muster’s rules', () => {
  expect(listing({ name: 'True Grit', text: 'Our way.' })).toMatchObject([
    { status: 'played', text: 'Our way.' },
  ])
})

describe('notes', () => {
  const noted = (notes, fields) => named(abilities({ notes, ...fields }))

  test('a list of traits is read like the creature’s own, and nothing counts twice', () => {
    const notes = 'It squirms. Traits: Daemonic (3), Psyker (PR 4), Slimy. Talents: None. Skills: Dodge.'
    expect(noted(notes)).toEqual(['Daemonic (3)', 'Psyker (PR 4)', 'Slimy'])
    expect(psyRatingOf(eel({ notes }))).toBe(4)
    expect(noted(notes, { traits: [{ id: 'daemonic', rating: 1 }, { name: 'slimy' }] })).toEqual([
      'Daemonic (1)',
      'slimy',
      'Psyker (PR 4)',
    ])
  })

  test.each([
    ['It squirms. Acid Blood: Whoever cuts it takes 1d5. Tactics: It attacks first.', ['Acid Blood']],
    ['Кислотная кровь: ранивший получает 1к5 урона.\nТактика: атакует первым.', ['Кислотная кровь']],
    ['Special Rules\nSlick – Nobody can hold it.\nDeep Lungs. It never surfaces.', ['Slick', 'Deep Lungs']],
    ['Special Rules: Slick, Deep Lungs', ['Slick', 'Deep Lungs']],
    ['Черты: Скользкий,\nЖабры.', ['Скользкий', 'Жабры']],
    ['Talents:\u00a0Slick.\u00a0Acid\u00a0Blood:\u00a0It deals 1d5.', ['Slick', 'Acid Blood']],
    ['Old Name: Fishers call it the rope.', []],
    ['It lives for one thing only: to attack.', []],
    ['Consumables: Two stimms, a Half Action each.\nРеквизиция: +1 к редкости.', []],
    ['Gear: A hook that deals 1d5.\nSource: Sump Lore, p. 3', []],
    ['Variants: Some may have these Traits: Daemonic (3).', ['Variants']],
  ])('%j has %j', (notes, names) => expect(noted(notes)).toEqual(names))

  test('a special rule keeps its text, across the lines of a PDF', () => {
    expect(abilities({ notes: 'Acid Blood: Whoever cuts it\ntakes 1d5.\nIt is grey.' })).toMatchObject([
      { status: 'shown', text: 'Whoever cuts it takes 1d5.' },
    ])
  })

  test('a special rule lends its text to its namesake in the list', () => {
    const read = abilities({ notes: 'True Grit: It will not lie down.', talents: [{ name: 'True Grit' }] })
    expect(read).toMatchObject([{ status: 'played', text: 'It will not lie down.' }])
  })

  test.each([
    [
      'Daemonic Presence: Foes within 15 metres take -10 on Willpower tests.',
      { status: 'played', rating: 15 },
    ],
    ['Daemonic Presence: Foes within 5 m are at –30.', { status: 'prompted', rating: 5, subject: '30' }],
    ['Paranoia: It adds 2 to its initiative.', { status: 'prompted' }],
    ['Paranoia: It adds 5 to its initiative.', { status: 'shown' }],
  ])('a special rule is played as its namesake only if their figures agree: %s', (notes, read) => {
    expect(abilities({ notes })).toMatchObject([read])
  })
})

test.each([
  ['When a Silt Eel is slain, its brood scatters.', ['slain']],
  ['If it dies, the drain backs up.', ['slain']],
  ['When a target is killed, it feeds.', []],
])('%s comes up at %j, as a trait or in the notes', (text, moments) => {
  for (const fields of [
    { traits: [{ name: 'Last Gasp', text }] },
    { notes: `Last Gasp: ${text} It must pass a Toughness Test.` },
  ])
    expect(abilities(fields).flatMap(({ rules }) => rules.map(({ on }) => on))).toEqual(moments)
})
