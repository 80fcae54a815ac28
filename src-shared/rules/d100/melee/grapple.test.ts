import { describe, expect, it } from 'vitest'
import { halvesLeft, reactionsLeft } from '../economy'
import { Duel, FAMILIES, RIFLE, SWORD } from '../testing/duel'

const WIN = { test: 20, 'resist/test': 50 }
const both = (duel) => [duel.tags('kael'), duel.tags('ork')]

/** Kael has seized the ork, and it is now the turn of `who`. */
function held(who, { ork, ...rest } = {}) {
  const others = { ally: { side: 'party', weapons: [SWORD] } }
  const duel = new Duel(SWORD, { kael: { s: 42 }, ork: { s: 35, ...ork }, others, ...rest })
  duel.manoeuvre('grapple', 'kael', { test: 25, how: 'none' }, 'ork')
  do duel.next()
  while (duel.acting !== who)
  return duel
}

describe('d100.grapple', () => {
  it('a hit deals nothing and starts it; a Dodge avoids it', () => {
    const duel = held('ork')
    expect([both(duel), duel.gauge('ork')]).toEqual([[['Grappling ork'], ['Grappled by kael']], 200])
    const dodged = new Duel(SWORD)
    const card = dodged.manoeuvre('grapple', 'kael', { test: 25, 'evade/test': 1 }, 'ork')
    expect([both(dodged), card.choices('mode')]).toEqual([
      [[], []],
      ['standard', 'charge'],
    ])
  })

  it('a shot is into melee only if someone else fires it', () => {
    const duel = held('ork', { ork: { weapons: [RIFLE] }, others: { grot: { weapons: [RIFLE] } } })
    const isTicked = (who) =>
      duel.preview({ type: 'attack', who, target: 'kael-1', weapon: 'w1' }).asked('into-melee')[0].control
        .value
    expect(['ork-1', 'grot-1'].map(isTicked)).toEqual([false, true])
  })

  it('neither has Reactions or other actions, and others have +20 WS against them', () => {
    const duel = held('ork')
    expect(['kael', 'ork'].map((who) => reactionsLeft(duel.fighter(who)))).toEqual([0, 0])
    expect(duel.attack('ally', 'ork', { test: 5, damage: 1 }).needs).toEqual([50])
    expect(duel.manoeuvre('aim', 'ork').warnings).toEqual([expect.stringContaining('no other action')])
  })

  it.each(FAMILIES)('%s family: the controller deals 2 damage and 1 Fatigue, for a Full Action', (family) => {
    const duel = held('kael', { family })
    expect(duel.manoeuvre('wrestle', 'kael', { ...WIN, damage: 8 }).needs).toEqual([42, 35])
    expect([duel.gauge('ork'), duel.fighter('ork').state.fatigue, duel.halvesLeft]).toEqual([198, 1, 0])
    duel.next()
    expect(duel.tags('kael')).toEqual(['Grappling ork'])
  })

  it('it throws the foe down, or pushes it 1 m and 1 m per degree, up to a Half Move', () => {
    const duel = held('kael')
    const push = (test) => duel.manoeuvre('wrestle', 'kael', { ...WIN, test, move: 'push' }).outcomes.at(-1)
    expect([push(30), push(1)]).toEqual(['kael and ork move 2 m', 'kael and ork move 3 m'])
    duel.manoeuvre('wrestle', 'kael', { ...WIN, move: 'throw' })
    expect(duel.tags('ork')).toContain('Prone')
  })

  it('it lets go for free, or by not spending its turn', () => {
    const [freed, idle] = [held('kael'), held('kael')]
    freed.manoeuvre('wrestle', 'kael', { move: 'release' })
    idle.next()
    expect([both(freed), freed.halvesLeft, both(idle)]).toEqual([[[], []], 2, [[], []]])
  })

  it('the one held breaks free for a Half Action, at +20 with trait.sturdy', () => {
    const duel = held('ork', { ork: { s: 40, traits: ['Sturdy'] } })
    expect(duel.manoeuvre('wrestle', 'ork', WIN).needs).toEqual([60, 42])
    expect([both(duel), halvesLeft(duel.fighter('ork'))]).toEqual([[[], []], 1])
  })

  it.each([
    ['first', 'Contortionist'],
    ['second', 'Acrobatics'],
  ])('%s family: it slips free with %s', (family, skill) => {
    const duel = held('ork', { family, ork: { skills: { [skill]: 10 } } })
    expect(duel.manoeuvre('wrestle', 'ork', { move: 'slip', test: 40 }).needs).toEqual([40])
    expect(both(duel)).toEqual([[], []])
  })

  it('it takes control, and a controller’s choice at once', () => {
    const duel = held('ork')
    duel.manoeuvre('wrestle', 'ork', { ...WIN, move: 'control', 'then/move': 'throw' })
    duel.next()
    expect(both(duel)).toEqual([['Grappled by ork', 'Prone'], ['Grappling kael']])
  })

  it('it ends when one of the two dies, or is removed', () => {
    const [slain, removed] = [held('ally', { ork: { wounds: 1 } }), held('ally')]
    slain.set('ork', { suddenDeath: true }).attack('ally', 'ork', { test: 5, damage: 9 })
    removed.play({ type: 'remove', who: 'ork-1' })
    removed.next()
    expect([slain.tags('kael'), removed.tags('kael')]).toEqual([[], []])
  })
})

it('d100.grapple: a shot at either of the two is a shot into melee, at −20', () => {
  const duel = new Duel(SWORD, { others: { gunner: { bs: 50, weapons: [RIFLE] } } })
  duel.manoeuvre('grapple', 'kael', { test: 5, how: 'none' }, 'ork')
  expect(['kael', 'ork'].map((at) => duel.attack('gunner', at, { test: 90 }).needs)).toEqual([[30], [30]])
})
