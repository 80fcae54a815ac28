import { describe, expect, it } from 'vitest'
import {
  conditionsOn,
  duel,
  engage,
  FOE,
  HIT,
  MISS,
  MOB,
  spentBy,
  strike,
  SWORD,
  woundsOf,
} from '../../attack/testing/duel'
import { gifted, on, press, toOther, vexWith } from '../../testing/abilities'
import { Bench } from '../../testing/bench'
import { give, hurt, icons, opposed } from '../../testing/moves'

const pressed = (effect, given) => {
  const bench = vexWith([on('action', effect)])
  press(bench, 'vex', given, 'ork')
  return bench
}
const slain = (effect, others) =>
  duel({}, { ork: { wounds: 4, weapons: [SWORD], ...gifted(on('slain', effect)) }, ...others })

describe('wng.damage: direct harm', () => {
  it.each([
    [{ op: 'harm', kind: 'mortal', amount: '1d3+1' }, { amount: 2 }, { wounds: 3, shock: 0 }],
    [{ op: 'harm', kind: 'shock', amount: 'willpower' }, {}, { wounds: 0, shock: 3 }],
    [{ op: 'damage', damage: 10, ed: 3, ap: 1 }, { icons: [6, 4, 2] }, { wounds: 9, shock: 0 }],
    [{ op: 'die' }, {}, { dead: true }],
  ])('%j', (effect, given, state) =>
    expect(pressed(toOther(effect), given).fighter('ork').state).toMatchObject(state),
  )

  it('wng.blast: an explosion is rolled once, and strikes half its Blast of a mob', () => {
    const bench = slain({ op: 'explode', damage: 6, ed: 1, blast: 6 }, { nob: FOE, boyz: MOB })
    hurt(bench, 'ork', 5, 'mortal', { caught: ['nob-1', 'boyz-1'], icons: 6 })
    expect([woundsOf(bench, 'nob'), bench.gauge('boyz'), woundsOf(bench, 'vex')]).toEqual([3, 7, 0])
  })

  it('abilities that set each other off end, with a note', () => {
    const thorns = gifted(
      on('hurt', { op: 'to', who: 'foes', do: [{ op: 'harm', kind: 'mortal', amount: 1 }] }),
    )
    const bench = duel({}, { vex: thorns, ork: thorns })
    expect(hurt(bench, 'ork', 1).warnings).toEqual([
      'Gift would set itself off again, so the chain ends here.',
    ])
    expect([woundsOf(bench), woundsOf(bench, 'vex')]).toEqual([2, 1])
  })
})

describe('wng.recovery', () => {
  it('an ability regains Wounds and Shock', () => {
    const bench = duel({}, { ork: gifted(on('turn-start', { op: 'heal', wounds: 1, shock: 2 })) })
    bench.set('ork', { wounds: 3, shock: 3 }).next()
    expect(bench.fighter('ork').state).toMatchObject({ wounds: 2, shock: 1 })
  })

  it.each([
    [{ wounds: 1, shock: 1 }, {}, { dead: false, wounds: 3, shock: 19 }],
    [{ pool: 3 }, { icons: [6, 4, 1] }, { dead: false, wounds: 1 }],
    [{ pool: 3 }, { icons: 3 }, { dead: true }],
  ])('the slain rise by %j on %j', (values, given, state) => {
    const bench = slain({ op: 'revive', ...values })
    hurt(bench, 'ork', 5, 'mortal', given)
    expect(bench.fighter('ork').state).toMatchObject(state)
  })
})

describe('wng.conditions', () => {
  const BLEED = { op: 'condition', condition: 'bleeding', value: 2 }

  it.each([
    ['wounds', HIT, ['bleeding 2']],
    ['wounds', MISS, []],
    ['missed', MISS, ['bleeding 2']],
    ['missed', HIT, []],
  ])('an ability sets one when it %s, on %j', (trigger, roll, conditions) => {
    const bench = vexWith([on(trigger, toOther(BLEED))])
    strike(bench, roll)
    expect(conditionsOn(bench)).toEqual(conditions)
  })

  it.each([
    [2, ['bleeding 2']],
    [3, []],
  ])('a forced test of DN 3 with %i Icons leaves %j', (n, conditions) => {
    const bench = pressed(toOther({ op: 'test', what: 'toughness', dn: 3, fail: [BLEED] }), icons(n))
    expect(conditionsOn(bench)).toEqual(conditions)
  })

  it('a tie in an opposed test goes to the ability’s owner', () => {
    const bench = pressed({ op: 'opposed', what: 'strength', pass: [toOther(BLEED)] }, opposed(2, 2))
    expect(conditionsOn(bench)).toEqual(['bleeding 2'])
  })

  it('an immunity keeps off that condition alone', () => {
    const bench = duel({}, { ork: gifted(on('always', { op: 'immune', to: 'pinned' })) })
    expect(give(bench, 'ork', 'pinned').outcomes).toEqual(['ork ignores Pinned (Gift)'])
    give(bench, 'ork', 'prone')
    expect(conditionsOn(bench)).toEqual(['prone'])
  })
})

describe('wng.actions: what an ability gives is free', () => {
  it('attacks', () => {
    const bench = pressed({ op: 'attack', with: 'ranged', times: 2, dn: 1 }, { ...HIT, damage: 1 })
    expect([woundsOf(bench), spentBy(bench)]).toEqual([4, []])
  })

  it('a last blow, at whoever is in reach', () => {
    const lastBlow = () => slain({ op: 'attack', with: 'melee' })
    expect(hurt(lastBlow(), 'ork', 5).needs).toEqual([])
    // Defence 2, and 1 for being Wounded.
    expect(hurt(engage(lastBlow(), 'ork', 'vex'), 'ork', 5, 'mortal', MISS).needs).toEqual([3])
  })

  it('a move, and hiding', () => {
    const bench = vexWith([on('action', { op: 'move', pace: 'run' }, { op: 'hide' })])
    expect(press(bench, 'vex', icons(3)).outcomes).toContain('vex: Run 12 m')
    expect([bench.fighter('vex').combatant.stance.stealth, spentBy(bench)]).toEqual([3, []])
  })

  it('wng.seize', () => {
    const bench = new Bench({
      a: { player: true },
      b: { player: true, ...gifted(on('any-time', { op: 'seize' })) },
      ork: {},
    })
    press(bench, 'b')
    bench.next()
    expect(bench.acting).toBe('b')
  })
})
