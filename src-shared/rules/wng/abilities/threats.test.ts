import { describe, expect, it } from 'vitest'
import {
  conditionsOn,
  duel,
  extraDice,
  HIT,
  MISS,
  spentBy,
  strike,
  SWORD,
  woundsOf,
} from '../attack/testing/duel'
import { gifted, grant, modify, on, press, USE } from '../testing/abilities'
import { Bench } from '../testing/bench'
import { give, hurt, icons } from '../testing/moves'

const PROMPT = { op: 'prompt' }
const WORDS = 'ork · Gift: Its words.'
const withOrk = (fields, others) => duel({}, { ork: { weapons: [SWORD], ...fields }, ...others })
const harmOf = (bench) => [woundsOf(bench), bench.fighter('ork').state.shock]

describe('wng.determination: a threat’s own', () => {
  const own = (cost, ...flags) =>
    gifted(on('determination', { op: 'determination', dice: 3, cost }, ...flags.map(grant)))
  const TWO_ICONS = { roll: true, pool: [6, 1, 1] }

  it('is offered for 1 Ruin, although the threat has no Shock', () => {
    const bench = withOrk({ shock: null, ...own('ruin') })
    hurt(bench, 'ork', 5, 'wounds', TWO_ICONS)
    expect([...harmOf(bench), bench.pool('ruin')]).toEqual([3, 0, 0])
    expect(hurt(bench, 'ork', 5, 'wounds').asked('roll')).toEqual([])
  })

  it.each(['wounds', 'mortal'])('may cost 1 Ruin, give no Shock, and work against %s', (kind) => {
    const bench = withOrk({
      class: 'adversary',
      ...own('ruin', 'determination-mortal', 'determination-no-shock'),
    })
    hurt(bench, 'ork', 5, kind, TWO_ICONS)
    expect([...harmOf(bench), bench.pool('ruin')]).toEqual([3, 0, 0])
  })

  it('may be free for an Elite, and is then rolled unasked, but not against Mortal Wounds', () => {
    const bench = withOrk(own('free'))
    hurt(bench, 'ork', 5, 'wounds', { pool: [6, 1, 1] })
    expect([...harmOf(bench), bench.pool('ruin')]).toEqual([3, 2, 1])
    expect(hurt(bench, 'ork', 1, 'mortal').asked('roll')).toEqual([])
  })

  it('may heal with its spare Icons', () => {
    const bench = withOrk(own('free', 'determination-heals')).set('ork', { wounds: 5 })
    hurt(bench, 'ork', 1, 'wounds', { pool: [6, 4, 1] })
    expect(harmOf(bench)).toEqual([3, 1])
  })

  it('may heal by its sixes', () => {
    const bench = withOrk({ determination: 3, ...gifted(on('determined', { op: 'heal', wounds: 'sixes' })) })
    hurt(bench, 'ork', 5, 'wounds', TWO_ICONS)
    expect(harmOf(bench)).toEqual([2, 2])
  })
})

describe('wng.pools: personal Ruin', () => {
  const CHAMPION = on('always', modify('personal-ruin', 2))
  const champion = (...rules) => withOrk({ determination: 2, ...gifted(...rules, CHAMPION) })
  const ruinOf = (bench) => [bench.tags('ork').find((tag) => tag.startsWith('Ruin')), bench.pool('ruin')]

  it('is a counter on its row, and is spent before the GM’s', () => {
    const bench = champion({ ...on('action', PROMPT), cost: { ruin: 3 } })
    expect(ruinOf(bench)).toEqual(['Ruin 2/2', 1])
    expect(press(bench, 'ork').warnings).toEqual([])
    expect(ruinOf(bench)).toEqual(['Ruin 0/2', 0])
  })

  it('pays for Determination and rerolls when the GM has none', () => {
    const bench = champion().setPools({ ruin: 0 })
    hurt(bench, 'ork', 1, 'wounds', { roll: true })
    bench.ruling('test', 'ork', { ...icons(0, 'ork-1/'), reroll: true, 'reroll/wrath': 2 })
    expect(ruinOf(bench)).toEqual(['Ruin 0/2', 0])
  })

  it('pays for seizing the initiative', () => {
    const bench = new Bench({ vex: { player: true }, grot: {}, ork: gifted(CHAMPION) }, { seize: 'rulebook' })
    bench.next()
    bench.command('seize')
    expect([bench.acting, ...ruinOf(bench)]).toEqual(['ork', 'Ruin 1/2', 1])
  })

  it('can be set by hand', () => {
    const bench = champion()
    bench.ruling('adjust', 'ork', { 'personal-ruin': 4 })
    expect(ruinOf(bench)).toEqual(['Ruin 4/4', 1])
  })
})

it('wng.pools: the GM gains Ruin as a threat’s turn starts', () => {
  const bench = withOrk(gifted(on('turn-start', { op: 'pool', pool: 'ruin', by: 1 })))
  bench.next()
  expect(bench.pool('ruin')).toBe(2)
})

it('wng.powers: a Ruin action gives this round’s attacks the Tier in ED', () => {
  const bonus = { op: 'bonus', span: 'round', rules: [on('attack', modify('ed', 'tier'))] }
  const ork = { weapons: [SWORD], ...gifted({ ...on('action', bonus), cost: { ruin: 1 } }) }
  const bench = duel({}, { ork, vex: { wounds: 99 } }, { tier: '3' })
  bench.next()
  press(bench, 'ork')
  const hit = { wrath: 4, pool: { total: 3 }, sixes: 0, damage: 1 }
  const attack = () => bench.attack('ork', 'vex', { ...hit, 'determination/pool': 1 })
  expect([extraDice(attack()), bench.pool('ruin')]).toEqual([4, 0])
  bench.next()
  expect(extraDice(attack())).toBe(1)
})

describe('wng.threats: each kind of ability is on the card of its moment', () => {
  it('a Battlecry, on the first turn only', () => {
    const bench = withOrk(gifted(on('first-turn', PROMPT)))
    expect(
      [bench.next(), bench.next(), bench.next()].map(({ outcomes }) => outcomes.includes(WORDS)),
    ).toEqual([true, false, false])
  })

  it.each([
    ['wrath', [true, false, false]],
    ['complication', [false, true, false]],
  ])('a %s ability, on that face of the Wrath die', (trigger, shown) => {
    const cards = [6, 1, 4].map((wrath) =>
      withOrk(gifted(on(trigger, PROMPT))).ruling('test', 'ork', { wrath }),
    )
    expect(cards.map(({ outcomes }) => outcomes.includes(WORDS))).toEqual(shown)
  })

  it('a Reaction, for the Reflexive Action', () => {
    const bench = withOrk(gifted({ ...on('attacked', modify('defence', 2)), cost: { reflex: 1 } }))
    expect([strike(bench, MISS).needs, spentBy(bench, 'ork')]).toEqual([[3], []])
    expect([strike(bench, { ...MISS, ...USE }).needs, spentBy(bench, 'ork')]).toEqual([[5], ['reflex']])
  })

  it.each([
    ['a creature', { wounds: 1 }],
    ['a mob', { mob: 2 }],
  ])('an Annihilation, once, on the death of %s', (_what, fields) => {
    const bench = withOrk({ ...fields, ...gifted(on('slain', PROMPT)) })
    const shown = [1, 1, 1].map((n) => hurt(bench, 'ork', n).outcomes.filter((line) => line === WORDS).length)
    expect(shown).toEqual([0, 1, 0])
  })
})

describe('wng.fear-test', () => {
  const cause = (kind, dn) => gifted(on('seen', { op: 'fear', kind, dn }))
  const player = { player: true, resolve: 3 }
  const DICE = { wrath: 2, pool: [6, 1] }
  const sight = (bench, given) => bench.play(bench.rules.comingUp(bench.situation)[0].action, given)

  it('Resolve 3, dice 6 2 1, DN 3 → Fear, +1 Ruin, Leadership DN 5 to end it', () => {
    const bench = new Bench({ vex: player, ork: cause('fear', 3) })
    expect(bench.comingUp()).toEqual(['In sight: ork. Fear test, DN 3.'])
    sight(bench, DICE)
    expect([conditionsOn(bench, 'vex'), bench.pool('ruin'), bench.comingUp()]).toEqual([['fear 3'], 2, []])
    // Its own Fear adds 2 to the DN of 5.
    expect(bench.manoeuvre('end-condition', 'vex').needs).toEqual([7])
  })

  it('the same dice, immune to Fear, Terror DN 3 → passes', () => {
    const bench = new Bench({
      vex: { ...player, ...gifted(on('always', { op: 'immune', to: 'fear' })) },
      ork: cause('terror', 3),
    })
    expect(sight(bench, DICE).needs).toEqual([3])
    expect(conditionsOn(bench, 'vex')).toEqual([])
  })

  it('one card tests all who are not immune, against the worst only', () => {
    const immune = { ...player, ...gifted(on('always', { op: 'immune', to: 'terror' })) }
    const bench = new Bench({
      a: player,
      b: player,
      c: immune,
      ork: cause('fear', 5),
      fiend: cause('terror', 4),
    })
    expect(sight(bench, DICE).needs).toEqual([4, 4])
    expect(['a', 'b', 'c'].map((name) => conditionsOn(bench, name))).toEqual([['terror 4'], ['terror 4'], []])
  })

  it('a source of Terror suffers neither', () => {
    const bench = new Bench({ vex: player, fiend: cause('terror', 2) })
    for (const condition of ['fear', 'terror']) give(bench, 'fiend', condition)
    expect(conditionsOn(bench, 'fiend')).toEqual([])
  })

  it('waits until the threat is revealed, and is made at its first turn at the latest', () => {
    const bench = new Bench({ vex: player, ork: cause('fear', 3) })
    bench.play({ type: 'hide', who: 'ork-1' })
    expect(bench.comingUp()).toEqual([])
    bench.play({ type: 'reveal', who: 'ork-1' })
    expect([bench.next(DICE).needs, bench.next().needs, bench.next().needs]).toEqual([[3], [], []])
  })
})

describe('wng.pools: a player’s talent', () => {
  it.each([
    ['wrath', (bench) => bench.fighter('vex').state.wrath],
    ['glory', (bench) => bench.pool('glory')],
  ])('adds Rank, and is paid for in %s', (pool, left) => {
    const talent = gifted({ ...on('attack', modify('ed', 'rank')), cost: { [pool]: 1 } })
    const bench = duel({}, { vex: { rank: 2, ...talent } }).setPools({ glory: 2 })
    expect([extraDice(strike(bench, { ...HIT, ...USE })), left(bench)]).toEqual([3, 1])
  })

  it('gets its uses back in a new game session', () => {
    const talent = gifted({ ...on('any-time', PROMPT), limit: { uses: 1, per: 'session' } })
    const bench = duel({}, { vex: talent }).leaveFight()
    const warnings = () => press(bench, 'vex').warnings.length
    expect([warnings(), warnings()]).toEqual([0, 1])
    bench.command('session')
    expect(warnings()).toBe(0)
  })
})
