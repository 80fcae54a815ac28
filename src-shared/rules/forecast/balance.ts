import equal from 'fast-deep-equal'
import { produce } from 'immer'
import { LIMITS } from '../../limits'
import { groupBy } from '../../lists'
import { fighterById } from '../fight/fighter'
import { required } from '../fight/scene'
import { TACTICS, type AnySituation, type AnyFighter } from '../games'
import { isVehicle } from '../vehicles/aboard'
import { copy } from './copy'
import { forecast } from './forecast'
import { autoPlayer } from './auto-player'
import { fightersOf } from './simulated-fight'
import { marginOf, type Tally } from './tally'

const MAX_SIZE = { group: 500, copies: 50 }
/** Each size is played `most` times, or as few as `least` once its risk is clearly far from the goal. */
const FIGHTS_A_SIZE = { least: 30, most: 500 }
const DEVIATIONS_TO_STOP = 3

export const RISKS = {
  defeat: ({ lost }: Tally) => lost,
  casualty: ({ withCasualty }: Tally) => withCasualty,
}

export interface BalanceGoal {
  /** The id of an `AdjustableFoe`. */
  foeId: string
  risk: keyof typeof RISKS
  chance: number
}

/** What Balance can resize: one horde or mob, or a set of identical foes that arrive together. */
export interface AdjustableFoe {
  id: string
  fighters: [AnyFighter, ...AnyFighter[]]
  group: boolean
  size: number
  most: number
}

export interface RiskAtSize {
  size: number
  fights: number
  chance: number
  margin: number
}

export interface BalanceResult extends RiskAtSize {
  /** No allowed size gives the risk that was asked for. */
  short: boolean
}

/** A foe's name without its number. */
export function baseName({ name, creature }: AnyFighter): string {
  return name === creature.name ? name : name.replace(/ \d+$/, '')
}

/** Whether two foes differ only in their numbers. Comparing states covers being named, hurt or afflicted. */
function areAlike(a: AnyFighter, b: AnyFighter): boolean {
  return (
    a.creature === b.creature &&
    a.side === b.side &&
    a.combatant?.arrives === b.combatant?.arrives &&
    a.combatant?.hidden === b.combatant?.hidden &&
    equal(a.combatant?.aboard, b.combatant?.aboard) &&
    baseName(a) === baseName(b) &&
    equal(a.state, b.state)
  )
}

/** Vehicles are not copied, since the copies would be empty. Nor are drivers and crew, since a seat holds only one. */
function isResizable(foe: AnyFighter): boolean {
  const { seat = 'passenger' } = foe.combatant?.aboard ?? {}
  return !isVehicle(foe) && (seat === 'passenger' || foe.situation.rules.headcount(foe) > 1)
}

export function adjustableFoesOf(situation: AnySituation): AdjustableFoe[] {
  const { group } = TACTICS[situation.options.system]
  const all = fightersOf(situation)
  const foes = all
    .filter(({ side, combatant }) => side !== 'party' && combatant && 'statBlock' in combatant.is)
    .filter(isResizable)
  const kindOf = (foe: AnyFighter): AnyFighter | undefined =>
    group(foe.state) ? foe : foes.find((other) => areAlike(foe, other))
  return groupBy(foes, kindOf).map((fighters) => {
    const [{ id, state }] = fighters
    const size = group(state)?.size
    const room = fighters.length + LIMITS.combatants - all.length
    const most = size === undefined ? Math.min(MAX_SIZE.copies, room) : MAX_SIZE.group
    const present = size ?? fighters.length
    return { id, fighters, group: size !== undefined, size: present, most: Math.max(most, present) }
  })
}

function adjustableFoe(situation: AnySituation, id: string): AdjustableFoe {
  return required(
    adjustableFoesOf(situation).find((foe) => foe.id === id),
    'such foe',
  )
}

/** A copy of a planned fight with one foe resized. `batch` is a new id, for any foes that are added. */
export function withFoeSize(
  situation: AnySituation,
  foeId: string,
  size: number,
  batch: string,
): AnySituation {
  const { fighters, group } = adjustableFoe(situation, foeId)
  const [{ id, creature, side, combatant }] = fighters
  const scene = produce(situation.scene, (scene) => {
    const draft: AnySituation = { ...situation, scene }
    if (group) return TACTICS[situation.options.system].group(fighterById(draft, id).state)?.resize(size)

    // Nothing is rolled when a planned fight gains or loses a foe.
    const act = autoPlayer(draft, { face: () => 1 })
    for (const { id: who } of fighters.slice(size)) act({ type: 'remove', who })
    if (size <= fighters.length) return
    const { arrives, hidden, aboard } = required(combatant, 'combatant')
    const count = size - fighters.length
    act({ type: 'add-creatures', id: batch, creature, count, side, arrives, hidden })
    // Copy the first foe's state: its stat block may say horde while the GM has added it as a single creature.
    for (const added of fightersOf(draft).slice(-count)) {
      Object.assign(added.state, copy(fighters[0].state))
      if (aboard) required(added.combatant, 'combatant').aboard = { ...aboard }
    }
  })
  return { ...situation, scene }
}

/** Searches for the size whose risk is nearest the goal, assuming that bigger is harder. Yields the size being tried. */
export function* balance(
  situation: AnySituation,
  range: number,
  goal: BalanceGoal,
): Generator<number, BalanceResult> {
  const { size: present, most } = adjustableFoe(situation, goal.foeId)

  function* attempt(size: number, least = FIGHTS_A_SIZE.least): Generator<number, RiskAtSize> {
    let [times, fights] = [0, 0]
    for (const tally of forecast(withFoeSize(situation, goal.foeId, size, 'trial'), range, {
      end: FIGHTS_A_SIZE.most,
    })) {
      ;[times, fights] = [RISKS[goal.risk](tally), tally.fights]
      const off = Math.abs(times / fights - goal.chance) > marginOf(times, fights, DEVIATIONS_TO_STOP)
      if (off && fights >= least) break
      yield size
    }
    return { size, fights, chance: times / fights, margin: marginOf(times, fights) }
  }

  let easy: RiskAtSize | undefined
  let hard: RiskAtSize | undefined
  for (let size = Math.max(1, present); size > (easy?.size ?? 0) && size < (hard?.size ?? most + 1);) {
    const trial: RiskAtSize = yield* attempt(size)
    if (trial.chance < goal.chance) easy = trial
    else hard = trial
    size = hard ? Math.floor(((easy?.size ?? 0) + hard.size) / 2) : Math.min(most, 2 * size)
  }

  // `easy` and `hard` may have stopped early, with too few fights to compare or show. Play those in full.
  const nearest: RiskAtSize[] = []
  for (const trial of [easy, hard].filter((each) => each !== undefined)) {
    nearest.push(trial.fights < FIGHTS_A_SIZE.most ? yield* attempt(trial.size, FIGHTS_A_SIZE.most) : trial)
  }
  const gap = ({ chance }: RiskAtSize): number => Math.abs(chance - goal.chance)
  const best = nearest.reduce((a, b) => (gap(b) < gap(a) ? b : a))
  return { ...best, short: nearest.length === 1 && gap(best) > best.margin }
}
