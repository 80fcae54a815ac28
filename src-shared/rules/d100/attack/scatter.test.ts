import { describe, expect, it } from 'vitest'
import { Duel, RIFLE } from '../testing/duel'

const GRENADE = { class: 'thrown', range: 9, damage: '8', qualities: ['Blast (4)'] }

describe('d100.scatter', () => {
  it.each([
    ['thrown', 3, 5],
    ['thrown', 5, 0],
    ['basic', 3, 5],
  ])('a %s Blast (4) that lands %i m wide deals %i', (kind, metres, dealt) => {
    const duel = new Duel({ ...GRENADE, class: kind })
    duel.strike({ test: 90, metres })
    expect(200 - duel.gauge('ork')).toBe(dealt)
  })

  it('the GM ticks who else is caught', () => {
    const duel = new Duel(GRENADE, { others: { grot: {} } })
    duel.strike({ test: 90, metres: 5, caught: ['grot-1'] })
    expect([duel.gauge('ork'), duel.gauge('grot')]).toEqual([200, 5])
  })

  it('a 1 is straight away from the thrower, and each more is a tenth of a circle', () => {
    const lands = (direction) =>
      new Duel({ class: 'thrown' }).strike({ test: 90, metres: 2, direction }).outcomes.at(-1)
    expect([lands(1), lands(3)]).toEqual(['It lands 2 m beyond the target', expect.stringContaining('72°')])
  })

  it('a plain shot and a jammed launcher land nowhere', () => {
    const cards = [
      new Duel(RIFLE).strike({ test: 90 }),
      new Duel({ ...GRENADE, class: 'basic' }).strike({ test: 99 }),
    ]
    expect(cards.flatMap((card) => card.asked('metres'))).toEqual([])
  })
})
