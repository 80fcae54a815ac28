import { describe, expect, it } from 'vitest'
import { LANGUAGES, MESSAGES } from '../../../locales/languages'
import { translate } from '../../../locales/translate'
import { VOCABULARY } from '../abilities/vocabulary'
import { blankPower, powerSchema } from '../creature'
import { reactionsLeft } from '../economy'
import { DEFAULT_OPTIONS } from '../options'
import { power, Psyker } from '../testing/psyker'
import { explainPower } from '../../../bestiary/power-wording/d100'
import { bindPower, POWER_KEYS, POWERS, powersNamed } from './library'
import { completed, statusOf, weaponAt } from './power'

const listed = (key) => completed(POWERS[key], blankPower('p', key), key)
const OTHER = ['other-1']
const HIT = { how: 'none', damage: 5 }

describe('the listed powers', () => {
  it('are sound, and played', () => {
    for (const key of POWER_KEYS) powerSchema.parse(POWERS[key])
    const prompted = POWER_KEYS.filter((key) => statusOf(listed(key), VOCABULARY) !== 'played')
    expect(prompted).toEqual([])
  })

  it.each(LANGUAGES)('are known and explained in %s', (language) => {
    expect(POWER_KEYS.filter((key) => !powersNamed(MESSAGES[language][`rule.${key}`]).includes(key))).toEqual(
      [],
    )
    const entries = POWER_KEYS.flatMap(explainPower).map((text) => translate(language, text))
    expect(entries.filter((text) => /\b[a-z0-9-]+\.[a-z-]+|\bnone\b|undefined/.test(text))).toEqual([])
  })

  it.each([
    ['Smite', { family: 'first' }, 'psychic.codex-smite'],
    ['Smite / Кара', { family: 'second' }, 'psychic.smite'],
    ['force bolt', { focus: 'threshold' }, 'psychic.threshold-force-bolt'],
    ['Силовой снаряд', {}, 'psychic.force-bolt'],
    ['Smite the Unclean', {}, undefined],
  ])('%s under %j is %s', (name, options, key) => {
    expect(bindPower(name, { ...DEFAULT_OPTIONS, ...options })).toBe(key)
  })

  it.each([
    ['psychic.smite', 'barrage', 0, 80, '1d10+4', '4', ''],
    ['psychic.assail', 'bolt', 10, 80, '1d10+4', '2', ''],
    ['psychic.flame-breath', 'barrage', 0, 80, '1d10+10', '0', ''],
    ['psychic.sunburst', 'storm', 0, 80, '1d10+10', '0', ''],
    ['psychic.molten-beam', 'bolt', 0, 20, '1d10+17', '8', 'melta'],
    ['psychic.inferno', 'blast', -10, 40, '2d10+12', '0', 'blast4'],
    ['psychic.shockwave', 'nova', 0, null, '1d10+4', '0', 'blast4'],
    ['psychic.shriek', 'bolt', 0, 40, '1d10+10', '0', 'concussive1'],
    ['psychic.doombolt', 'barrage', 0, 80, '1d10+4', '8', ''],
    ['psychic.force-bolt', 'bolt', 10, 40, '1d10+10', '0', ''],
    ['psychic.wind-of-chaos', 'cone', 0, 20, '2d10+4', '0', 'felling2,tainted,warp-weapon'],
    ['psychic.codex-smite', 'blast', 0, 40, '4d10', '4', 'blast4'],
    ['psychic.avenger', 'cone', 0, 30, '1d10+12', '8', 'flame,spray'],
    ['psychic.warp-blast', 'blast', 0, 200, '4d10', '8', 'blast4'],
    ['psychic.warp-lance', 'bolt', 0, 120, '8d10', '20', ''],
  ])('%s at E 4: %s at %i, %s m, %s, Pen %s %s', (key, ...expected) => {
    const { shape, difficulty = 0 } = listed(key)
    const { range, damage, penetration, qualities } = weaponAt(listed(key), { PR: 4, WPB: 4 })
    const named = qualities.map(({ id, rating = '' }) => id + rating).join()
    expect([shape, difficulty, range, damage, penetration, named]).toEqual(expected)
  })

  it('psychic.scaling: a stat block’s own figures come first, and plain ones do not scale', () => {
    const dealt = (weapon) => {
      const bench = new Psyker(weapon)
      bench.use({ test: 60, strength: 'push', phenomena: 1, ...HIT })
      return bench.lost('foe')
    }
    const plain = { name: 'Molten Beam', class: 'psychic', damage: '1d10+1' }
    expect([dealt(plain), dealt({ ...plain, power: { damage: '1d10+PR' } })]).toEqual([3, 7])
  })
})

describe('hitting', () => {
  it('psychic.bolt is one hit, located by the roll, that may be Dodged but not Parried', () => {
    const card = new Psyker('Molten Beam', { foe: { weapons: [{ class: 'melee' }] } }).use({
      test: 10,
      ...HIT,
    })
    expect([card.hits, card.choices('how'), card.asked('aim'), card.asked('distance')]).toEqual([
      ['Head'],
      ['none', 'dodge'],
      [],
      [],
    ])
  })

  it.each([
    ['psychic.barrage', 'Smite', 5, 4, 3],
    ['psychic.barrage', 'Smite', 5, 2, 2],
    ['psychic.storm', 'Sunburst', 5, 4, 4],
    ['psychic.storm', 'Sunburst', 2, 4, 2],
  ])('%s: %s with %i DoS at E %i hits %i times', (_key, name, degrees, psyRating, hits) => {
    const bench = new Psyker(name, { seer: { psyRating, wp: 70 - 5 * psyRating } })
    expect(bench.use({ test: 79 - 10 * degrees, ...HIT }).hits).toHaveLength(hits)
  })

  it('psychic.barrage may give its extra hits to others', () => {
    const bench = new Psyker('Smite')
    bench.use({ test: 20, others: OTHER, ...HIT })
    expect([bench.lost('foe'), bench.lost('other')]).toEqual([12, 6])
  })

  it('psychic.blast hits each once, and only one whose Half Move leaves it Dodges', () => {
    const bench = new Psyker('Inferno', { other: { ag: 40 } })
    const card = bench.use({ test: 10, others: OTHER, damage: 5, 'evade/test': 99, 'test/test': 1 })
    expect(card.asked('how').map(({ control }) => control.value)).toEqual(['none', 'dodge'])
    expect([bench.lost('foe'), bench.lost('other')]).toEqual([19, 19])
  })

  it('psychic.blast hits a horde as often as its radius', () => {
    const bench = new Psyker('Inferno', { foe: { magnitude: 30 } })
    bench.use({ test: 10, damage: 5 })
    expect(bench.gauge('foe')).toBe(26)
  })

  it('psychic.damage meets armour and TB, but not Daemonic, and gains nothing from talents', () => {
    const bench = new Psyker('Psychic Shriek', {
      seer: { traits: ['Mighty Shot', 'Crushing Blow'] },
      foe: { armour: 2, traits: ['Daemonic (4)'] },
    })
    bench.use({ test: 60, ...HIT })
    expect(bench.lost('foe')).toBe(15 - 2 - 3)
  })

  it('d100.fury is confirmed with the same focus test', () => {
    const bench = new Psyker('Assail', { family: 'first' }).set('seer', { fury: true })
    expect(bench.use({ test: 70, how: 'none', 'hit/1/damage': 10, 'fury/test': 90 }).needs).toEqual([75, 75])
  })

  it('psychic.deny-the-witch: Dodge 25, WP 48 → 48, for its Reaction', () => {
    const bench = new Psyker('Assail', {
      foe: { ag: 25, skills: { Dodge: 0 }, wp: 48, traits: ['Deny the Witch'] },
    })
    expect(bench.use({ test: 10, 'evade/test': 40 }).needs).toEqual([75, 48])
    expect([bench.lost('foe'), reactionsLeft(bench.fighter('foe'))]).toEqual([0, 0])
  })
})

describe('what the listed powers do', () => {
  it.each([
    ['psychic.assail', 'Assail', 50, ['Prone']],
    ['psychic.assail', 'Assail', 60, []],
    ['psychic.force-bolt', 'Force Bolt', 40, ['Prone']],
    ['psychic.force-bolt', 'Force Bolt', 50, []],
  ])('%s: %s against 75, roll %i → %j', (_key, name, test, tags) => {
    const bench = new Psyker(name)
    bench.use({ test, ...HIT })
    expect(bench.tags('foe')).toEqual(tags)
  })

  it('psychic.flame-breath sets alight one who fails Agility, but not one who Dodges', () => {
    const [caught, missed] = [new Psyker('Flame Breath'), new Psyker('Flame Breath')]
    caught.use({ test: 60, 'test/test': 90, ...HIT })
    missed.use({ test: 60, 'evade/test': 1 })
    expect([caught.tags('foe').length, missed.tags('foe').length]).toEqual([1, 0])
  })

  it('psychic.shockwave pushes E metres, and spares its psyker', () => {
    const bench = new Psyker('Shockwave')
    const card = bench.use({ test: 10, damage: 5 })
    expect([card.outcomes.join(), bench.lost('seer'), card.choices('others')]).toEqual([
      expect.stringContaining('4 m'),
      0,
      ['other-1', 'ally-1'],
    ])
  })

  it('psychic.haemorrhage: 2 degrees → 6, past armour and TB', () => {
    const bench = new Psyker('Haemorrhage', { foe: { armour: 9 } })
    expect(bench.use({ test: 10, 'resist/test': 45 }).needs).toEqual([55, 30])
    expect(bench.lost('foe')).toBe(6)
  })

  it('psychic.haemorrhage repeats for free after a kill', () => {
    const bench = new Psyker('Haemorrhage', { foe: { wounds: 0 }, seer: { psyRating: 9 } })
    const card = bench.use({ test: 10, 'resist/test': 45, next: 'other-1' })
    expect([bench.lost('other'), card.warnings]).toEqual([11, []])
  })

  it('psychic.foreboding stands in for an evasion, at Perception −10', () => {
    const bench = new Psyker('Foreboding', { foe: { weapons: [{}] } })
    const card = bench.attack('foe', 'seer', { test: 5, how: 'foresee', 'evade/test': 35 })
    expect([card.needs[1], bench.lost('seer'), reactionsLeft(bench.fighter('seer'))]).toEqual([
      30 - 10 + 20,
      0,
      0,
    ])
  })

  it.each([
    ['psychic.dominate', 'Dominate', 1],
    ['psychic.compel', 'Compel', 0],
  ])(
    '%s: %s at E 4 has %i warnings for three targets, who resist a deadly order at +20',
    (_key, name, count) => {
      const bench = new Psyker(name)
      const card = bench.use({
        order: 'Kneel',
        test: 2,
        others: ['other-1', 'ally-1'],
        lethal: true,
        'resist/test': 90,
      })
      expect([card.needs, card.warnings.length]).toEqual([[65, 50, 50, 50], count])
      expect(['foe', 'other', 'ally'].flatMap((who) => bench.tags(who))).toEqual(
        Array(3).fill('Obeys an order: Kneel · 1 round'),
      )
      bench.nextRound()
      expect(bench.tags('foe')).toEqual([])
    },
  )

  it.each(['first', 'second'])('psychic.terrify rolls Shock at d100+40 in the %s family', (family) => {
    expect(
      new Psyker('Terrify', { family }).use({ test: 10, 'resist/test': 90, 'shock/shock': 5 }).sums,
    ).toEqual([45])
  })

  it('psychic.wind-of-chaos is opposed by Agility, and ignores armour', () => {
    const bench = new Psyker('Wind of Chaos', { foe: { armour: 9, ag: 40 } })
    expect(
      bench.use({ test: 10, 'resist/test': 90, quality: 'toxic', 'hit/1/damage': 5 }).needs.slice(0, 2),
    ).toEqual([65, 40])
    expect(bench.lost('foe')).toBeGreaterThanOrEqual(14 - 3)
  })

  it('psychic.codex-smite takes a shot’s range and size', () => {
    const bench = new Psyker('Smite', { family: 'first', foe: { size: 1 } })
    expect(bench.use({ distance: 10, test: 90 }).needs).toEqual([65 + 10 + 10])
  })

  it.each(['first', 'second'])('psychic.avenger is avoided with Agility in the %s family', (family) => {
    const bench = new Psyker('Avenger', { family })
    bench.use({ test: 10, others: OTHER, 'avoid/test': 90, 'other-1/avoid/test': 5, 'hit/1/damage': 5 })
    expect([bench.lost('foe'), bench.lost('other')]).toEqual([14, 0])
  })

  it('psychic.scream strikes the head of friend and foe, and Stuns at Toughness −30', () => {
    const bench = new Psyker('Psychic Scream', { foe: { t: 50 }, other: { t: 50 }, ally: { t: 50 } })
    const card = bench.use({ test: 35, damage: 5, 'test/test': 90, 'condition/amount': 3 })
    expect([card.hits, card.needs, bench.lost('foe')]).toEqual([
      ['Head', 'Head', 'Head'],
      [65, 20, 20, 20],
      8,
    ])
    expect(bench.tags('other')).toEqual([expect.stringMatching(/^Stunned.*3/)])
  })

  it('psychic.horror routs the foes who fail Willpower at −30', () => {
    const bench = new Psyker('The Horror', { foe: { wp: 50 }, other: { wp: 50 } })
    bench.use({ test: 10, 'test/test': 21, 'other-1/effect/ability/power-w1-1-seer-1/test/test': 20 })
    expect([bench.tags('foe').length, bench.tags('other').length]).toEqual([1, 0])
  })

  it('psychic.horror is a power, so Resistance to those gives +10', () => {
    const bench = new Psyker('The Horror', {
      foe: { wp: 50, talents: [{ name: 'Resistance (Psychic Powers)' }] },
    })
    expect(bench.use({ test: 10, others: [] }).needs.at(-1)).toBe(50 - 30 + 10)
  })

  it('psychic.horror costs 1 Cohesion for each Space Marine who fails, and he stays', () => {
    const bench = new Psyker('The Horror', { cohesion: 'on', seer: { side: 'foes' }, foe: { side: 'party' } })
    bench
      .set('foe', { marine: true })
      .edit(({ world }) => Object.assign(world.pools, { cohesion: 4, cohesionAtStart: 4 }))
    bench.use({ test: 10, others: [], 'test/test': 90 })
    expect([bench.scene.world.pools.cohesion, bench.tags('foe').filter((tag) => /Flee/.test(tag))]).toEqual([
      3,
      [],
    ])
  })

  it('psychic.catalyst gives a horde 1d10+10 until the psyker’s next turn', () => {
    const bench = new Psyker('Catalyst', { ally: { magnitude: 30 } })
    bench.use({ test: 10, amount: 4 })
    expect(bench.gauge('ally')).toBe(44)
    bench.nextRound()
    expect(bench.gauge('ally')).toBe(30)
  })

  it.each([
    [1, 44],
    [9, 49],
  ])(
    'psychic.catalyst from a second psyker, with a %i, leaves the higher gain until that one’s turn',
    (amount, magnitude) => {
      const other = { side: 'party', wp: 45, psyRating: 4, weapons: [power('Catalyst')] }
      const bench = new Psyker('Catalyst', { ally: { magnitude: 30 }, other })
      bench.use({ test: 10, amount: 4 })
      while (bench.acting !== 'other') bench.next()
      bench.attack('other', 'ally', { test: 10, amount })
      bench.nextRound()
      expect(bench.gauge('ally')).toBe(magnitude)
      while (bench.acting !== 'other') bench.next()
      expect(bench.gauge('ally')).toBe(30)
    },
  )

  it('a GM’s own power plays its own rules', () => {
    const rules = [{ on: 'power', do: [{ op: 'fatigue', amount: 'pr/2' }] }]
    const bench = new Psyker(power('Drowse', { rules }))
    bench.use({ test: 10, strength: 'push', phenomena: 1 })
    expect(bench.fighter('foe').state.fatigue).toBe(3)
  })
})

describe('overbleed', () => {
  function dealt(name, faces, given, who = 'foe') {
    const bench = new Psyker(name, { family: 'first', focus: 'threshold', seer: { psyRating: 3 } }).set(
      'ally',
      { damage: 50 },
    )
    return [bench.use({ power: faces, ...given }).needs, bench.lost(who)]
  }

  it('psychic.fire-storm with a roll of 27 → 3d10+5', () => {
    expect(dealt('Fire Storm', [8, 8, 7], { damage: 5 })).toEqual([[], 20 - 3])
  })

  it('psychic.fire-bolt with a roll of 16 → two bolts, each with its own test', () => {
    expect(dealt('Fire Bolt', 4, { test: 10, ...HIT })).toEqual([[45, 45], 14])
  })

  it('psychic.bio-lightning with a roll of 25 → two bolts of 1d10+WPB, with no test', () => {
    expect(dealt('Bio-lightning', 7, HIT)).toEqual([[], 12])
  })

  it('psychic.threshold-force-bolt with a roll of 25 → +2 damage', () => {
    expect(dealt('Force Bolt', 7, { test: 10, ...HIT })).toEqual([[45], 5 + 4 + 2 - 3])
  })

  it('psychic.seal-wounds with a roll of 16 → 1d10+WPB twice', () => {
    expect(dealt('Seal Wounds', 4, { target: 'ally-1', amount: 5 }, 'ally')).toEqual([[], 50 - 18])
  })
})
