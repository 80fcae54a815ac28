import { describe, expect, it } from 'vitest'
import { Duel, FAMILIES, RIFLE, STANDARD, SWORD } from '../testing/duel'
import { roundsLeft } from '../attack/weapon-state'

const JAMMED = 'kael: Rifle jammed'

/** In either family, a standard attack needs 50. */
function armed(family, quality, { weapon = RIFLE, ...rest } = {}) {
  const skill = 50 - STANDARD[family]
  const kael = { ws: skill, bs: skill }
  return new Duel({ ...weapon, qualities: [quality].flat() }, { family, kael, ammunition: 'all', ...rest })
}

/** The highest roll with so many degrees of success. */
const rollFor = (family, degrees, need = 50) => need - 10 * (degrees - (family === 'second' ? 1 : 0))

function rounds(duel) {
  const kael = duel.fighter('kael')
  return roundsLeft(kael, kael.creature.weapons[0])
}

describe('d100.qualities', () => {
  describe.each(FAMILIES)('alike in the %s family', (family) => {
    const duel = (quality, rest) => armed(family, quality, rest)

    it('shows an unknown quality with each attack', () => {
      expect(duel('Gnawing (2)').strike().outcomes).toContain('Apply by hand: Gnawing (2)')
    })

    it('Tearing rolls one more die, and drops the lowest', () => {
      const weapon = { damage: '2d10' }
      expect(duel('Tearing', { weapon }).dealt({ damage: [6, 2, 9] })).toBe(15 - 3)
    })

    it('Proven (4) makes each die at least 4', () => {
      expect(duel('Proven (4)', { weapon: { damage: '2d10' } }).dealt({ damage: [1, 7] })).toBe(11 - 3)
    })

    it('Accurate is +10 with Aim', () => {
      expect([duel('Accurate').needs(), duel('Accurate').needs({ aim: 'half' })]).toEqual([[50], [70]])
    })

    it.each([
      [1, 0],
      [2, 1],
      [4, 2],
      [6, 2],
    ])('Accurate, aimed, with %i DoS adds %id10', (degrees, dice) => {
      const card = duel('Accurate').hit({ aim: 'half', test: rollFor(family, degrees, 70) })
      expect(card.asked('qualities').flatMap((roll) => roll.dice)).toHaveLength(dice)
    })

    it.each([
      ['unaimed', RIFLE, {}],
      ['in a burst', RIFLE, { aim: 'full', mode: 'semi' }],
      ['on a pistol', { class: 'pistol' }, { aim: 'full' }],
    ])('Accurate adds no dice %s', (_when, weapon, given) => {
      const card = duel('Accurate', { weapon }).hit({ ...given, test: 1 })
      expect(card.asked('qualities')).toEqual([])
    })

    it('Storm doubles hits and ammunition', () => {
      const storm = duel('Storm', { weapon: { ...RIFLE, clip: 30 } })
      expect(storm.hit({ mode: 'semi', other: 10, test: 1 }).hits).toHaveLength(6)
      expect(rounds(storm)).toBe(24)
    })

    it.each([
      [1, 1],
      [2, 2],
    ])('Twin-linked is +20 for double ammunition, and %i DoS score %i', (degrees, hits) => {
      const twin = duel('Twin-linked', { weapon: { ...RIFLE, clip: 30 } })
      const card = twin.hit({ test: rollFor(family, degrees, 70) })
      expect([card.needs, card.hits.length, rounds(twin)]).toEqual([[70], hits, 28])
    })

    it('Blast hits all whom the GM puts within it', () => {
      const blast = duel('Blast (3)', { others: { grot: {}, nob: {} } })
      blast.hit({ others: ['grot-1'], damage: 8 })
      expect(['ork', 'grot', 'nob'].map((who) => blast.gauge(who))).toEqual([195, 5, 10])
    })

    it.each([
      [75, [], true],
      [76, [], false],
      [undefined, ['Power Field'], false],
    ])('a Power Field Parry rolling %s against a blade with %j destroys it: %s', (chance, blade, broken) => {
      const ork = { weapons: [{ ...SWORD, qualities: ['Power Field'] }] }
      const given = { how: 'parry', 'evade/test': 5, ...(chance && { chance }) }
      const card = duel(blade, { weapon: SWORD, ork }).hit(given)
      expect(card.outcomes.includes('kael: Sword destroyed')).toBe(broken)
      expect(card.asked('chance')).toHaveLength(chance ? 1 : 0)
    })

    it('Devastating (2) takes 2 more Magnitude from a horde that is hit, once an attack', () => {
      const dealt = (given) => duel('Devastating (2)', { ork: { magnitude: 30 } }).dealt(given)
      expect(dealt({ mode: 'semi', test: 1, damage: 8 })).toBe(3 + 2)
      expect(dealt({ damage: 1 })).toBe(2)
      expect(duel('Devastating (2)').dealt({ damage: 8 })).toBe(5)
    })

    it('Unreliable jams on 91', () => {
      expect(duel('Unreliable').strike({ test: 90 }).outcomes).not.toContain(JAMMED)
      expect(duel('Unreliable').strike({ test: 91 }).outcomes).toContain(JAMMED)
    })

    it('Overheats on 91 is dropped, or burns the arm at Pen 0', () => {
      const weapon = { ...RIFLE, damage: '1d10+6', penetration: '6', qualities: ['Overheats'] }
      const plasma = () => new Duel(weapon, { family, kael: { armour: { rightArm: 4 } } })
      expect(plasma().strike({ test: 90 }).asked('drop')).toEqual([])
      expect(plasma().strike({ test: 91 }).outcomes).toContain('kael: Rifle dropped')
      const held = plasma()
      held.strike({ test: 91, drop: false, damage: 5 })
      expect(held.gauge('kael')).toBe(200 - (11 - 4 - 3))
    })

    it.each([
      ['Balanced', 0, 10],
      ['Defensive', -10, 15],
      ['Unbalanced', 0, -10],
    ])('%s is %i to hit and %i to Parry', (quality, toHit, parry) => {
      const ork = { weapons: [{ ...SWORD, qualities: [quality] }] }
      expect(duel(quality, { weapon: SWORD, ork }).hit({ how: 'parry' }).needs).toEqual([
        50 + toHit,
        30 + parry,
      ])
    })

    it('Unwieldy parries only if the GM insists', () => {
      const ork = { ws: 60, weapons: [{ ...SWORD, qualities: ['Unwieldy'] }] }
      const struck = (given) => duel([], { weapon: SWORD, ork }).strike({ test: 35, ...given })
      expect(struck().asked('how')[0].control.value).toBe('dodge')
      expect(struck({ how: 'parry' }).warnings).toEqual(['ork cannot do this: Unwieldy'])
    })

    it.each([
      [30, 200],
      [31, 195],
    ])('Spray has no BS test: Agility 30 rolling %i is left with %i of 200', (roll, wounds) => {
      const spray = duel('Spray')
      expect(spray.strike({ 'avoid/test': roll, ...(roll > 30 && { damage: 8 }) }).needs).toEqual([30])
      expect(spray.gauge('ork')).toBe(wounds)
    })

    it.each([
      [30, []],
      [31, ['On fire']],
    ])('Flame, on a hit, has Agility 30 rolling %i left %j', (roll, tags) => {
      const flamer = duel('Flame')
      flamer.hit({ 'ignite/test': roll })
      expect(flamer.tags('ork')).toEqual(tags)
    })

    it.each(['Toxic (1)', 'Shocking'])('%s does nothing without damage', (quality) => {
      expect(duel(quality).hit({ damage: 3 }).needs).toEqual([50])
    })
  })

  it.each([
    ['first', 'Primitive', { armour: 2 }, 9 - 4 - 3],
    ['first', 'Primitive', { armour: 2, primitiveArmour: true }, 9 - 2 - 3],
    ['second', 'Primitive (6)', { armour: 2 }, 6 - 2 - 3],
    ['first', 'Felling (1)', { t: 20, unnatural: { t: { times: 3 } } }, 9 - 4],
    ['first', 'Felling (4)', { t: 20, unnatural: { t: { times: 3 } } }, 9 - 2],
    ['second', 'Felling (3)', { t: 20, unnatural: { t: { plus: 4 } } }, 9 - 3],
    ['second', 'Felling (6)', { t: 20, unnatural: { t: { plus: 4 } } }, 9 - 2],
  ])('%s family: a 9 with %s against %j deals %i', (family, quality, ork, dealt) => {
    expect(armed(family, quality, { ork }).dealt({ damage: 9 })).toBe(dealt)
  })

  it.each([
    ['first', 2],
    ['second', 3],
  ])('%s family: Razor Sharp doubles Pen from %i DoS', (family, from) => {
    const rest = { weapon: { penetration: '2' }, ork: { armour: 5 } }
    const dealt = (n) => armed(family, 'Razor Sharp', rest).dealt({ test: rollFor(family, n), damage: 9 })
    expect([dealt(from - 1), dealt(from)]).toEqual([3, 5])
  })

  it.each([
    ['first', 2, 80, [4, 4, 4]],
    ['first', 10, 60, [4]],
    ['first', 200, 50, [4]],
    ['first', 201, 40, [2]],
    ['second', 2, 90, [7]],
    ['second', 10, 70, [4]],
    ['second', 50, 50, [1]],
  ])('%s family: Scatter at %i m needs %i, and 9s deal %j past armour 2', (family, distance, need, dealt) => {
    const card = armed(family, 'Scatter', { ork: { armour: 2 } }).hit({ distance, test: 35, damage: 9 })
    expect(card.needs).toEqual([need])
    expect(card.sums.slice(-card.hits.length)).toEqual(dealt)
  })

  it.each([
    ['first', 'Agility', [30]],
    ['second', 'BS', [50]],
  ])('%s family: Flame hits by a test of %s', (family, _what, needs) => {
    expect(armed(family, 'Flame').strike({ test: family === 'first' ? 30 : 51 }).needs).toEqual(needs)
  })

  it.each([
    ['first', 'Toxic', 25],
    ['second', 'Toxic (3)', 15],
  ])('%s family: 4 damage with %s has Toughness 45 test at %i or take 1d10', (family, quality, need) => {
    const dealt = (given) =>
      armed(family, quality, { ork: { t: 45, armour: 1 } }).dealt({ damage: 9, ...given })
    expect(dealt({ 'toxic/test': need })).toBe(4)
    expect(dealt({ 'toxic/test': need + 1, 'toxic/damage': 2 })).toBe(4 + 2)
  })

  it.each([
    ['first', 50, 2],
    ['second', 30, 5],
  ])(
    '%s family: 4 Shocking damage past armour 2 tests at %i, and a 75 Stuns for %i',
    (family, need, turns) => {
      const duel = armed(family, 'Shocking', { ork: { armour: 2 } })
      expect(duel.hit({ damage: 9, 'shocking/test': 75 }).needs).toEqual([50, need])
      expect(duel.tags('ork')).toEqual([`Stunned · ${turns} rounds`])
    },
  )

  it.each([
    ['first', { test: 96, jam: 9 }, false],
    ['first', { test: 96, jam: 10 }, true],
    ['second', { test: 99 }, false],
    ['second', { test: 100 }, true],
  ])('%s family: Reliable rolling %j jams: %s', (family, dice, jams) => {
    expect(armed(family, 'Reliable').strike(dice).outcomes.includes(JAMMED)).toBe(jams)
  })
})
