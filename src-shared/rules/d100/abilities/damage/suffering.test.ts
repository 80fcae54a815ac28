import { describe, expect, it } from 'vitest'
import { abilitiesOf } from '../../../abilities/compile'
import { movement } from '../../characteristics'
import { Duel, RIFLE, SWORD } from '../../testing/duel'
import { critical, party, rest, stateOf, wait } from '../../wounds/testing/gm'
import { press } from './testing/press'

const victim = (traits, weapon = RIFLE, { ork, ...more } = {}) =>
  new Duel(weapon, { ork: { traits, ...ork }, ...more })
const POWER = { class: 'psychic' }
const FORCE = { ...SWORD, qualities: ['Force'] }
const HOLY = { ...SWORD, qualities: ['Sanctified'] }

describe('trait.daemonic', () => {
  it.each([
    ['a lasgun', RIFLE, [], 4],
    ['a power', POWER, [], 8],
    ['a Force weapon', FORCE, [], 8],
    ['a Sanctified weapon', HOLY, [], 8],
    ['another daemon', RIFLE, ['Daemonic'], 8],
  ])('(4), TB 4, 12 damage from %s', (_what, weapon, traits, dealt) => {
    const fight = victim(
      ['Daemonic (4)'],
      { ...weapon, damage: '12' },
      { ork: { t: 40 }, kael: { wp: 50, traits } },
    )
    expect(fight.dealt()).toBe(dealt)
  })

  it('soaks typed damage with its TB again, unless the GM says that it is holy', () => {
    const through = (given) =>
      victim(['Daemonic']).ruling('damage', 'ork', { amount: 12, soaked: true, ...given }).sums
    expect([through(), through({ 'damaged-if-daemonic-from-power-holy-daemon': true })]).toEqual([[6], [9]])
  })

  it('is immune to Toxic', () => {
    const fight = victim(['Daemonic (1)'], { ...RIFLE, qualities: ['Toxic'] })
    expect(fight.hit({ damage: 9 }).asked('toxic/test')).toEqual([])
  })
})

describe('what is in the profile', () => {
  it.each([
    ['trait.armour-plating', 'Armour Plated'],
    ['talent.armour-monger', 'Armour-Monger'],
  ])('%s adds nothing to the printed armour', (_key, name) => {
    const fight = victim([name], RIFLE, { ork: { armour: 2 } })
    expect([abilitiesOf(fight.fighter('ork'))[0].status, fight.dealt({ damage: 9 })]).toEqual(['profile', 4])
  })

  it.each([
    ['trait.machine', 'Machine (4)'],
    ['talent.flesh-is-weak', 'The Flesh is Weak (4)'],
  ])('%s: (4), TB 3, burning, die 9 → 2, and no more against a hit', (_key, name) => {
    const fight = victim([name]).afflict('ork', 'burning')
    expect(fight.dealt({ damage: 9 })).toBe(6)
    expect(fight.next({ 'burning/damage': 9 }).sums).toEqual([2])
  })
})

describe('trait.strange-physiology', () => {
  it.each([
    [14, false],
    [15, true],
  ])('15 Wounds, %i damage', (amount, dead) => {
    const bench = party({ wounds: 15, traits: ['Strange Physiology'] })
    bench.ruling('damage', 'kael', { amount })
    expect(stateOf(bench).dead).toBe(dead)
  })

  it('every hit is to the body', () => {
    expect(victim(['Strange Physiology']).hit({ test: 10 }).hits).toEqual(['Body'])
  })
})

describe('trait.incorporeal', () => {
  it.each([
    ['a boltgun', RIFLE, [], 0],
    ['a power', POWER, [], 15],
    ['a Force weapon', FORCE, [], 15],
    ['a daemon', SWORD, ['Daemonic'], 15],
    ['its like', SWORD, ['Incorporeal'], 15],
  ])('a hit for 18 from %s', (_what, weapon, traits, dealt) => {
    expect(victim(['Incorporeal'], { ...weapon, damage: '18' }, { kael: { wp: 50, traits } }).dealt()).toBe(
      dealt,
    )
  })

  it('harms only those', () => {
    const dealt = (traits) =>
      victim(traits, { ...SWORD, damage: '18' }, { kael: { traits: ['Incorporeal'] } }).dealt()
    expect([dealt([]), dealt(['Daemonic (1)'])]).toEqual([0, 14])
  })

  it('does not burn, and takes the GM’s final damage', () => {
    const fight = victim(['Incorporeal']).afflict('ork', 'burning')
    fight.next()
    fight.ruling('damage', 'ork', { amount: 5 })
    expect(fight.gauge('ork')).toBe(195)
  })

  it('second: hovers at 6', () => {
    expect(movement(victim(['Incorporeal'], RIFLE, { family: 'second' }).fighter('ork')).half).toBe(6)
  })

  it('trait.phase: a Half Action turns it on, and another off', () => {
    const fight = victim(['Phase'], { ...RIFLE, damage: '18' })
    const afterPhasing = () => {
      press(fight, 'ork')
      return fight.dealt()
    }
    expect([fight.dealt(), afterPhasing(), afterPhasing()]).toEqual([15, 0, 15])
  })
})

describe('trait.warp-instability', () => {
  function hurt(family, ork) {
    const fight = victim(['Warp Instability'], RIFLE, { ork: { wp: 40, weapons: [SWORD], ...ork }, family })
    fight.hit({ damage: 4 })
    fight.next()
    return fight
  }

  it.each([
    ['first', {}, 3],
    ['second', { damage: 2 }, 5],
  ])('%s: WP 40, roll 65', (family, given, lost) => {
    const fight = hurt(family)
    fight.next({ test: 65, ...given })
    expect([fight.gauge('ork'), fight.tags('ork')]).toEqual([199 - lost, []])
  })

  it('is gone if damage then reaches Wounds', () => {
    const fight = hurt('first', { wounds: 4 })
    fight.next({ test: 65 })
    expect(stateOf(fight, 'ork').dead).toBe(true)
  })

  it('makes no test if it has caused damage', () => {
    const fight = hurt('first')
    fight.attack('ork', 'kael', { test: 5, how: 'none', damage: 9 })
    expect(fight.next().needs).toEqual([])
  })
})

describe('critical effects', () => {
  // Rending to the head, row 3: an eye, Fatigue and a Stun. Row 10 of any table kills.
  const ROW = ['rending', 'head', 3]

  it('trait.stuff-of-nightmares: ignores a row that does not kill, while Critical Damage builds up', () => {
    const bench = party({ traits: ['Stuff of Nightmares'] })
    critical(bench, ...ROW)
    expect([bench.tags('kael'), stateOf(bench).damage]).toEqual([[], 13])
    critical(bench, 'rending', 'head', 10)
    expect(stateOf(bench).dead).toBe(true)
  })

  it('trait.stuff-of-nightmares: a holy weapon’s row applies, but for the Stun', () => {
    const bench = party({ traits: ['The Stuff of Nightmares'] })
    critical(bench, ...ROW, { 'damaged-if-stuff-of-nightmares-from-power-holy': true, '2/amount': 1 })
    expect(bench.tags('kael').join()).toMatch(/eye/i)
    expect(bench.tags('kael').join()).not.toContain('Stunned')
  })

  it('talent.duty-unto-death: they wait until the fight ends', () => {
    const bench = party({ traits: ['Duty Unto Death'] })
    critical(bench, ...ROW)
    expect([bench.tags('kael'), stateOf(bench).fatigue]).toEqual([['Deferred wounds (Head)'], 0])
    bench.play({ type: 'end-fight' }, { '2/amount': 2 })
    expect(stateOf(bench).fatigue).toBe(2)
    expect(bench.tags('kael').join()).toMatch(/eye/i)
  })

  it('talent.duty-unto-death: death does not wait', () => {
    const bench = party({ traits: ['Duty Unto Death'] })
    critical(bench, 'rending', 'head', 10)
    expect(stateOf(bench).dead).toBe(true)
  })

  it('talent.never-die: Fate buys the same for one fight', () => {
    const bench = party({ traits: ['Never Die'], fate: 1 })
    press(bench, 'kael', {}, 'any-time')
    critical(bench, ...ROW)
    expect([bench.tags('kael'), stateOf(bench).fateSpent]).toEqual([
      ['Never Die', 'Deferred wounds (Head)'],
      1,
    ])
  })

  it.each([
    [[], false],
    [['Warp Weapon'], true],
  ])('trait.larramans-organ: True Grit, and no Blood Loss from a weapon with %j', (qualities, bleeds) => {
    const bench = party(
      { traits: ["Larraman's Organ"], t: 99 },
      { criticalTables: everyRow({ op: 'blood_loss' }) },
      {
        foe: { weapons: [{ ...SWORD, damage: '25', qualities }] },
      },
    )
    bench.attack('foe', 'kael', { test: 5, how: 'none' })
    expect([stateOf(bench).damage, bench.tags('kael').includes('Blood Loss')]).toEqual([13, bleeds])
  })

  it('trait.sus-an-membrane: knocked out, it neither bleeds nor heals until Medicae at −20 wakes it', () => {
    const criticalTables = everyRow({ op: 'fatigue', levels: '9' }, { op: 'blood_loss' })
    const bench = party({ traits: ['Sus-an Membrane'] }, { criticalTables })
    critical(bench, ...ROW)
    expect(wait(bench, 1).asked('chance')).toEqual([])
    expect(bench.manoeuvre('revive', 'vex', { test: 99 }).needs).toEqual([15 - 20])
    bench.manoeuvre('staunch', 'vex', { other: 60, test: 1 })
    rest(bench, 1, 'week', { care: 'tended' })
    expect(stateOf(bench).damage).toBe(13)
    bench.manoeuvre('revive', 'vex', { other: 60, test: 1 })
    expect(bench.tags('kael')).not.toContain('Suspended animation')
  })
})

function everyRow(...effects) {
  const each = (keys, value) => Object.fromEntries(keys.map((key) => [key, value]))
  const table = each(['head', 'arm', 'body', 'leg'], Array(10).fill(effects))
  return each(['energy', 'explosive', 'impact', 'rending'], table)
}

describe('the GM’s own abilities', () => {
  const own = (on, ...effects) => [{ name: 'Gift', text: 'Its words.', rules: [{ on, do: effects }] }]
  const toOther = (effect) => ({ op: 'to', who: 'other', do: [effect] })

  it.each([
    [undefined, 4],
    ['armour', 6],
    ['all', 9],
  ])('harm past %s', (past, lost) => {
    const talents = own('hurt', toOther({ op: 'harm', amount: 9, ...(past && { past }) }))
    const fight = new Duel(SWORD, { kael: { armour: 2 }, ork: { talents } })
    fight.hit({ damage: 9 })
    expect(fight.gauge('kael')).toBe(200 - lost)
  })

  it('two that harm each other end, with a note', () => {
    const talents = own('hurt', toOther({ op: 'harm', amount: 1, past: 'all' }))
    const card = new Duel(SWORD, { kael: { talents }, ork: { talents } }).hit({ damage: 9 })
    expect(card.warnings).toEqual(['Gift would set itself off again, so the chain ends here.'])
  })

  it.each([{ wounds: 1 }, { magnitude: 1 }])('`kills` and `slain` fire once, on %j', (ork) => {
    const [kills, slain] = ['kills', 'slain'].map((on) => own(on, { op: 'prompt' }))
    const card = new Duel(RIFLE, { kael: { talents: kills }, ork: { ...ork, talents: slain } }).hit({
      damage: 9,
    })
    expect(card.outcomes.filter((text) => text.includes('Gift'))).toEqual([
      'ork · Gift: Its words.',
      'kael · Gift: Its words.',
    ])
  })

  it('typed damage and hazards meet `damaged` and `hurt`', () => {
    const talents = [
      ...own('damaged', { op: 'modify', what: 'damage-taken', by: -2 }),
      { ...own('hurt', { op: 'prompt' })[0], name: 'Cry' },
    ]
    const fight = new Duel(RIFLE, { ork: { talents } }).afflict('ork', 'burning')
    for (const card of [fight.ruling('damage', 'ork', { amount: 5 }), fight.next({ 'burning/damage': 9 })])
      expect(card.outcomes).toContain('ork · Cry: Its words.')
    expect(fight.gauge('ork')).toBe(200 - 3 - 4)
  })

  it.each([
    [{ op: 'slay' }, 'ork dies'],
    [{ op: 'knock-back', metres: 3 }, '3 m'],
    [{ op: 'strip-armour', amount: 2 }, '5 → 3'],
    [{ op: 'drop-held' }, 'Sword'],
    [{ op: 'drain', what: 's', amount: 4 }, '−4'],
    [{ op: 'critical', row: 1, type: 'energy' }, 'Energy'],
  ])('the critical tables’ effects serve them: $op', (effect, said) => {
    const fight = new Duel(RIFLE, {
      kael: { talents: own('lands', toOther(effect)) },
      ork: { armour: 5, weapons: [SWORD] },
    })
    expect(fight.hit({ damage: 1 }).outcomes.join()).toContain(said)
  })
})
