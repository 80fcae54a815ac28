import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { packSchema } from '../bestiary/pack'
import { actor, gun, imported, item, modifier, trait } from './testing/actors'
import { asBase64, forgeCharacter, quadraKevCharacter, SUMMARY } from './testing/characters'
import * as fortyk from './testing/fortyk'
import { doomThreat, threatActor } from './testing/threats'
import { D100_TEXT, D100_VEHICLES, listedVehicle, WNG_TEXT, wngVehicleActor } from './testing/vehicles'

const actors = JSON.parse(readFileSync(new URL('../../e2e/fixtures/sump-road.json', import.meta.url), 'utf8'))
actors.push(
  actor({ psyRating: { base: 2 }, items: [item('psychic-power', 'Undertow', { damageFormula: '1d10*PR' })] }),
)

const ODD = [
  undefined,
  null,
  true,
  -1,
  0,
  0.5,
  1e21,
  '',
  '-',
  'x999',
  '9999d9',
  'constructor',
  [],
  [null],
  [[]],
  {},
  { toString: 1 },
]

/** The GM gets valid creatures or a reason, and never a crash. */
function survives(content) {
  const { pack, errors } = imported(content)
  expect(packSchema.safeParse(pack).error).toBeUndefined()
  expect(pack.creatures.length + (pack.items?.length ?? 0) + errors.length).toBeGreaterThan(0)
}

const check = (arbitrary, spoil, numRuns = 300) =>
  fc.assert(
    fc.property(arbitrary, (value) => survives(spoil(value))),
    { seed: 40_000, numRuns },
  )
const place = (length) => fc.noBias(fc.nat(length - 1))

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return []
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
}

function checkOddValues(sample, howMany, numRuns) {
  const spoil = (changes) => {
    const copy = structuredClone(sample)
    const places = placesIn(copy)
    for (const [index, value] of changes) places[index][0][places[index][1]] = structuredClone(value)
    return JSON.stringify(copy)
  }
  const change = fc.tuple(place(placesIn(sample).length), fc.constantFrom(...ODD))
  check(fc.array(change, howMany), spoil, numRuns)
}

describe.each([
  ['actors', actors],
  ['a pack', imported(actors).pack],
])('%s', (_what, sample) => {
  const bytes = Buffer.from(JSON.stringify(sample))

  test('cut off anywhere', () => check(place(bytes.length), (end) => bytes.subarray(0, end)))

  test('with garbled bytes', () =>
    check(fc.array(fc.tuple(place(bytes.length), place(256)), { maxLength: 3 }), (changes) => {
      const copy = Buffer.from(bytes)
      for (const [index, byte] of changes) copy[index] = byte
      return copy
    }))

  test('with values of other types', () => checkOddValues(sample, { minLength: 8, maxLength: 16 }))
})

const { blade, effect, feature, npc, power, suit } = fortyk
const items = [
  blade({}, { crushing: true }),
  power('Psychic Blast', 'prd10', {}, { blast: 'pr' }),
  feature('Fear', 'fear', 2),
]
const hide = { name: 'Hide', system: { changes: [{ key: 'system.combat.speed', type: 'add', value: 1 }] } }

test.each([
  [
    'fortyk',
    npc({ items: [...items, fortyk.gun(), suit('Rig', 2)], effects: [effect('system.psykana.pr.value', 2)] }),
  ],
  ['an agent', threatActor({ type: 'agent', effects: [hide] })],
  ['Doctors of Doom', doomThreat()],
])('%s, with values of other types', (_what, sample) =>
  checkOddValues(sample, { minLength: 2, maxLength: 6 }, 100),
)

test('items, with values of other types', () => {
  const range = { short: 1, medium: 2, long: 3 }
  const sample = [
    {
      id: 'a',
      name: 'Gun',
      type: 'ranged',
      damage: { base: 7 },
      ed: 1,
      ap: 0,
      range,
      salvo: 1,
      traits: ['Brutal'],
    },
    { name: 'Coat', ar: 2, traits: ['Bulk (1)'], page: 3 },
    { name: 'Gills', effect: 'Swims.', cost: 10, prerequisites: { keywords: ['Eel'] } },
    { name: 'Smite', effect: 'Hurts.', dn: 4, range: '9m' },
    item('armour', 'Rig', { rating: 2, traits: [{ name: 'powered', rating: 1 }] }),
    gun(),
    ...items,
  ]
  checkOddValues(sample, { minLength: 4, maxLength: 12 }, 60)
})

test('characters, with values of other types', () => {
  const enhancements = [{ targetGroup: 'attributes', targetValue: 'strength', modifier: 1 }]
  const sample = [
    forgeCharacter({ enhancements }),
    quadraKevCharacter(),
    actor({ type: 'character', xp: { spent: 1 } }),
  ]
  checkOddValues(sample, { minLength: 4, maxLength: 10 }, 40)
})

test('vehicles, with values of other types', () => {
  const sample = [...Object.values(D100_VEHICLES), wngVehicleActor(), listedVehicle()]
  checkOddValues(sample, { minLength: 10, maxLength: 30 }, 80)
})

test.each([SUMMARY, asBase64(forgeCharacter()), D100_TEXT, WNG_TEXT])(
  'a character’s or a vehicle’s text, with a part cut out: %#',
  (text) =>
    check(fc.tuple(place(text.length), place(40)), ([at, n]) => text.slice(0, at) + text.slice(at + n), 40),
)

test.each([' ', '1', '(', 'a ', '+', '<div>', '@a['])(
  'a very long run of %j in every field is no hang',
  (piece) => {
    const long = `Size${piece.repeat(200_000 / piece.length)}!`
    const weapon = gun({ dmg: long, range: long, rof: long, reload: long, attachedQualities: [long] })
    survives(
      actor({ name: long, description: long, items: [weapon, trait(long, modifier(long, long, long))] }),
    )
    survives({ ...D100_VEHICLES.list, crew: long, carryingCapacity: long, size: long, weapons: long })
    survives(D100_TEXT.replace(/^(?:Armour|Crew|Weapons).*/gm, (line) => line + long))
  },
)
