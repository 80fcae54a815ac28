import { describe, expect, it } from 'vitest'
import { isAwaited } from '../../fight/step'
import { conditionsOf } from '../../fight/timer'
import { resolve } from '../../resolve'
import { conditionsOn, odds, spentBy, woundsOf } from '../attack/testing/duel'
import { gifted, on, modify, press } from '../testing/abilities'
import { give, hurt, icons } from '../testing/moves'
import {
  convoy,
  driven,
  endRound,
  fire,
  hole,
  NO_MISHAP,
  offersOf,
  SURE_HIT,
  VETERAN,
} from './testing/convoy'

const armed = (weapon, wagon, others, options) =>
  convoy(wagon, { vex: { weapons: [{ ed: '0', ...weapon }] }, ...others }, options)
const shoot = (bench, given, target = 'wagon') => bench.attack('vex', target, { ...SURE_HIT, ...given })
const BLAST = { damage: 9, traits: ['Blast (4)'] }

describe('vehicle.wng-damage', () => {
  it('18 damage with AP −2 against Resilience 14 is 6 Wounds, with no Determination', () => {
    const bench = armed({ damage: 18, ap: -2 })
    expect(shoot(bench, NO_MISHAP).asked('wagon-1/determination/roll')).toEqual([])
    expect(bench.gauge('wagon')).toBe(10)
  })

  it('is all armour, where AP counts only against that', () => {
    const bench = armed({ damage: 18, ap: -2 }, {}, {}, { ap: 'armour' })
    shoot(bench, NO_MISHAP)
    expect(bench.gauge('wagon')).toBe(10)
  })

  it('takes no Shock, from an Agonising weapon or by hand', () => {
    const bench = armed({ damage: 16, traits: ['Agonising'] })
    shoot(bench, NO_MISHAP)
    expect(hurt(bench, 'wagon', 5, 'shock').outcomes).toContain('wagon is unharmed')
    expect(bench.fighter('wagon').state).toMatchObject({ wounds: 2, shock: 0 })
  })

  it.each([
    [12, 9],
    [13, 4],
  ])('a Melta’s ED of 1 to 6 at %i m score %i', (distance, score) => {
    const bench = armed({ damage: 14, ed: '6', traits: ['Melta'] })
    shoot(bench, { distance, damage: [1, 2, 3, 4, 5, 6], ...NO_MISHAP })
    expect(woundsOf(bench, 'wagon')).toBe(score)
  })

  it('is a vehicle to Arc, Haywire, Poisonous and abilities, with no keyword written', () => {
    const rule = { ...on('attack', modify('damage', 1)), if: ['other-keyword:Vehicle'] }
    const weapons = [{ damage: 14, ed: '0', traits: ['Arc (2)', 'Haywire (1)', 'Poisonous'] }]
    const bench = convoy({ toughness: 5 }, { vex: { weapons, ...gifted(rule) } })
    shoot(bench, { damage: [4, 4], 'haywire/amount': 6, ...NO_MISHAP })
    expect(woundsOf(bench, 'wagon')).toBe(2 + 2 + 1)
  })

  it.each([
    [0, 1],
    [1, 3],
  ])('a critical with %i Glory is +%i ED, in place of the table', (glory, ed) => {
    const bench = armed({ damage: 14 })
    const card = shoot(bench, {
      wrath: 6,
      shifts: 0,
      'glory-critical': glory,
      'critical/damage': 4,
      ...NO_MISHAP,
    })
    expect(card.asked('critical/d66')).toEqual([])
    expect(woundsOf(bench, 'wagon')).toBe(ed)
  })

  it('each Glory rolls the table again, and the attacker picks', () => {
    const bench = armed({ damage: 15 }).setPools({ glory: 2 })
    const rolls = { 'mishap/d66': [6, 4], 'again/1/d66': [4, 2], 'again/2/d66': [1, 1] }
    const card = shoot(bench, { 'glory-reroll': 2, ...rolls, result: '42' })
    expect(card.choices('result')).toEqual(['64', '42', '11'])
    expect(bench.tags('wagon')).toEqual(['Damaged: Armour holed'])
    expect([woundsOf(bench, 'wagon'), bench.pool('glory')]).toEqual([1, 0])
  })

  it('rolls nothing without Wounds, or with the Option', () => {
    expect(shoot(armed({ damage: 14 })).asked('d66')).toEqual([])
    expect(shoot(armed({ damage: 18 }, {}, {}, { damageRoll: 'none' })).asked('d66')).toEqual([])
  })

  it('takes only Hindered, On Fire, Restrained and Vulnerable', () => {
    const bench = armed({ damage: 15, traits: ['Inflict (Poisoned 4)', 'Flamer'] }, { traits: ['Sealed'] })
    expect(shoot(bench, NO_MISHAP).outcomes).toContain('wagon ignores Poisoned (Vehicle)')
    expect(conditionsOn(bench, 'wagon')).toEqual(['burning'])
    const offered = give(bench, 'wagon', 'hindered', { value: 2 }).choices('condition')
    expect(offered).toEqual(['hindered', 'burning', 'restrained', 'vulnerable'])
    expect(fire(bench).needs[0]).toBe(2 + 2)
  })

  it('burns as each round ends, with no roll on the table', () => {
    const bench = convoy()
    give(bench, 'wagon', 'burning')
    expect(endRound(bench, { 'burning/amount': 2 }).asked('d66')).toEqual([])
    expect(woundsOf(bench, 'wagon')).toBe(2)
  })

  it('falls, but does not suffocate, take tests or gain Corruption', () => {
    const bench = convoy()
    bench.ruling('hazard', 'wagon', { metres: 5, ...NO_MISHAP })
    bench.ruling('hazard', 'wagon', { hazard: 'suffocating' })
    for (const id of ['test', 'corruption'])
      expect(bench.ruling(id, 'vex', { who: ['wagon-1'] }).asked('pool')).toEqual([])
    expect(bench.fighter('wagon').state).toMatchObject({ wounds: 1, conditions: [] })
    expect(bench.fighter('wagon').state.corruption).toBeUndefined()
  })

  it('is not offered for what only the living can do or suffer', () => {
    const bench = convoy()
    hole(bench, 1)
    const rulings = bench.rules.rulings(bench.fighter('wagon')).map(({ action }) => action.id)
    expect(rulings).toEqual(['damage', 'condition', 'cover', 'hazard', 'heal', 'adjust'])
    expect(offersOf(bench, 'wagon')).toEqual([])
    expect(offersOf(bench, 'rider')).not.toContain('medicae')
    expect(bench.manoeuvre('grapple', 'vex').choices('who')).not.toContain('wagon-1')
    expect(bench.manoeuvre('interact', 'vex').choices('target')).not.toContain('wagon-1')
  })

  it('pins nobody down in melee', () => {
    const bench = armed({ kind: 'melee', damage: 1 })
    shoot(bench)
    expect(bench.tags('vex')).toEqual([])
  })

  it('is set by hand: its Wounds, motion and Ammo, and its end', () => {
    const bench = convoy()
    bench.ruling('adjust', 'wagon', { gauge: 4, moving: true, 'ammo-w1': 7 })
    expect(bench.fighter('wagon').state).toMatchObject({ wounds: 12, weapons: { w1: { reloads: 3 } } })
    expect(bench.tags('wagon')).toEqual(['In motion'])
    bench.ruling('adjust', 'wagon', { dead: true })
    expect(bench.fighter('pilot').combatant.aboard).toBeUndefined()
  })

  it('keeps its Wounds and faults after the fight, and no Respite mends them', () => {
    const bench = driven(convoy({ player: true }, { pilot: { player: true }, gunner: null, rider: null }))
    hole(bench, 3, 42)
    bench.play({ type: 'end-fight' })
    bench.leaveFight().command('respite')
    expect([bench.gauge('wagon'), bench.tags('wagon')]).toEqual([13, ['Damaged: Armour holed']])
  })
})

describe('vehicle.wng-called-shot', () => {
  it.each(['1', '3', '5'])('at a part is +%s DN, and no extra ED', (called) => {
    const bench = armed({ damage: 1, ed: '1' })
    const card = shoot(bench, { part: 'weapon/w1', called })
    expect(odds(card).dn).toBe(1 + Number(called))
    expect(card.asked('damage')[0].dice).toHaveLength(1)
    expect(bench.tags('wagon')).toEqual([])
  })

  it('disables the part in place of wounding, and destroys it the second time', () => {
    const bench = armed({ damage: 20 })
    shoot(bench, { part: 'weapon/w1' })
    expect(fire(bench).warnings).toContain('gunner cannot do this: Damaged: Cannon')
    shoot(bench, { part: 'weapon/w1' })
    expect([bench.gauge('wagon'), bench.tags('wagon')]).toEqual([16, ['Past repair: Cannon']])
    expect(offersOf(bench, 'gunner')).not.toContain('repair')
  })

  it('at the running gear stops the vehicle', () => {
    const bench = driven(armed({ damage: 20 }))
    shoot(bench, { part: 'drive', called: '1' })
    expect(bench.tags('wagon')).toEqual(['Damaged: Running gear'])
  })

  it.each([
    ['open', 1],
    ['hatch', 2],
    ['seen', 3],
    ['port', 4],
  ])('at an occupant: %s is +%i DN', (exposure, more) => {
    expect(odds(shoot(armed({}), { exposure }, 'rider')).dn).toBe(2 + 1 + more)
  })

  it('adds nothing between two who share a vehicle', () => {
    expect(odds(driven(convoy({ traits: ['Sealed'] })).attack('gunner', 'rider')).dn).toBe(3)
  })
})

describe('vehicle.wng-occupants', () => {
  const NERVOUS = { pilot: null, gunner: null, rider: { resolve: 3 } }

  it('6 Wounds call for Resolve at DN 6, and a failure is 1d3 Shock and Hindered (1d3)', () => {
    const bench = convoy({}, NERVOUS)
    expect(hole(bench, 6, 11, { ...icons(3), shock: 2, hindered: 3 }).needs).toEqual([6])
    expect([bench.fighter('rider').state.shock, conditionsOn(bench, 'rider')]).toEqual([2, ['hindered 3']])
  })

  it('asks nothing in view, so an attack on a full vehicle is as quick as any', () => {
    const bench = convoy({}, NERVOUS)
    expect(hole(bench, 6, 11, icons(0)).asked('reroll')).toMatchObject([{ rare: true }])
  })

  it('a mob is told that too little Shock does nothing to it', () => {
    const bench = convoy({}, { ...NERVOUS, rider: { mob: 10, class: 'troop', resolve: 3, shock: 2 } })
    const { steps } = hole(bench, 6, 11, { ...icons(0), shock: 2 })
    expect(steps.map(({ text }) => text.key)).toContain('wng.mob-shrugs')
    expect(bench.gauge('rider')).toBe(10)
  })

  it.each([
    [6, ['wrath', 'pool']],
    [7, ['wrath']],
  ])('of 3 real dice against DN %i, only %j are awaited', (amount, names) => {
    const { scene, options } = convoy({}, NERVOUS)
    const answers = { amount: { choice: amount }, kind: { choice: 'wounds' } }
    const action = { type: 'ruling', id: 'damage', who: 'wagon-1' }
    const given = { options: { ...options, damageRoll: 'none' }, seed: 'any', typedDice: 'all', answers }
    const { steps } = resolve(scene, action, given)
    const awaited = steps.filter((step) => step.kind === 'roll' && isAwaited(step))
    expect(awaited.map(({ id }) => id.split('/').at(-1)).filter((name) => /wrath|pool/.test(name))).toEqual(
      names,
    )
  })

  it('its DN counts the Mortal Wounds that the table adds', () => {
    expect(hole(convoy({}, NERVOUS), 1, 66, { 'mishap/1/amount': [2, 3] }).needs.at(-1)).toBe(1 + 5)
  })

  it('its DN is all the Wounds of a hit that wrecks', () => {
    const bench = convoy({ wounds: 2 }, NERVOUS)
    const card = bench.ruling('damage', 'wagon', { amount: 5, kind: 'wounds', explodes: [1, 1, 1] })
    expect(card.needs.at(-1)).toBe(5)
  })

  it('a pass is no harm', () => {
    const bench = convoy({}, NERVOUS)
    hole(bench, 2, 11, icons(2))
    expect(bench.tags('rider')).toEqual([])
  })

  it.each([
    [3, [3]],
    [2, [3, 3]],
  ])('holding tight is a Reflexive Strength test at the same DN: %i Icons', (total, needs) => {
    const bench = convoy({}, NERVOUS)
    expect(hole(bench, 3, 11, { holding: ['rider-1'], ...icons(total, 'hold/') }).needs).toEqual(needs)
    expect(spentBy(bench, 'rider')).toEqual(['reflex'])
  })

  it.each([
    [BLAST, [], 4],
    [{ damage: 9, traits: ['Flamer'] }, [], 4],
    [BLAST, ['Sealed'], 0],
    [{ damage: 9 }, ['Open Topped'], 0],
  ])('%j at a vehicle with %j deals those aboard %i', (weapon, traits, wounds) => {
    const bench = armed(weapon, { traits })
    shoot(bench)
    expect(['pilot', 'gunner', 'rider'].map((name) => woundsOf(bench, name))).toEqual([
      wounds,
      wounds,
      wounds,
    ])
  })

  it('a flame has one DN for a vehicle and those aboard, and misses none of them', () => {
    const bench = armed(
      { damage: 9, traits: ['Flamer'] },
      { traits: ['Open Topped'] },
      { rider: { defence: 9 } },
    )
    const card = shoot(bench)
    expect([card.needs.length, woundsOf(bench, 'rider')]).toEqual([1, 4])
    expect(JSON.stringify(card.steps)).not.toContain('attack.misses')
  })

  it('the dodges of those aboard are folded away', () => {
    expect(
      shoot(armed(BLAST))
        .asked('how')
        .map(({ rare }) => rare),
    ).toEqual([true, true, true])
  })

  it('a Blast aimed at one who is shut in strikes the hull', () => {
    const bench = armed({ ...BLAST, damage: 15 }, { traits: ['Sealed'] })
    shoot(bench, NO_MISHAP, 'rider')
    expect([woundsOf(bench, 'wagon'), woundsOf(bench, 'rider')]).toEqual([1, 0])
  })

  it('a Blast (4) kills two of a mob aboard', () => {
    const bench = armed(BLAST, {}, { rider: { mob: 10, class: 'troop' } })
    shoot(bench)
    expect(bench.gauge('rider')).toBe(8)
  })

  it('Sealed, shut and On Fire: Hindered from the next round until it is aired', () => {
    const bench = convoy({ traits: ['Sealed'] })
    give(bench, 'wagon', 'burning')
    expect(odds(fire(bench, SURE_HIT)).dn).toBe(2)
    endRound(bench)
    endRound(bench)
    expect(odds(fire(bench, SURE_HIT)).dn).toBe(3)
    bench.manoeuvre('open-hatches', 'rider')
    endRound(bench)
    expect(conditionsOn(bench, 'gunner')).toEqual([])
  })
})

describe('vehicle.wng-explode', () => {
  const destroy = (bench, amount, given) => hurt(bench, 'wagon', amount, 'wounds', given)

  it('stands at its maximum Wounds', () => {
    const bench = convoy()
    hole(bench, 16)
    expect(bench.fighter('wagon').state.dead).toBe(false)
  })

  it('maximum 16, at 19: three dice; with no 6 it is a wreck, and all get out unhurt', () => {
    const bench = convoy()
    expect(destroy(bench, 19, { explodes: 5 }).asked('explodes')[0].dice).toHaveLength(3)
    expect(bench.fighter('wagon').state.dead).toBe(true)
    expect([bench.fighter('rider').combatant.aboard, woundsOf(bench, 'rider')]).toEqual([undefined, 0])
  })

  it.each([
    ['average', 8, 0],
    ['large', 10, 0],
    ['huge', 10, 2],
    ['gargantuan', 10, 4],
  ])('2 6 4 explodes: %s deals %i + %i ED to those aboard and near', (size, damage, ed) => {
    const bench = convoy({ size, traits: ['Sealed'] }, { far: VETERAN })
    const card = destroy(bench, 19, {
      explodes: [2, 6, 4],
      caught: ['vex-1'],
      ...(ed > 0 && { 'wreck/icons': 4 }),
    })
    expect(card.asked('radius')[0].control.value).toBe(6)
    const wounds = damage + ed - 5
    expect(['rider', 'vex', 'far'].map((name) => woundsOf(bench, name))).toEqual([wounds, wounds, 0])
  })

  it.each([
    [5, ['typed', 'awaited', 'awaited']],
    [6, ['typed', 'rolled', 'rolled']],
  ])('real dice are awaited only until a 6: after a %i, %j', (face, sources) => {
    const { scene, options } = convoy()
    const action = { type: 'ruling', id: 'damage', who: 'wagon-1' }
    const answers = { amount: { choice: 19 }, kind: { choice: 'wounds' } }
    const roll = (more) =>
      resolve(scene, action, {
        options,
        seed: 'any',
        typedDice: 'all',
        answers: { ...answers, ...more },
      }).steps.find(({ id }) => id?.endsWith('explodes'))
    const { dice } = roll({ [`${roll({}).id}/1`]: { sides: 6, face } })
    expect(dice.map(({ source }) => source)).toEqual(sources)
  })

  it('kills half its radius of a mob', () => {
    const bench = convoy({}, { rider: { mob: 10, class: 'troop' } })
    destroy(bench, 17, { explodes: 6, radius: 8 })
    expect(bench.gauge('rider')).toBe(6)
  })
})

it('an ability that picks an ally starts on a creature, not on its vehicle', () => {
  const cheer = on('any-time', { op: 'to', who: 'ally', do: [{ op: 'prompt' }] })
  const bench = convoy({}, { pilot: gifted(cheer), gunner: null })
  expect(press(bench, 'pilot').asked('who')).toMatchObject([{ control: { value: 'rider-1' } }])
})

it('vehicle.wng-damage: a lasting fault is named once', () => {
  const bench = convoy()
  const { steps } = hole(bench, 1, 41)
  const [{ name }] = conditionsOf(bench.fighter('wagon'))
  expect(steps.filter(({ text }) => JSON.stringify(text).includes(JSON.stringify(name)))).toHaveLength(1)
})

it('a condition that outlives its holder ends unannounced', () => {
  const bench = convoy()
  give(bench, 'rider', 'hindered')
  give(bench, 'gunner', 'hindered')
  hurt(bench, 'rider', 99)
  const ended = bench.play({ type: 'end-fight' }).steps.filter(({ text }) => text.key === 'status.loses')
  expect(ended.map(({ text }) => text.params.who)).toEqual(['gunner'])
})
