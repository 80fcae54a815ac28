import { duel } from '../../attack/testing/duel'
import { blankPower } from '../library'

/** Vex has a pool of 7 and one power, at Tier 3. */
export function psyker(name, { vex, ...others } = {}, options = {}) {
  const own = { willpower: 4, wounds: 30, shock: 30, determination: 0, ...vex }
  return duel(blankPower('', name), { vex: own, ...others }, { tier: '3', ...options })
}

/** The answers for a Bound test that scores so many Icons, of which so many come as sixes. */
export function scoring(total, sixes = 0) {
  return { wrath: 4, pool: { total }, sixes }
}

/** The answers for a test that scores nothing, or all that it can. */
export const failing = (at) => ({ [`${at}/wrath`]: 2, [`${at}/pool`]: 2 })
export const passing = (at) => ({ [`${at}/wrath`]: 5, [`${at}/pool`]: 6 })

export function harmOf(bench, name = 'ork') {
  const { wounds, shock } = bench.fighter(name).state
  return { wounds, shock }
}
