import { describe, expect, it } from 'vitest'
import { translate } from '../../../locales/translate'
import { Bench } from '../testing/bench'
import { stateOf, wait } from '../wounds/testing/gm'

/** Kael, on Willpower 10 and not acting, fails so as to bring Shock to `total`. Every other die shows 2. */
function shocked(family, total, given = {}, kael = {}) {
  const victim = { player: true, wp: 10, weapons: [{ name: 'Knife' }], ...kael }
  const bench = new Bench({ daemon: { traits: ['Fear (1)'] }, kael: victim }, { family })
  const beyond = total > 100 ? 80 : 0
  const answers = { 'kael-1/test': 11 + beyond, shock: total - beyond, ...given }
  const { steps } = bench.preview({ type: 'ruling', id: 'fear', who: 'daemon-1' }, answers)
  const dice = steps.some(({ id }) => id?.endsWith('/amount')) && { amount: 2 }
  return { bench, card: bench.ruling('fear', 'daemon', { ...dice, ...answers }) }
}

const SNAP = ' · until it snaps out'
const [SHAKY, WRECKED] = ['−10 to all tests', '−20 to all tests']

// The lowest total, the name, the tags at once and after three rounds of failing to snap out, and the Insanity.
const ROWS = [
  [1, 'Brief fright', ['One Half Action · 1 round'], [], 0],
  [21, 'Unsteady hands', [SHAKY + SNAP], [SHAKY + SNAP], 0],
  [41, 'Keeps its distance', ['Will not approach', SHAKY], ['Will not approach', SHAKY], 1],
  [61, 'Cannot move', [`Cannot act${SNAP}`], [`Cannot act${SNAP}`], 2],
  [81, 'Runs away', [`Fleeing${SNAP}`], [`Fleeing${SNAP}`], 2],
  [101, 'Passes out', ['Prone', 'Unconscious · 2 rounds'], ['Prone', SHAKY], 2],
  [121, 'Violently sick', ['Helpless · 2 rounds'], ['One Half Action'], 2],
  [131, 'Lashes out blindly', [`Attacks at random${SNAP}`], [`Attacks at random${SNAP}`], 2],
  [141, 'Breaks down', ['Prone', 'Cannot act · 3 rounds'], ['Prone', WRECKED], 3],
  [161, 'Deep stupor', ['Unconscious · 2 hours'], ['Unconscious · 120 min'], 2],
]

describe.each(['first', 'second'])('d100.fear, the %s Shock table', (family) => {
  it.each(ROWS)('%i is “%s”', (total, name, tags, later, insanity) => {
    const { bench, card } = shocked(family, total)
    expect(card.outcomes).toContain(`kael: ${name}`)
    expect(bench.tags('kael')).toEqual(
      total === 121 && family === 'second' ? ['Cannot act · 2 rounds'] : tags,
    )
    expect(stateOf(bench).insanity).toBe(family === 'first' ? insanity : 0)
    expect(stateOf(bench).weapons.w1?.trouble).toBe(total === 121 ? 'dropped' : undefined)
    wait(bench, 3, tags[0].endsWith(SNAP) ? { test: 99 } : {})
    expect(bench.tags('kael')).toEqual(later)
  })
})

describe('d100.fear', () => {
  it('the last row of the first table costs Willpower for good', () => {
    const { bench } = shocked('first', 171)
    expect(bench.tags('kael')).toEqual(['WP −2', 'Hallucinating · 4 rounds'])
    expect(stateOf(bench).insanity).toBe(4)
    wait(bench, 4)
    expect(bench.tags('kael')).toEqual(['WP −2', WRECKED])
  })

  it.each([
    [30, false, ['Unconscious · 2 hours']],
    [31, true, []],
  ])('the last row of the second table is Toughness 30 or death: a roll of %i', (roll, dead, tags) => {
    const { bench } = shocked('second', 171, { 'row/1/test': roll })
    expect([stateOf(bench).dead, bench.tags('kael')]).toEqual([dead, tags])
  })

  it('snapping out as its turn starts begins what follows', () => {
    const { bench } = shocked('first', 61)
    expect(bench.next({ test: 10 }).needs).toEqual([10])
    expect(bench.tags('kael')).toEqual([SHAKY])
  })

  it('one test serves the whole row, for one who cannot flee', () => {
    const { bench } = shocked('first', 81, { if: false, 'kael-1/test': 41 }, { wp: 40 })
    expect(bench.tags('kael')).toEqual([`One Half Action${SNAP}`, WRECKED + SNAP])
    expect(bench.next({ test: 20 }).needs).toEqual([20])
    expect(bench.tags('kael')).toEqual([])
  })

  it('one who flees tests only once it is away', () => {
    const { bench } = shocked('first', 81)
    expect(bench.preview({ type: 'next-turn' }, { away: true }).needs).toEqual([10])
    expect([bench.next().needs, bench.next().needs, bench.next().needs]).toEqual([[], [], [10]])
  })

  it('unconsciousness ends attacking at random', () => {
    const { bench } = shocked('first', 131)
    bench.ruling('adjust', 'kael', { fatigue: 4 })
    expect(bench.tags('kael').join()).not.toContain('at random')
  })

  it('nothing follows a result that ends with the fight', () => {
    const { bench } = shocked('first', 61)
    expect(bench.play({ type: 'end-fight' }).outcomes.join()).not.toContain(SHAKY)
    expect(bench.leaveFight().tags('kael')).toEqual([])
    expect(stateOf(bench).insanity).toBe(2)
  })

  it('names the row in Russian too', () => {
    const { card } = shocked('first', 81)
    expect(card.steps.map(({ text }) => translate('ru', text))).toContain('kael: Паническое бегство')
  })
})
