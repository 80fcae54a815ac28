import { describe, expect, it } from 'vitest'
import { translate } from '../../../locales/translate'
import { resolve } from '../../resolve'
import {
  conditionsOn,
  duel,
  engage,
  extraDice,
  FOE,
  HIT,
  MISS,
  MOB,
  odds,
  spentBy,
  strike,
  SWORD,
  troubleOf,
  woundsOf,
} from '../attack/testing/duel'
import { gifted, grant, modify, offset, on, vexWith } from '../testing/abilities'
import { Bench } from '../testing/bench'
import { hurt } from '../testing/moves'

/** Damage 7 against Resilience 5, so 2 Wounds. */
const PLAIN = { ...HIT, damage: 1 }
const orkWith = (rules, weapon, fields) => duel(weapon, { ork: { ...fields, ...gifted(...rules) } })
const termsOn = ({ steps }) =>
  steps.flatMap(({ terms = [] }) => terms.map(({ label, value }) => `${translate('en', label)} ${value}`))

describe('wng.attack: what is added by hand', () => {
  it.each([
    ['more-damage', 3, 5, 'By hand 3'],
    ['more-ap', 2, 4, 'More AP 2'],
    ['more-ap', -2, 4, 'More AP 2'],
  ])('%s %i deals %i Wounds, as a labelled term', (field, n, wounds, term) => {
    const bench = duel()
    expect(termsOn(strike(bench, { ...PLAIN, [field]: n }))).toContain(term)
    expect(woundsOf(bench)).toBe(wounds)
  })

  it('adds ED, and members hit', () => {
    const bench = duel({}, { ork: MOB })
    expect(extraDice(strike(bench, { ...PLAIN, 'more-ed': 2, 'more-members': 2 }))).toBe(3)
    expect(bench.gauge('ork')).toBe(5)
  })

  it('is folded away, unless an ability is prompted', () => {
    const inView = (bench) =>
      strike(bench, PLAIN).steps.filter(({ id, rare }) => id?.includes('by-hand') && !rare).length
    expect([inView(duel()), inView(vexWith([on('wounds', { op: 'prompt' })]))]).toEqual([0, 5])
  })
})

describe('wng.attack: an ability changes the roll of 6 dice against Defence 3', () => {
  const SECOND = { more: ['nob-1'] }
  it.each([
    [on('attack', modify('test', 2)), {}, {}, 8, [3]],
    [{ ...on('test', modify('test', 2)), if: ['tests:weapon'] }, {}, {}, 6, [3]],
    [on('test', modify('dn', 1)), {}, SECOND, 6, [4, 6]],
    [on('attack', { op: 'use-pool', what: 'willpower' }), {}, { distance: 1 }, 4, [3]],
    [on('attack', offset('multi-attack', 2)), {}, SECOND, 6, [3, 3]],
    [on('attack', offset('cover', 1)), {}, { cover: '2' }, 6, [4]],
    [on('attack', offset('range')), {}, { distance: 30 }, 6, [3]],
    [on('attack', offset('vision')), {}, { vision: 'dark' }, 6, [3]],
    [on('attack', offset('called', 1)), {}, { called: 3 }, 6, [5]],
    [on('attack', offset('heavy')), { traits: ['Heavy (6)', 'Unwieldy (1)'] }, {}, 6, [4]],
    [on('always', grant('fires-sprinting')), {}, { sprint: true }, 6, [5]],
  ])('%j', (rule, weapon, given, dice, needs) => {
    const card = strike(vexWith([rule], weapon, { nob: FOE }), { ...MISS, ...given })
    expect([odds(card).dice, card.needs]).toEqual([dice, needs])
  })

  it('from the target’s side', () => {
    const bench = orkWith([on('always', modify('defence', 1)), on('attacked', modify('attacker-dice', -2))])
    expect(odds(strike(bench, MISS))).toEqual({ dice: 4, dn: 4 })
  })

  it('unless it is switched off', () => {
    const { scene, options } = orkWith([on('always', modify('defence', 1))])
    const need = (answers) =>
      resolve(
        scene,
        { type: 'attack', who: 'vex-1', target: 'ork-1', weapon: 'w1' },
        { options, seed: '', answers },
      ).steps.find(({ kind }) => kind === 'need')
    expect([need({}).total, need({ [need({}).terms[1].switch]: { choice: true } }).total]).toEqual([4, 3])
  })
})

describe('wng.damage: an ability changes 2 Wounds', () => {
  const SHIFT = { wrath: 4, pool: [6, 4, 4, 1, 1] }
  it.each([
    [on('attack', modify('damage', 2)), PLAIN, 4],
    [on('hit', modify('damage', '1d3')), { ...PLAIN, 'damage-gift-0': 3 }, 5],
    [on('hit', modify('ed', 2)), { ...HIT, damage: 4 }, 5],
    [on('attack', modify('ap', 9)), PLAIN, 7],
    [{ ...on('hit', modify('ap', 1)), if: ['shifted'] }, PLAIN, 2],
    [{ ...on('hit', modify('ap', 1)), if: ['shifted'] }, { ...SHIFT, damage: 1 }, 3],
    [on('attack', modify('ed-per-shift', 1)), { ...SHIFT, damage: 4 }, 5],
    [on('attack', { op: 'trait', trait: 'brutal' }), { ...HIT, damage: 5 }, 4],
    [on('attack', { op: 'reroll-ed', what: 'ones' }), { ...PLAIN, again: 6 }, 4],
    [on('attack', { op: 'reroll-ed', what: 'ones' }), { ...HIT, damage: 2 }, 2],
    [{ ...on('hit', modify('damage', 1)), if: ['other-keyword:beast'] }, PLAIN, 3],
    [{ ...on('hit', modify('damage', 1)), if: ['melee'] }, PLAIN, 2],
  ])('the attacker’s %j', (rule, given, wounds) => {
    const bench = vexWith([rule], {}, { ork: { keywords: ['BEAST'] } })
    strike(bench, given)
    expect(woundsOf(bench)).toBe(wounds)
  })

  it.each([
    [on('always', modify('resilience', 1)), 0, 1],
    [on('struck', offset('ap', 1)), -2, 3],
    [on('struck', offset('ap', 1)), 0, 2],
    [on('damaged', modify('wounds-taken', -1)), 0, 1],
    [on('damaged', grant('no-harm')), 0, 0],
  ])('the victim’s %j, at AP %i', (rule, ap, wounds) => {
    const bench = orkWith([rule], { ap })
    strike(bench, PLAIN)
    expect(woundsOf(bench)).toBe(wounds)
  })

  it.each(['denies-determination', 'mortal-wounds'])('%s allows no Determination', (flag) => {
    const bench = vexWith([on('attack', grant(flag))], {}, { ork: { class: 'adversary', determination: 3 } })
    expect([strike(bench, PLAIN).asked('roll'), woundsOf(bench)]).toEqual([[], 2])
  })

  it.each([
    ['no-shock', 'shock'],
    ['no-mortal', 'mortal'],
  ])('%s', (flag, kind) => {
    const bench = orkWith([on('damaged', grant(flag))])
    hurt(bench, 'ork', 3, kind)
    expect(bench.fighter('ork').state).toMatchObject({ wounds: 0, shock: 0 })
  })

  it.each(['attacked', 'damaged'])('either of two allies can step in when it is %s', (trigger) => {
    const guard = {
      ...FOE,
      ...gifted({ ...on(trigger, grant('intercept')), for: 'allies', cost: { reflex: 1 } }),
    }
    const bench = duel({}, { grot: guard, runt: guard })
    strike(bench, { ...PLAIN, 'use-gift-1-runt-1': true })
    expect(['ork', 'grot', 'runt'].map((name) => woundsOf(bench, name))).toEqual([0, 0, 2])
  })
})

describe('wng.wrath-die', () => {
  it('an ability stops a critical, or a complication', () => {
    expect(strike(orkWith([on('struck', grant('no-critical'))]), { wrath: 6, pool: 4 }).asked('d66')).toEqual(
      [],
    )
    const bench = vexWith([on('attack', grant('no-complication'))])
    expect([strike(bench, { wrath: 1 }).asked('d66'), troubleOf(bench)]).toEqual([[], undefined])
  })

  it('an ability makes a critical worse, as Glory does', () => {
    const roll = { wrath: 6, pool: [4, 1, 1, 1, 1], damage: 1, d66: [1, 1] }
    const [bought, given] = [duel().setPools({ glory: 2 }), vexWith([on('wrath', modify('critical', 2))])]
    strike(bought, { ...roll, 'glory-critical': 2 })
    strike(given, roll)
    expect(given.fighter('ork').state).toEqual(bought.fighter('ork').state)
  })
})

describe('wng.test: Agility 3 against DN 3', () => {
  const passes = (rule, given) =>
    vexWith([rule])
      .ruling('test', 'vex', { what: 'agility', ...given })
      .outcomes.includes('vex passes')
  const reroll = (what, dice) => on('test', { op: 'reroll', what, dice })

  it.each([
    [reroll('failures'), { wrath: 2, pool: [1, 2], 'again/wrath': 4, 'again/pool': 4 }, true],
    [reroll('failures'), { wrath: 1, pool: [1, 2], 'again/pool': 4 }, false],
    [reroll('failures', 2), { wrath: 2, pool: [1, 2], 'again/pool': 4 }, false],
    [reroll('ones'), { wrath: 4, pool: [1, 2], 'again/pool': 6 }, true],
    [reroll('ones'), { wrath: 4, pool: [1, 2], 'again/pool': 4 }, false],
    [on('test', modify('icons', 1)), { wrath: 4, pool: [4, 1] }, true],
    [on('test', grant('passes')), {}, true],
    [on('wrath', grant('passes')), { wrath: 6, pool: 1 }, true],
  ])('%j with %j', (rule, given, passed) => expect(passes(rule, given)).toBe(passed))
})

it('wng.mob: an ability spares a mob its test of morale', () => {
  const bench = orkWith(
    [{ ...on('test', grant('passes')), if: ['tests:morale'] }],
    {},
    { ...MOB, resolve: 0 },
  )
  hurt(bench, 'ork', 1, 'wounds', { members: 6 })
  bench.next()
  expect([bench.next().asked('wrath'), conditionsOn(bench)]).toEqual([[], []])
})

describe('wng.movement', () => {
  it('an ability adds to Speed, and more in a charge', () => {
    const bench = vexWith([on('always', modify('speed', 1), modify('charge', 2))], SWORD)
    expect(bench.manoeuvre('move', 'vex', { pace: 'run' }).outcomes).toContain('Run 14 m')
    expect(strike(bench, { ...MISS, way: 'charge' }).outcomes.join()).toContain('18 m')
  })

  it('an ability eases leaving a melee', () => {
    const engaged = (flag) => engage(vexWith([on('always', grant(flag))]), 'vex', 'ork')
    expect(engaged('leaves-freely').manoeuvre('move', 'vex').needs).toEqual([])
    const bench = engaged('quick-fall-back')
    bench.manoeuvre('fall-back', 'vex')
    expect(spentBy(bench)).toEqual(['simple'])
  })
})

it('wng.turns: an ability lets a threat open the first round', () => {
  const bench = new Bench({
    vex: { player: true },
    ork: gifted({ ...on('always', grant('acts-first')), if: ['first-round'] }),
  })
  const order = [bench.acting]
  while (order.length < 3) order.push(bench.next() && bench.acting)
  expect(order).toEqual(['ork', 'vex', 'vex'])
})
