import { describe, expect, it } from 'vitest'
import { Duel, SWORD } from './testing/duel'

const contest = (what, [kael, ours], [ork, theirs], family = 'first') =>
  new Duel(SWORD, { kael, ork, family })
    .ruling('opposed', 'kael', { what, 'resist/what': what, test: ours, 'resist/test': theirs })
    .outcomes.at(-1)

describe('d100.opposed', () => {
  it.each([
    ['a pass beats a failure', [45, 45], [38, 39], 'kael wins'],
    ['more degrees win, by the difference', [45, 32], [38, 5], 'ork wins by 2 degrees'],
    ['with equal degrees, bonus 4 beats 3', [45, 22], [38, 15], 'kael wins'],
    ['then the lower roll wins', [45, 22], [42, 21], 'ork wins'],
    ['two failures settle nothing', [45, 46], [38, 99], 'Neither wins'],
  ])('%s', (_title, [ours, a], [theirs, b], outcome) => {
    expect(contest('ws', [{ ws: ours }, a], [{ ws: theirs }, b])).toBe(outcome)
  })

  it('first family: Unnatural adds its multiplier, so 1 degree loses to 2', () => {
    const ork = { s: 35, unnatural: { s: { times: 2 } } }
    expect(contest('s', [{ s: 45 }, 31], [ork, 34])).toBe('ork wins by 1 degree')
  })

  it('second family: it adds only what it adds to any pass', () => {
    const ork = { s: 35, unnatural: { s: { plus: 4 } } }
    expect(contest('s', [{ s: 45 }, 31], [ork, 34], 'second')).toBe('ork wins by 1 degree')
  })
})
