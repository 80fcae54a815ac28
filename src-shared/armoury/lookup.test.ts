import { expect, test } from 'vitest'
import { blankWeapon } from '../rules/wng/creature'
import type { Item } from './item'
import { itemLookup } from './lookup'

const gun = (id: string, name: string): Item => ({
  ...{ system: 'wng', kind: 'weapon', id, name },
  weapon: blankWeapon('weapon', name),
})
const find = itemLookup([
  gun('rivet_gun_st', 'Rivet Gun (Sump Tales)'),
  gun('rivet_gun', 'Rivet Gun'),
  gun('second', 'Rivet Gun'),
  gun('bomb', 'Tar Bombs (Sump Tales)'),
  {
    system: 'wng',
    kind: 'armour',
    id: 'bomb',
    name: 'Tar Armour',
    armour: 2,
    invulnerable: false,
    traits: [],
  },
])

test.each([
  ['rivet_gun_st', undefined, 'Rivet Gun (Sump Tales)'],
  ['RIVET-GUN', 'weapon', 'Rivet Gun'],
  ['Tar Bomb', undefined, 'Tar Bombs (Sump Tales)'],
  ['bomb', 'armour', 'Tar Armour'],
  ['tar armor', undefined, 'Tar Armour'],
  ['Rivet Gun', 'talent', undefined],
  ['Rivet', undefined, undefined],
] as const)('%s of the kind %s is %s', (asked, kind, name) =>
  expect(find('wng', asked, kind)?.name).toBe(name),
)

test('the earlier namesake counts, and the other game has none', () => {
  expect(find('wng', 'Rivet Gun')?.id).toBe('rivet_gun')
  expect(find('d100', 'Rivet Gun')).toBeUndefined()
})

test('a list’s item beats a creature’s, even one whose id is the name', () => {
  const carried = { ...gun('Rivet Gun', 'Rivet Gun'), carrier: 'Foreman' }
  const listed = gun('rivet_gun_st', 'Rivet Gun (Sump Tales)')
  expect(itemLookup([listed, carried])('wng', 'Rivet Gun')).toBe(listed)
  expect(itemLookup([carried])('wng', 'Rivet Gun')).toBe(carried)
})

test('of two lists that differ, the gun with three ranges is taken, and is marked as disputed', () => {
  const ranged = (id, range) => ({
    ...gun(id, 'Wick Gun'),
    weapon: { ...blankWeapon('weapon', 'Wick Gun'), range },
  })
  const [threats, players] = [ranged('threats', [0, 24, 24]), ranged('players', [6, 12, 18])]
  for (const items of [
    [threats, players],
    [players, threats],
  ])
    expect(itemLookup(items)('wng', 'Wick Gun')).toMatchObject({ id: 'players', isDisputed: true })
  expect(itemLookup([threats, players])('wng', 'threats')).toBe(threats)
  expect(itemLookup([players, { ...players, id: 'copy' }])('wng', 'Wick Gun')).toBe(players)
})
