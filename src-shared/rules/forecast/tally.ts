import { required } from '../fight/scene'
import type { FightResult, Verdict } from './simulated-fight'

/** Standard deviations for 95% confidence. */
const Z_95 = 1.96

/** How many fights went each way. */
export interface Tally extends Record<Verdict, number> {
  fights: number
  /** The fights that were won or lost in each round, from the first. */
  byRound: { won: number; lost: number }[]
  /** How many fights each party member went down in, and died in, by id. */
  downed: Record<string, number>
  dead: Record<string, number>
  /** The fights in which any player's character went down. */
  withCasualty: number
}

export function emptyTally(): Tally {
  return { fights: 0, won: 0, lost: 0, undecided: 0, byRound: [], downed: {}, dead: {}, withCasualty: 0 }
}

export function count(tally: Tally, ending: FightResult, players: readonly string[]): void {
  const { verdict, rounds, downed, dead } = ending
  tally.fights += 1
  tally[verdict] += 1
  for (const id of downed) add(tally.downed, id, 1)
  for (const id of dead) add(tally.dead, id, 1)
  if (downed.some((id) => players.includes(id))) tally.withCasualty += 1
  if (verdict !== 'undecided') roundOf(tally, rounds)[verdict] += 1
}

export function merge(shares: readonly Tally[]): Tally {
  const tally = emptyTally()
  for (const share of shares) {
    for (const key of ['fights', 'won', 'lost', 'undecided', 'withCasualty'] as const)
      tally[key] += share[key]
    for (const key of ['downed', 'dead'] as const) {
      for (const [id, times] of Object.entries(share[key])) add(tally[key], id, times)
    }
    for (const [index, { won, lost }] of share.byRound.entries()) {
      roundOf(tally, index + 1).won += won
      roundOf(tally, index + 1).lost += lost
    }
  }
  return tally
}

function add(counts: Record<string, number>, id: string, times: number): void {
  counts[id] = (counts[id] ?? 0) + times
}

function roundOf({ byRound }: Tally, round: number): Tally['byRound'][number] {
  while (byRound.length < round) byRound.push({ won: 0, lost: 0 })
  return required(byRound[round - 1], 'such round')
}

/** The round by which this share of the decided fights had ended. */
export function roundsAt({ byRound, won, lost }: Tally, share: number): number {
  let ended = 0
  return 1 + byRound.findIndex((round) => (ended += round.won + round.lost) >= share * (won + lost))
}

/** The margin of error of `times / fights`: the longer side of Wilson's interval, which also works at 0 and 100%. */
export function marginOf(times: number, fights: number, deviations = Z_95): number {
  const [share, spread] = [times / fights, deviations ** 2 / fights]
  const arm = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4)
  return (arm + spread * Math.abs(0.5 - share)) / (1 + spread)
}
