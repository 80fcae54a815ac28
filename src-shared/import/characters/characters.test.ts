import { describe, expect, test } from 'vitest'
import { itemLookup } from '../../armoury/lookup'
import { blankWeapon as d100Weapon } from '../../rules/d100/creature'
import { blankWeapon } from '../../rules/wng/creature'
import { derivedFor, printedPool } from '../../rules/wng/values'
import { actor, imported, item } from '../testing/actors'
import { asBase64, forgeCharacter, quadraKevCharacter, SUMMARY } from '../testing/characters'
import { withActorExtras } from './foundry'
import { withItemsLookedUp } from './look-up'
import { notedCharacter } from './noted'
import { withOwnItemsLookedUp } from './own-items'

const wng = (kind, id, name, fields) => ({ system: 'wng', kind, id, name, ...fields })
const suit = (id, name, armour, traits) => wng('armour', id, name, { armour, invulnerable: false, traits })
const coat = { head: 0, body: 3, rightArm: 3, leftArm: 3, rightLeg: 0, leftLeg: 0 }
const ITEMS = [
  wng('weapon', 'wick_gun', 'Wick Gun', { weapon: { ...blankWeapon('x', 'Wick Gun'), damage: 9 } }),
  suit('tallow_suit', 'Tallow Power Armour', 4, ['Powered (2)', 'Bulk (1)']),
  suit('smock', 'Smock', 1, []),
  wng('talent', 'steady_wick', 'Steady Wick', { talent: { name: 'Steady Wick', text: 'Calm.', ruin: null } }),
  { system: 'd100', kind: 'weapon', id: 'a', name: 'Wick Gun', weapon: d100Weapon('x', 'Wick Gun') },
  { system: 'd100', kind: 'armour', id: 'b', name: 'Wax Coat', armour: coat, primitiveArmour: false },
]
const namesOf = (list) => list.map(({ name }) => name)

function equipped(content) {
  const pack = withOwnItemsLookedUp({ ...imported(content).pack, items: ITEMS })
  return {
    creature: pack.creatures[0],
    extras: pack.extras[0],
    notes: pack.problems.map(({ reason }) => reason),
  }
}

describe('the Forge', () => {
  const encoded = asBase64(forgeCharacter())

  test.for([
    ['base64', encoded, 1],
    ['wrapped and quoted base64', `"${encoded.replace(/.{60}/g, '$&\r\n')}"\n`, 1],
    ['two exports', `${encoded}\n\n${asBase64(forgeCharacter({ id: 'b', name: 'Pim' }))}`, 2],
    ['a backup', { characters: { list: ['a'], characters: { a: forgeCharacter() } } }, 1],
  ])('%s gives ratings, and traits by the formulas', ([, content, count]) => {
    const { creature, creatures, pack, notes } = imported(content)
    expect(creatures).toHaveLength(count)
    expect(creature).toMatchObject({
      name: 'Йорн Tallow',
      rank: 2,
      defence: 2,
      resilience: 5,
      wounds: 8,
      shock: 5,
    })
    expect(creature.keywords).toEqual(['Imperium', 'Wickmen'])
    expect(printedPool(creature, 'ballistic')).toBe(8)
    expect(derivedFor(creature, 'wounds', 5)).toBe(8)
    expect(pack.extras[0]).toMatchObject({ creature: 'kwxyz', tier: 2, xpEarned: 35 })
    expect(notes.join()).toContain('Wick Gun, Tallow Powered Armour, Tinderbox')
  })

  test('enhancements change attributes before traits, and one with a condition is flagged', () => {
    const enhancements = [
      { targetGroup: 'traits', targetValue: 'maxWounds', modifier: 1, rank: 1 },
      { targetGroup: 'attributes', targetValue: 'toughness', modifier: '1' },
      { targetGroup: 'traits', targetValue: 'defence', modifier: 2, condition: 'in the dark' },
      { targetGroup: 'abilities', name: 'Scar', effect: 'It itches.' },
    ]
    const { creature, pack, notes } = imported(forgeCharacter({ enhancements, maxWounds: { spend: 3 } }))
    expect(creature).toMatchObject({ wounds: 12, resilience: 6, defence: 2 })
    expect(namesOf(creature.abilities)).toEqual(['Scar', 'Steady Wick'])
    expect(pack.extras[0].wounds).toBe(3)
    expect(notes.join()).toContain('defence 2 in the dark')
  })

  test.for([
    [encoded.slice(0, 200), /cut short/],
    [forgeCharacter({ attributes: { strength: 2 } }), /no “Toughness”/],
    [forgeCharacter({ skills: { tech: 'lots' } }), /“tech” is "lots"/],
    [SUMMARY.replace(/TRAITS[^]*/, ''), /no “defence”/],
    [SUMMARY.replace(/Human.*/, ''), /no “Species . Archetype . Tier/],
  ])('what is broken is refused: %#', ([content, cause]) => {
    expect(imported(content)).toMatchObject({ creatures: [], errors: [expect.stringMatching(cause)] })
  })
})

describe('QuadraKev', () => {
  test('a file names its ids, and has what is left of its Wounds', () => {
    const background = { origin: { bonusType: 'maxShock' } }
    const wargear = [{ id: 'wick_gun', upgrades: ['long_wick'] }]
    const { creature, pack, notes } = imported(
      quadraKevCharacter({
        ascensions: [{ targetTier: 3 }],
        background,
        wargear,
        currentWounds: 6,
        corruption: 2,
      }),
    )
    expect(creature).toMatchObject({ wounds: 10, shock: 7 })
    expect(pack.extras[0]).toMatchObject({ wounds: 4, shock: 0, corruption: 2, tier: 3 })
    expect(notes.join()).toMatch(/Wick Gun: Long Wick.*wick_gun.*steady_wick/)
  })

  test('a summary has final traits, ratings and powers, and two are two', () => {
    const { creature, names } = imported(
      SUMMARY +
        SUMMARY.replace('Edda', 'Una').replace('Rank 3', 'Rank 3 (veteran)').replaceAll('\n', '\r\n\r\n'),
    )
    expect(names).toEqual(['Edda Snuff', 'Una Snuff'])
    expect(creature).toMatchObject({ rank: 3, resilience: 10, armour: 5, wounds: 9, conviction: 4 })
    expect(printedPool(creature, 'ballistic')).toBe(8)
    expect(creature.weapons).toMatchObject([{ name: 'Smite', kind: 'power' }])
  })
})

describe('items that are only named', () => {
  test.for([
    ['by id', quadraKevCharacter(), 9, 5, []],
    ['by name', forgeCharacter(), 9, 5, ['Tinderbox']],
    ['in a summary, whose traits hold them', SUMMARY, 10, 6, []],
  ])('are found %s', ([, content, resilience, speed, missing]) => {
    const { creature, extras, notes } = equipped(content)
    expect(creature).toMatchObject({
      armour: 4,
      speed,
      attributes: { strength: 4 },
      abilities: [{ text: 'Calm.' }],
    })
    expect(derivedFor(creature, 'resilience', 2)).toBe(resilience)
    expect(creature.weapons.at(-1)).toMatchObject({ name: 'Wick Gun', damage: 9 })
    expect(namesOf(extras.named)).toEqual(missing)
    expect(notes.find(({ key }) => key === 'character.only-named')?.params.what ?? []).toEqual(missing)
  })

  test('the best suit is worn, and a talent keeps its choice', () => {
    const talents = [{ id: 'steady_wick', choice: 'Orks' }]
    const { creature, notes } = equipped(quadraKevCharacter({ talents, wargear: ['tallow_suit', 'smock'] }))
    expect(creature).toMatchObject({ armour: 4, abilities: [{ name: 'Steady Wick (Orks)', text: 'Calm.' }] })
    expect(notes).toContainEqual({ key: 'character.not-worn', params: { what: ['Smock'] } })
  })
})

describe('a Foundry character', () => {
  const fate = { value: 1, max: 3 }
  const [taken, left] = [5, 7].map((value) => ({ value, max: 12 }))
  const heresy = (weaponSkill) => ({ characteristics: { weaponSkill }, fate, insanity: 4 })

  test.for([
    ['dark-heresy', 'acolyte', { ...heresy({}), wounds: taken, experience: { value: 900 } }],
    ['its fork', 'acolyte', { ...heresy({ modifier: 0 }), wounds: left, experience: { total: 900 } }],
    ['dh2e', 'acolyte', { fate, wounds: left, insanity: '4', xp: { total: 900 } }],
    ['dbc', 'character', { fate, wounds: left, insanity: { value: 4 }, experience: { total: 900 } }],
    [
      'fortyk',
      'dwpc',
      {
        secChar: { fate, wounds: left, insanity: { value: 4 } },
        experience: { starting: 500, earned: 400, value: 50 },
      },
    ],
  ])('of %s has its extras', ([, type, system]) => {
    const { extras } = withActorExtras({ system: 'd100', wounds: 12, fate: 3 }, { type, system, items: [] })
    expect(extras).toMatchObject({ wounds: 5, fateSpent: 2, insanity: 4, xpEarned: 900 })
  })

  test('an agent counts Wounds and Shock taken', () => {
    const system = { combat: { wounds: taken, shock: { value: 2 } }, corruption: { current: 3 } }
    const { extras } = withActorExtras({ system: 'wng', wounds: 12 }, { type: 'agent', system, items: [] })
    expect(extras).toMatchObject({ wounds: 5, shock: 2, corruption: 3 })
  })

  test('of Deathwatch is a Marine with gear, a foe has no extras, and a pack keeps them', () => {
    const items = [item('gear', 'Lamp', { quantity: 2 }), item('talent', 'Grit')]
    const { pack } = imported([
      actor(),
      actor({ name: 'Oskel', type: 'character', items, xp: { spent: 700 } }),
    ])
    expect(pack.extras).toMatchObject([
      { creature: 'oskel', wounds: 5, xpSpent: 700, marine: true, gear: ['Lamp ×2'] },
    ])
    expect(imported(pack).pack.extras).toEqual(pack.extras)
  })
})

describe('a sheet or a text', () => {
  function read(content, items = ITEMS) {
    const { creature, pack } = imported(content)
    const notes = pack.problems.flatMap(({ creature, reason }) => (creature ? reason : []))
    return withItemsLookedUp(notedCharacter(creature, notes), itemLookup(items))
  }

  test.for([
    `Name,WS,BS,S,T,Ag,Int,Per,WP,Fel,Wounds,Current Wounds,Fate,XP,Insanity,Weapons,Armour,Gear
Ilse,31,32,33,34,35,36,37,38,39,12,7,1/3,"1,200",4,Wick Gun,Wax Coat,"rope, lamp (dim)"`,
    `Ilse\nWS BS S T Ag Int Per WP Fel\n31 32 33 34 35 36 37 38 39\nWounds: 7/12\nFate: 1/3\nОпыт: 1200\nInsanity: 4
Talents: Quick Draw\nWeapons: Wick Gun\nArmour: Wax Coat\nGear: rope, lamp (dim)`,
  ])('of a d100 game gives its extras and named gear: %#', (content) => {
    const { creature, extras, notes } = read(content)
    expect(creature).toMatchObject({ wounds: 12, fate: 3, armour: coat, weapons: [{ damage: '1d10' }] })
    expect(extras).toMatchObject({ wounds: 5, fateSpent: 2, xpEarned: 1200, insanity: 4 })
    expect(notes).toEqual([{ key: 'character.only-named', params: { what: ['rope', 'lamp (dim)'] } }])
  })

  test.for(['Ключевые слова: ПСАЙКЕР', 'Навыки: Психическое мастерство 10'])(
    'a listed power is played from its name, and has no twin: %s',
    (line) => {
      const { creature, notes } = read(
        `Ирина\nСтупень 3\nСил Вын Лов Иниц СВ Инт Общ\n2 3 3 4 6 4 3\nЗащита 3\n${line}\nПсихосилы: Сокрушение, Smite, Солёный взгляд`,
      )
      expect(namesOf(creature.weapons)).toEqual(['Сокрушение', 'Солёный взгляд'])
      expect(namesOf(creature.abilities)).toEqual(['Солёный взгляд'])
      expect(notes.find(({ key }) => key === 'character.only-named').params.what).toEqual(['Солёный взгляд'])
    },
  )

  const ILSE = 'Ilse\nWS BS S T Ag Int Per WP Fel\n31 32 43 34 35 36 37 38 39\nWounds: 12\n'

  test.for(['Gear: rope\nXP: 900', 'Weapons: Wick Gun\nxp: 900', 'Talents: Quick Draw\nопыт: 900'])(
    'XP does not continue the list above it: %j',
    (lines) => expect(read(ILSE + lines).extras.xpEarned).toBe(900),
  )

  test('names a weapon for which the lists have two profiles', () => {
    const others = ITEMS.filter(({ weapon }) => weapon).map((item) => ({
      ...item,
      weapon: { ...item.weapon, damage: '9' },
    }))
    expect(read(`${ILSE}Weapons: Wick Gun`, [...ITEMS, ...others]).notes).toContainEqual({
      key: 'armoury.disputed',
      params: { what: ['Wick Gun'] },
    })
  })

  test('names the creature that a weapon is copied from', () => {
    const carried = ITEMS.map((item) => ({ ...item, carrier: 'Chandler' }))
    expect(read(`${ILSE}Weapons: Wick Gun`, carried).notes).toContainEqual({
      key: 'character.from-creature',
      params: { name: 'Wick Gun', carrier: 'Chandler' },
    })
  })

  test.for([
    ['Cleaver (1d10+3 R)', true, 'added'],
    ['Cleaver (1d10 R)', true, 'added'],
    ['Cleaver (1d10+4 R)', false, 'assumed'],
    ['Fists (1d5-3 I)', true, 'added'],
    ['Fists (1d5+1 I)', false, 'assumed'],
    ['Wick Pistol (30m; S/-/-; 1d10 E)', false],
  ])('with a Strength Bonus of 4 and %s adds Strength: %s', ([weapon, isAdded, note]) => {
    const { creature, notes } = read(`${ILSE}Weapons: ${weapon}`)
    expect(creature.weapons[0].addsStrength).toBe(isAdded)
    expect(notes.map(({ key }) => key)).toEqual(note ? [`import.strength-${note}`] : [])
  })

  test('does not ask for the rules of a Psy Rating, or of a power that Muster knows', () => {
    const { extras } = read(`${ILSE}Talents: Psy Rating 3\nPsychic Powers: Smite, Wax Ward`)
    expect(namesOf(extras.named)).toEqual(['Wax Ward'])
  })

  test.for([
    `Name,S,T,A,I,Wil,Int,Fel,Wounds,XP,Weapons,Armour,Talents
Ilse,3,3,3,3,3,3,3,5/7,20,"Wick Gun, Hook",Tallow Power Armour,Steady Wick`,
    `Ilse\nS 3 T 3 A 3 I 3 Wil 3 Int 3 Fel 3\nDefence: 2\nWounds: 5/7\nShock: 5\nXP: 20
Wargear: Wick Gun, Hook, Tallow Power Armour\nTalents: Steady Wick`,
  ])('of Wrath & Glory does too: %#', (content) => {
    const { creature, extras } = read(content)
    expect(creature).toMatchObject({
      wounds: 7,
      resilience: 8,
      weapons: [{ damage: 9 }],
      abilities: [{ text: 'Calm.' }],
    })
    expect(extras).toMatchObject({ wounds: 2, xpEarned: 20, named: [{ name: 'Hook' }] })
  })
})
