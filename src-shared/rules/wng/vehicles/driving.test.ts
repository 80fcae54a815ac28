import { describe, expect, it } from 'vitest'
import { conditionsOn, odds, spentBy, WHOLE_HAND, woundsOf } from '../attack/testing/duel'
import { dnToHit, icons } from '../testing/moves'
import {
  convoy,
  driven,
  endRound,
  fire,
  hole,
  NO_MISHAP,
  offersOf,
  SURE_HIT,
  turnOf,
  VETERAN,
} from './testing/convoy'

const defence = (bench) => dnToHit(bench, 'vex', 'wagon', 'w1')
const drive = (bench, given) => bench.manoeuvre('drive', 'pilot', given)
const weaponsOf = (bench, name) =>
  bench.rules.attacks(bench.fighter(name), bench.fighter('vex')).map(({ weapon }) => weapon)
const wrathDice = (card) => card.asked('wrath')[0].dice.length
/** DN 3 is passed with one 6 to spare. */
const ONE_SHIFT = { wrath: 4, pool: [6, 4, 4, 1, 1] }
const BREAKNECK = { pace: 'breakneck' }

describe('vehicle.wng-profile', () => {
  const ORK = { keywords: ['Ork'] }
  const crew = { pilot: { ...ORK, willpower: 3 }, gunner: ORK, rider: { ...ORK, mob: 9 } }

  it('an Ork vehicle of 16 Wounds, with Willpower 3 at the controls and 10 other Orks, has 21', () => {
    expect(convoy(ORK, crew).gauge('wagon')).toBe(21)
    expect(convoy(ORK, { ...crew, gunner: {} }).gauge('wagon')).toBe(20)
    expect(convoy(ORK, { ...crew, pilot: {} }).gauge('wagon')).toBe(16)
    expect(convoy({}, crew).gauge('wagon')).toBe(16)
  })

  it('says why it has fewer Wounds when an Ork gets out', () => {
    const { outcomes } = convoy(ORK, crew).play({ type: 'get-out', who: 'gunner-1' })
    expect(outcomes).toContain('wagon: with the Orks now aboard, its maximum goes from 21 to 20')
  })

  it('falls apart as the round ends, once the Orks no longer hold it together', () => {
    const bench = convoy(ORK, crew)
    hole(bench, 18)
    bench.play({ type: 'get-out', who: 'pilot-1' })
    expect(bench.comingUp()).toContainEqual(expect.stringContaining('wagon is 2 Wounds over its maximum'))
    endRound(bench, { explodes: [1, 1] })
    expect(bench.fighter('wagon').state.dead).toBe(true)
  })

  it('each weapon has 10 Ammo of its own, and reloading is a Simple Action', () => {
    const bench = turnOf(convoy({ weapons: [{ name: 'Cannon', salvo: 1 }] }), 'gunner')
    fire(bench, { way: 'full-auto', wrath: 2 })
    expect(bench.manoeuvre('reload', 'gunner').outcomes).toContain('Cannon: Ammo 10 → 9')
    expect([bench.fighter('gunner').state.ammo, spentBy(bench, 'gunner')]).toEqual([3, ['combat', 'simple']])
  })
})

describe('vehicle.wng-roles', () => {
  it('the vehicle has no turn, and rolls no initiative', () => {
    const bench = convoy()
    bench.command('roll-order')
    const actors = Array.from({ length: 8 }, () => bench.next() && bench.acting)
    expect(new Set(actors)).toEqual(new Set(['vex', 'pilot', 'gunner', 'rider']))
    expect(bench.fighter('wagon').combatant.initiative).toBeNull()
  })

  it('only the pilot drives, and only pilot and crew fire and repair', () => {
    const bench = convoy()
    hole(bench, 1)
    const own = ['move', 'drive', 'weave', 'steady', 'ram', 'repair']
    const offers = (name) => own.filter((id) => offersOf(bench, name).includes(id))
    expect(['pilot', 'gunner', 'rider'].map(offers)).toEqual([own.slice(1), ['repair'], []])
    expect(weaponsOf(bench, 'pilot')).toEqual(['wagon-1/w1', 'w1', 'unarmed'])
    expect(weaponsOf(bench, 'gunner')).toEqual(['wagon-1/w1', 'w1', 'unarmed'])
    expect(weaponsOf(bench, 'rider')).toEqual(['w1', 'unarmed'])
  })

  it('each weapon fires once a round, with the skill of whoever fires it', () => {
    const bench = convoy({}, { gunner: { skills: { ballistic: 1 } } })
    const AGAIN = 'Cannon has been used this round already'
    expect(odds(fire(bench, { wrath: 2 })).dice).toBe(4)
    expect(fire(bench, { wrath: 2 }, 'pilot').warnings).toContain(AGAIN)
    endRound(bench)
    expect(fire(bench).warnings).not.toContain(AGAIN)
  })

  it('changing role takes a Movement, and getting out is only part of one', () => {
    const bench = turnOf(convoy({}, { gunner: null }), 'rider')
    bench.play({ type: 'change-seat', who: 'rider-1' })
    expect(spentBy(bench, 'rider')).toEqual(['movement'])
    turnOf(bench, 'rider').play({ type: 'get-out', who: 'rider-1' })
    expect(spentBy(bench, 'rider')).toEqual([])
  })
})

describe('vehicle.wng-move', () => {
  it.each([
    ['steady', 'wagon: Drive 25 m'],
    ['breakneck', 'wagon: Breakneck 50 m'],
  ])('Speed 25, %s: the pilot’s Movement, with no test', (pace, outcome) => {
    const bench = turnOf(convoy(), 'pilot')
    const card = drive(bench, { pace })
    expect(card.outcomes).toContain(outcome)
    expect([card.needs, spentBy(bench, 'pilot')]).toEqual([[], ['movement']])
  })

  it('a hazard is Pilot DN 4', () => {
    const bench = convoy()
    expect(drive(bench, { met: true, ...icons(4) }).needs).toEqual([4])
    expect(conditionsOn(bench, 'wagon')).toEqual(['moving'])
    drive(bench, { met: true, ...icons(3), direction: 2 })
    expect(conditionsOn(bench, 'wagon')).toContain('out-of-control')
  })

  it('Breakneck makes three dice of every pool aboard Wrath dice, until the round ends', () => {
    const bench = driven(convoy(), BREAKNECK)
    const card = bench.attack('rider', 'vex', { wrath: 2 })
    expect([wrathDice(card), odds(card).dice]).toEqual([3, 6])
    endRound(bench)
    expect(wrathDice(bench.attack('rider', 'vex'))).toBe(1)
  })

  it.each([
    [[6, 6, 4], 0, 0],
    [[6, 6, 6], 1, 0],
    [[4, 1, 4], 0, 1],
  ])('at Breakneck, Wrath dice %j are %i critical and %i complication', (wrath, criticals, complications) => {
    const card = fire(driven(convoy(), BREAKNECK), { wrath, pool: 4 })
    expect(card.asked('critical/d66')).toHaveLength(criticals)
    expect(card.asked('complication/d66')).toHaveLength(complications)
  })

  it('wng.wrath-die: at Breakneck, one 6 still gives Ruin', () => {
    const bench = driven(convoy(), BREAKNECK).edit(({ world }) => void (world.pools.ruin = 0))
    fire(bench, { wrath: [6, 4, 4], pool: 4 })
    expect(bench.situation.scene.world.pools.ruin).toBe(1)
  })

  it('a complication at Breakneck may be rolled on the vehicle’s table instead', () => {
    const bench = driven(convoy(), BREAKNECK)
    expect(
      fire(bench, { wrath: [4, 1, 4], 'vehicle/rolled': true, d6: 4 }).asked('complication/d66'),
    ).toEqual([])
    expect(woundsOf(bench, 'wagon')).toBe(1)
  })
})

describe('vehicle.wng-defence', () => {
  it('Manoeuvrability 3, Initiative 4: 3 from when it moves until it is stopped, and then 1', () => {
    const bench = convoy()
    expect(defence(bench)).toBe(1)
    endRound(driven(bench))
    expect(defence(bench)).toBe(3)
    bench.manoeuvre('stop', 'pilot')
    expect(defence(bench)).toBe(1)
  })

  it('is the pilot’s Initiative, if that is lower', () => {
    expect(defence(driven(convoy({}, { pilot: { initiative: 2 } })))).toBe(2)
  })

  it('is 1 with no pilot, and it then stops as the round ends', () => {
    const bench = driven(convoy())
    bench.play({ type: 'get-out', who: 'pilot-1' })
    expect(defence(bench)).toBe(1)
    endRound(bench)
    expect(bench.tags('wagon')).toEqual([])
  })

  it('wng.size applies', () => {
    expect(odds(convoy({ size: 'huge' }).attack('vex', 'wagon')).dice).toBe(6 + 2)
  })
})

describe('vehicle.wng-manoeuvres', () => {
  it('Defence 3, weaving with one shift: 5 for the round, for the Combat and Simple Actions', () => {
    const bench = turnOf(driven(convoy()), 'pilot')
    expect(bench.manoeuvre('weave', 'pilot', ONE_SHIFT).needs).toEqual([3])
    expect([defence(bench), spentBy(bench, 'pilot')]).toEqual([5, ['combat', 'simple']])
    endRound(bench)
    expect(defence(bench)).toBe(3)
  })

  it('steadying with one shift is +2 dice to attacks from aboard', () => {
    const bench = driven(convoy())
    bench.manoeuvre('steady', 'pilot', ONE_SHIFT)
    expect([odds(fire(bench)).dice, odds(bench.attack('rider', 'vex')).dice]).toEqual([8, 8])
  })

  it('needs a move in this round, and a pass', () => {
    const bench = driven(convoy())
    endRound(bench)
    expect(bench.manoeuvre('weave', 'pilot', icons(2)).warnings).toContain('wagon has not moved this round')
    expect(defence(bench)).toBe(3)
  })

  it.each(['Bike', 'Hover', 'Flyer'])('weaving is Reflexive for a %s', (trait) => {
    const bench = driven(convoy({ traits: [trait] }))
    bench.ruling('weave', 'wagon', icons(3))
    expect([defence(bench), spentBy(bench, 'pilot')]).toEqual([4, ['reflex']])
  })
})

describe('vehicle.wng-attack', () => {
  const TARGET = { vex: { defence: 3 } }
  const dns = (bench) =>
    [fire(bench, { wrath: 2 }), bench.attack('rider', 'vex', { wrath: 2 })].map((card) => odds(card).dn)

  it('Defence 3, in motion: DN 4 with its weapons and 5 with one’s own', () => {
    expect(dns(convoy({}, TARGET))).toEqual([3, 3])
    expect(dns(driven(convoy({}, TARGET)))).toEqual([4, 5])
  })

  it('vehicle.wng-traits: Gyro-Stabilised adds no DN in motion', () => {
    expect(dns(driven(convoy({ traits: ['Gyro-Stabilised'] }, TARGET)))).toEqual([3, 3])
  })

  it('its weapons ignore Heavy, and gain nothing from a mob', () => {
    const bench = convoy({ weapons: [{ traits: ['Heavy (8)'] }] }, { ...TARGET, gunner: { mob: 10 } })
    expect(odds(fire(bench))).toEqual({ dice: 6, dn: 3 })
  })

  it.each([
    [2, 6 + 4, 2],
    [1, 6 + 1, 4],
  ])('Twin, Salvo %i: two Wrath dice in a pool of %i on full auto, and %i ED', (salvo, dice, ed) => {
    const card = fire(convoy({ weapons: [{ twin: true, salvo, ed: '2' }] }), {
      way: 'full-auto',
      ...SURE_HIT,
    })
    expect([wrathDice(card), odds(card).dice, card.asked('damage')[0].dice.length]).toEqual([2, dice, ed])
  })
})

describe('vehicle.wng-ram', () => {
  const rammer = (wagon, victim, move) =>
    driven(
      convoy(
        { wounds: 15, ...wagon },
        { man: { ...VETERAN, wounds: 6, resilience: 9, defence: 2, ...victim } },
      ),
      move,
    )
  const ram = (bench, given) => bench.manoeuvre('ram', 'pilot', { ...SURE_HIT, ...given }, 'man')
  const wounds = (bench) => [woundsOf(bench, 'man'), woundsOf(bench, 'wagon')]

  it('15 Wounds, Resilience 14, rams 6 Wounds, Resilience 9: deals 6, takes none, and stops', () => {
    const bench = turnOf(rammer(), 'pilot')
    expect(ram(bench).needs).toEqual([2])
    expect([wounds(bench), bench.tags('wagon'), spentBy(bench, 'pilot')]).toEqual([[6, 0], [], ['combat']])
  })

  it('drives on over a target that it destroys, or misses', () => {
    const bench = rammer({}, { wounds: 5 })
    ram(bench, { wrath: 2, pool: 2 })
    expect(wounds(bench)).toEqual([0, 0])
    ram(bench)
    expect([bench.fighter('man').state.dead, bench.tags('wagon')]).toEqual([true, ['In motion']])
  })

  it('at Breakneck both add 5 ED, and a shift adds one only against the target', () => {
    const bench = rammer({}, { wounds: 11, resilience: 12 }, BREAKNECK)
    const card = ram(bench, { pool: [6, 4, 4], 'dealt/icons': 4, 'taken/icons': 4, ...NO_MISHAP })
    expect(card.asked('icons').map(({ dice }) => dice.length)).toEqual([6, 5])
    expect(wounds(bench)).toEqual([15 + 6 - 12, 11 + 5 - 14])
  })

  it('3 Wounds from a ram take row 21–22, with no roll', () => {
    const card = ram(rammer({}, { wounds: 17 }))
    expect(card.asked('d66')).toEqual([])
    expect(card.outcomes).toContain('Vehicle damage 21 (Hard jolt)')
  })

  it('warns if it has not moved', () => {
    expect(convoy().manoeuvre('ram', 'pilot').warnings).toContain('wagon has not moved this round')
  })

  it('vehicle.wng-traits: a Walker rams without moving, and takes half', () => {
    const bench = convoy({ traits: ['Walker'] }, { man: { ...VETERAN, wounds: 32 } })
    expect(ram(bench, NO_MISHAP).warnings).toEqual([])
    expect(woundsOf(bench, 'wagon')).toBe(16 - 14)
  })
})

describe('vehicle.wng-control', () => {
  const skid = (bench, given) => drive(bench, { met: true, ...icons(0), ...given })

  it('goes half its Speed in a d6 direction, ramming anything Large or smaller', () => {
    const bench = convoy(
      { speed: 24 },
      { ogre: { ...VETERAN, size: 'large', wounds: 14 }, titan: { size: 'huge' } },
    )
    const card = skid(bench, { direction: 4, rams: ['ogre-1'] })
    expect(card.outcomes).toContain('wagon veers 12 m in direction 4')
    expect(card.choices('rams')).toEqual(['vex-1', 'ogre-1'])
    expect(woundsOf(bench, 'ogre')).toBe(16 - 5)
  })

  it('stops on a 1, and cannot be steered for the rest of the round', () => {
    const bench = convoy()
    skid(bench, { direction: 1 })
    expect(conditionsOn(bench, 'wagon')).toEqual(['out-of-control'])
    expect(drive(bench).warnings).toContain('wagon cannot do this: Out of control')
    endRound(bench)
    expect(drive(bench).warnings).toEqual([])
  })
})

describe('vehicle.wng-repair', () => {
  it.each([
    ['common', 3],
    ['uncommon', 4],
    ['rare', 5],
    ['very-rare', 6],
    ['unique', 7],
  ])('%s: a Full-Round Tech test at DN %i mends 1 Wound', (rarity, dn) => {
    const bench = turnOf(convoy({ vehicle: { rarity } }), 'gunner')
    hole(bench, 3)
    expect(bench.manoeuvre('repair', 'gunner', icons(dn - 1)).needs).toEqual([dn])
    expect([woundsOf(bench, 'wagon'), spentBy(bench, 'gunner')]).toEqual([3, WHOLE_HAND])
    bench.manoeuvre('repair', 'gunner', icons(dn))
    expect(woundsOf(bench, 'wagon')).toBe(2)
  })

  it('mends one part for an hour', () => {
    const bench = convoy()
    hole(bench, 1, 23)
    bench.manoeuvre('repair', 'gunner', icons(3))
    expect(drive(bench).outcomes).toContain('wagon: Drive 25 m')
    endRound(bench.edit(({ world }) => (world.clock += 3_590)))
    expect(drive(bench).outcomes).toContain('wagon: Drive 25 m')
    endRound(bench)
    expect(drive(bench).outcomes).toContain('wagon: Drive 13 m')
  })
})

describe('vehicle.wng-traits', () => {
  const having = (...traits) => convoy({ traits, speed: 24 })

  it('All-Terrain rerolls a Pilot test failed for terrain', () => {
    const bench = having('All-Terrain')
    drive(bench, { met: true, ...icons(1, 'hazard/'), ...icons(4, 'second/') })
    expect(bench.tags('wagon')).toEqual(['In motion'])
  })

  it('Amphibious crosses water at half Speed', () => {
    const card = drive(having('Amphibious'), { ground: 'water' })
    expect([card.outcomes[0], card.warnings]).toEqual(['wagon: Drive 12 m', []])
    expect(drive(having(), { ground: 'water' }).warnings).toEqual(['wagon is not Amphibious'])
  })

  it('a Bike allows a Reflexive melee attack in passing', () => {
    const bench = convoy(
      { traits: ['Bike'] },
      { pilot: { weapons: [{ kind: 'melee', damage: 6, ed: '0' }] } },
    )
    drive(bench, { 'passing/target': 'vex-1', ...SURE_HIT })
    expect([woundsOf(bench, 'vex'), spentBy(bench, 'pilot'), bench.tags('vex')]).toEqual([
      6 + 3 - 5,
      ['reflex'],
      [],
    ])
  })

  it('a Flyer falls below half Speed, unless it has Hover', () => {
    expect(drive(having('Flyer'), { metres: 12 }).asked('height')).toEqual([])
    const bench = having('Flyer')
    drive(bench, { metres: 11, height: 5, ...NO_MISHAP })
    expect(woundsOf(bench, 'wagon')).toBe(1)
    expect(driven(having('Flyer')).manoeuvre('stop', 'pilot').asked('height')).toHaveLength(1)
    expect(driven(having('Flyer', 'Hover')).manoeuvre('stop', 'pilot').asked('height')).toEqual([])
  })

  it('Gun Ports: passengers fire its port weapons, and it stays Sealed', () => {
    const bench = convoy({ traits: ['Gun Ports', 'Sealed'], weapons: [{}, { port: true }] })
    expect([weaponsOf(bench, 'gunner')[0], weaponsOf(bench, 'rider')[0]]).toEqual([
      'wagon-1/w1',
      'wagon-1/w2',
    ])
    expect(fire(bench, SURE_HIT, 'rider', 'w2').warnings).toEqual([])
    const card = bench.attack('vex', 'rider', SURE_HIT)
    expect([odds(card).dn, card.warnings]).toEqual([3 + 4 + 1, []])
  })

  it('Hover ignores difficult ground', () => {
    expect(drive(having(), { ground: 'difficult' }).outcomes).toContain('wagon: Drive 12 m')
    expect(drive(having('Hover')).asked('ground')).toEqual([])
    const route = { metres: 20, cost: 40 }
    const pace = (bench) => bench.rules.figures.paceFor(bench.fighter('wagon'), route).key
    expect([having('Hover'), having()].map(pace)).toEqual([
      'wng-vehicle-pace.steady',
      'wng-vehicle-pace.breakneck',
    ])
  })

  it('Open Topped: occupants can be seen, and use their own weapons', () => {
    const bench = having('Open Topped')
    expect(dnToHit(bench, 'vex', 'rider', 'w1')).toBe(3 + 1)
    expect(bench.attack('rider', 'vex', SURE_HIT).warnings).toEqual([])
  })

  it('Reliable ignores its first complication, and gives +1 die to repair', () => {
    const bench = driven(having('Reliable'))
    expect(bench.manoeuvre('weave', 'pilot', { wrath: 1 }).asked('d6')).toEqual([])
    bench.manoeuvre('weave', 'pilot', { wrath: 1, d6: 4 })
    expect(odds(bench.manoeuvre('repair', 'gunner')).dice).toBe(7)
  })

  it('Sealed: while it is shut nothing reaches in or out, and opening is a Simple Action', () => {
    const bench = turnOf(having('Sealed'), 'rider')
    const isExposed = () => bench.rules.figures.isExposed(bench.fighter('rider'))
    expect(bench.attack('vex', 'rider').warnings[0]).toContain('out of sight')
    expect(bench.attack('gunner', 'vex').warnings[0]).toContain('gunner is shut in')
    expect(isExposed()).toBe(false)
    bench.manoeuvre('open-hatches', 'rider')
    expect([isExposed(), spentBy(bench, 'rider')]).toEqual([true, ['simple']])
    bench.manoeuvre('shut-hatches', 'gunner')
    expect(isExposed()).toBe(false)
  })

  it('Turbo Boost (3) makes Breakneck three times its Speed', () => {
    expect(drive(having('Turbo Boost (3)'), BREAKNECK).outcomes).toContain('wagon: Breakneck 72 m')
  })

  it('are read in either language, and an unknown one stays as text', () => {
    expect(
      having('open-topped', 'Форсаж (4)', 'Spiky').fighter('wagon').creature.vehicle.traits,
    ).toMatchObject([{ id: 'open-topped' }, { id: 'turbo-boost', rating: 4 }, { name: 'Spiky' }])
  })
})
