import { describe, expect, it } from 'vitest'
import { entryOf } from '../campaign/undo'
import { say } from '../locales/message'
import { translate } from '../locales/translate'
import { Bench } from '../rules/d100/testing/bench'
import { titleOf } from '../rules/fight/step'
import { Bench as WngBench } from '../rules/wng/testing/bench'
import { project } from './project'

const gun = { name: 'Autogun', class: 'basic', damage: '1d10', range: 100, rate: { single: true } }
const kael = { player: true, wounds: 20, bs: 50, weapons: [gun] }
const zealot = { wounds: 20, bs: 50, weapons: [gun] }

const logged = ({ steps }) => entryOf({ label: titleOf(steps), steps, writes: [] })
const told = (label, ...texts) => ({ label, summary: texts.map((text) => ({ text, tone: 'harm' })) })
const mark = (bench, id, fields) => bench.edit(({ fight }) => Object.assign(fight.combatants[id], fields))
const english = (lines) => lines.map(({ text }) => translate('en', text))
const fighters = (bench) => project(bench.situation, []).fighters

function resultOf(bench, ...done) {
  const { result } = project(bench.situation, done)
  return result && [result.title && translate('en', result.title), ...english(result.lines)]
}

// Against TB 3 and no armour, a 9 takes 6 Wounds.
const HIT = { test: 40, damage: 9 }

describe('table.hidden-foe', () => {
  it.each([{ hidden: true }, { arrives: 3 }])('a foe with %o leaves no trace', (secret) => {
    const withSniper = mark(new Bench({ kael, sniper: zealot, zealot }), 'sniper-1', secret)
    expect(project(withSniper.situation, [])).toEqual(project(new Bench({ kael, zealot }).situation, []))
  })

  it('while it acts, nobody is shown acting', () => {
    const bench = mark(new Bench({ sniper: zealot, kael }), 'sniper-1', { hidden: true })
    expect(fighters(bench).map(({ name, turn }) => [name, turn])).toEqual([['kael', 'waiting']])
  })

  it('its attacks, and attacks on it, give way to the last open one', () => {
    const bench = mark(new Bench({ kael, sniper: zealot, zealot }), 'sniper-1', { hidden: true })
    const done = [
      bench.attack('kael', 'zealot', HIT),
      bench.attack('sniper', 'kael', { test: 90 }),
      bench.attack('kael', 'sniper', HIT),
    ]
    expect(resultOf(bench, ...done.map(logged))).toEqual(['kael: Autogun → zealot', 'zealot is wounded'])
  })

  it('is left out of a result that it shares with others', () => {
    const bench = mark(new Bench({ kael, sniper: zealot, zealot }), 'sniper-1', { hidden: true })
    const deaths = ['sniper', 'zealot'].map((who) => say('damage.dies', { who }))
    expect(resultOf(bench, told(say('fight.next-turn'), ...deaths))).toEqual([null, 'zealot dies'])
  })

  it('is not counted among like foes who attack together', () => {
    const bench = new Bench({ zealot, kael })
    bench.play({
      type: 'add-creatures',
      id: 'more',
      creature: bench.fighter('zealot').creature,
      count: 1,
      side: 'foes',
    })
    mark(bench, 'more-1', { initiative: 20, acted: 0 })
    const volley = logged(
      bench.play({ type: 'together', who: 'zealot-1', target: 'kael-1', attack: 0 }, { test: 90 }),
    )
    const { creature } = bench.fighter('zealot')
    bench.play({ type: 'add-creatures', id: 'late', creature, count: 1, side: 'foes', arrives: 3 })
    expect(resultOf(bench, volley)).toEqual(['zealot: all attack → kael', 'Misses kael'])
    expect(resultOf(mark(bench, 'more-1', { hidden: true }), volley)).toBeNull()
  })

  it.each([
    [['third-1'], ['zealot: all attack → kael', 'Misses kael']],
    [['zealot-1', 'more-1'], null],
  ])('of three like foes, %j hidden: the other two attack together', (hidden, result) => {
    const bench = new Bench({ zealot, kael })
    const { creature } = bench.fighter('zealot')
    for (const id of ['more', 'third']) {
      bench.play({ type: 'add-creatures', id, creature, count: 1, side: 'foes' })
      mark(bench, `${id}-1`, { initiative: 20, acted: 0 })
    }
    for (const id of hidden) mark(bench, id, { hidden: true })
    const volley = logged(
      bench.play({ type: 'together', who: 'zealot-1', target: 'kael-1', attack: 0 }, { test: 90 }),
    )
    expect(resultOf(bench, volley)).toEqual(result)
  })

  it('renamed foes who attack together do not give away what they are', () => {
    const bench = new Bench({ zealot, kael })
    const { creature } = bench.fighter('zealot')
    bench.play({ type: 'add-creatures', id: 'more', creature, count: 1, side: 'foes' })
    mark(bench, 'more-1', { initiative: 20, acted: 0 })
    bench.edit(({ fight: { combatants } }) => {
      combatants['zealot-1'].is.name = 'Old priest'
      combatants['more-1'].is.name = 'Altar boy'
    })
    const volley = bench.play(
      { type: 'together', who: 'zealot-1', target: 'kael-1', attack: 0 },
      { test: 90 },
    )
    expect(JSON.stringify(project(bench.situation, [logged(volley)]))).not.toContain('zealot')
  })

  it.each([Bench, WngBench])('Wounds that the GM sets by hand are not announced (%#)', (Situation) => {
    const bench = new Situation({ kael: { player: true }, zealot: { wounds: 20 } })
    const fudge = logged(bench.ruling('adjust', 'zealot', { gauge: 3 }))
    expect(english(fudge.summary)).toEqual(['zealot: Wounds 20 → 3'])
    expect(resultOf(bench, fudge)).toBeNull()
  })

  it('the GM’s reminders are the GM’s alone', () => {
    const bench = new Bench({ kael, zealot })
    const before = project(bench.situation, [])
    const reminder = bench.play({ type: 'remind', who: ['kael-1'] }, { text: 'Is secretly infected' })
    expect(bench.fighter('kael').combatant.reminders).toHaveLength(1)
    expect(project(bench.situation, [logged(reminder)])).toEqual(before)
  })

  it('is not told of under a name that it shares with a foe in view', () => {
    const bench = mark(new Bench({ kael, sniper: zealot, zealot }), 'sniper-1', { hidden: true })
    bench.edit(({ fight }) => (fight.combatants['sniper-1'].is.name = 'zealot'))
    expect(resultOf(bench, logged(bench.attack('sniper', 'kael', HIT)))).toBeNull()
  })

  it('is not named in another’s condition', () => {
    const bench = mark(new Bench({ kael, rabble: { magnitude: 30 } }), 'rabble-1', { hidden: true })
    const until = { ends: 'turn-end', of: 'rabble-1', turns: 2 }
    bench.set('kael', {
      conditions: [
        { id: 'in-horde', horde: 'rabble', until },
        { id: 'prone', until },
      ],
    })
    expect(english(fighters(bench)[0].conditions)).toEqual(['Prone · 2 rounds'])
    expect(JSON.stringify(fighters(bench))).not.toContain('rabble')
  })

  it.each([
    { hidden: [], names: ['zealot 1', 'zealot 2', 'zealot 3'] },
    { hidden: [3], names: ['zealot 1', 'zealot 2'] },
    { hidden: [2], names: ['zealot', 'zealot'] },
    { hidden: [2, 3], names: ['zealot'] },
  ])('numbers show no gap with $hidden of three hidden', ({ hidden, names }) => {
    const bench = new Bench({ zealot })
    const { creature } = bench.fighter('zealot')
    bench.play({ type: 'add-creatures', id: 'more', creature, count: 2, side: 'foes' })
    for (const n of hidden) mark(bench, `more-${n - 1}`, { hidden: true })
    expect(
      fighters(bench)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(names)
  })

  it('foes that look alike are sent alike, whatever their Wounds and Magnitude', () => {
    const [small, large] = [1, 3].map((scale) => {
      const bench = new Bench({ kael, zealot: { wounds: 20 * scale }, rabble: { magnitude: 30 * scale } })
      const hits = ['zealot', 'rabble'].map((target) => logged(bench.attack('kael', target, HIT)))
      return hits.map((hit) => project(bench.situation, [hit]))
    })
    expect(small).toEqual(large)
    expect(english(small[1].result.lines)).toEqual(['rabble takes losses'])
  })

  it('what is not known to be safe stays with the GM', () => {
    const bench = new Bench({ kael, zealot })
    const words = say('status.gains', { who: 'kael', what: 'Is secretly infected' })
    const healed = say('healing.healed', { who: 'zealot', n: 4 })
    const novel = { key: 'not.yet.written', params: { who: 'kael' } }
    expect(resultOf(bench, told(words, words, healed, novel, 'A note'))).toBeNull()
  })

  it('a fight that has yet to start shows nobody', () => {
    expect(project(new Bench({ kael, zealot }).unstart().situation, [])).toBeNull()
  })
})

describe('the player view', () => {
  it.each([
    [0, 'whole'],
    [9, 'hurt'],
    [10, 'bad'],
    [14, 'bad'],
    [15, 'critical'],
    [20, 'critical'],
  ])('a foe that has lost %i of 20 Wounds is %s', (damage, health) => {
    expect(fighters(new Bench({ zealot }).set('zealot', { damage }))[0].health).toBe(health)
  })

  it('gives players their own numbers, and a foe’s condition by name alone', () => {
    const bench = new Bench({ zealot, kael })
    const hit = logged(bench.attack('zealot', 'kael', HIT))
    const stunned = { id: 'stunned', until: { ends: 'round-end', round: 3 } }
    const hand = { id: 'hand', side: 'left', how: 'lost', until: { ends: 'cure' } }
    bench
      .set('zealot', { fatigue: 1, conditions: [stunned] })
      .set('kael', { fatigue: 1, conditions: [stunned, hand] })

    const [foe, own] = fighters(bench)
    expect(own.wounds).toEqual({ value: 14, max: 20 })
    expect(english(own.conditions)).toEqual(['Stunned · 3 rounds', 'Fatigue 1', 'Left hand lost'])
    expect(english(foe.conditions)).toEqual(['Stunned'])
    expect(resultOf(bench, hit)).toEqual(['zealot: Autogun → kael', 'kael: Wounds 20 → 14'])
  })

  it('shows Wrath & Glory by sides, with its pools', () => {
    const bench = new WngBench({ ilse: { player: true }, gangers: { mob: 10 } }).setPools({
      glory: 3,
      ruin: 2,
    })
    const { bySides, pools, fighters } = project(bench.situation, [])
    expect(bySides).toBe(true)
    expect(pools.map(({ text, value }) => `${translate('en', text)} ${value}`)).toEqual(['Glory 3', 'Ruin 2'])
    expect(fighters.map(({ turn, group }) => [turn, group])).toEqual([
      ['acting', false],
      ['waiting', true],
    ])
  })
})

it('what stops or endangers a fighter comes before its other conditions', () => {
  const until = { ends: 'fight-end' }
  const drained = { id: 'drained', characteristic: 's', mode: 'halve', until }
  const conditions = [drained, ...['prone', 'bleeding', 'stunned'].map((id) => ({ id, until }))]
  const [tile] = fighters(new Bench({ kael, zealot }).set('kael', { conditions }))
  expect(english(tile.conditions)).toEqual(['Stunned', 'Blood Loss', 'Prone', 'S halved'])
})
