import equal from 'fast-deep-equal'
import { produce } from 'immer'
import { LIMITS } from '../../limits'
import { groupBy } from '../../lists'
import { participant } from '../fight/participant'
import { required } from '../fight/scene'
import { TACTICS, type AnyTable, type Figure } from '../games'
import { copy } from './copy'
import { forecast } from './forecast'
import { autoPlayer } from './auto-player'
import { figuresOf } from './simulated-fight'
import { marginOf, type Tally } from './tally'

const MAX_SIZE = { group: 500, copies: 50 }
/** A size is tried in at most this many fights, and in as few as the least once it is plainly off. */
const FIGHTS_A_SIZE = { least: 30, most: 500 }
const DEVIATIONS_TO_STOP = 3

export const RISKS = {
  defeat: ({ lost }: Tally) => lost,
  casualty: ({ withCasualty }: Tally) => withCasualty,
}

export interface BalanceGoal {
  /** The id of a dial. */
  foeId: string
  risk: keyof typeof RISKS
  chance: number
}

/** What Balance can turn: one horde or mob, or all the like foes of a side that come in together. */
export interface AdjustableFoe {
  id: string
  figures: [Figure, ...Figure[]]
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
  /** The goal lies beyond the least or the most that the dial allows. */
  short: boolean
}

/** A foe's name without the number that tells it from its like. */
export function baseName({ name, creature }: Figure): string {
  return name === creature.name ? name : name.replace(/ \d+$/, '')
}

/** Nothing but its number tells one from the other. Being named, hurt or afflicted is a part of the state. */
function areAlike(a: Figure, b: Figure): boolean {
  return (
    a.creature === b.creature &&
    a.side === b.side &&
    a.combatant?.arrives === b.combatant?.arrives &&
    a.combatant?.hidden === b.combatant?.hidden &&
    baseName(a) === baseName(b) &&
    equal(a.state, b.state)
  )
}

export function adjustableFoesOf(table: AnyTable): AdjustableFoe[] {
  const { group } = TACTICS[table.options.system]
  const all = figuresOf(table)
  const foes = all.filter(
    ({ side, combatant }) => side !== 'party' && combatant && 'statBlock' in combatant.is,
  )
  const kindOf = (foe: Figure): Figure | undefined =>
    group(foe.state) ? foe : foes.find((other) => areAlike(foe, other))
  return groupBy(foes, kindOf).map((figures) => {
    const [{ id, state }] = figures
    const size = group(state)?.size
    const room = figures.length + LIMITS.combatants - all.length
    const most = size === undefined ? Math.min(MAX_SIZE.copies, room) : MAX_SIZE.group
    const present = size ?? figures.length
    return { id, figures, group: size !== undefined, size: present, most: Math.max(most, present) }
  })
}

function adjustableFoe(table: AnyTable, id: string): AdjustableFoe {
  return required(
    adjustableFoesOf(table).find((foe) => foe.id === id),
    'such foe',
  )
}

/** A planned fight with one dial turned. `batch` is a new id, for any foes that join. */
export function withFoeSize(table: AnyTable, foeId: string, size: number, batch: string): AnyTable {
  const { figures, group } = adjustableFoe(table, foeId)
  const [{ id, creature, side, combatant }] = figures
  const scene = produce(table.scene, (scene) => {
    const draft: AnyTable = { ...table, scene }
    if (group) return TACTICS[table.options.system].group(participant(draft, id).state)?.resize(size)

    // Nothing is rolled when a planned fight gains or loses a foe.
    const act = autoPlayer(draft, { face: () => 1 })
    for (const { id: who } of figures.slice(size)) act({ type: 'remove', who })
    if (size <= figures.length) return
    const { arrives, hidden } = required(combatant, 'combatant')
    const count = size - figures.length
    act({ type: 'add-creatures', id: batch, creature, count, side, arrives, hidden })
    // Copies of the first, which may be a creature that is written as a horde but stands alone.
    for (const added of figuresOf(draft).slice(-count)) Object.assign(added.state, copy(figures[0].state))
  })
  return { ...table, scene }
}

/** Finds the size whose risk is nearest to the goal, taking bigger to be harder. Yields the size being tried. */
export function* balance(
  table: AnyTable,
  range: number,
  goal: BalanceGoal,
): Generator<number, BalanceResult> {
  const { size: present, most } = adjustableFoe(table, goal.foeId)

  function* attempt(size: number, least = FIGHTS_A_SIZE.least): Generator<number, RiskAtSize> {
    let [times, fights] = [0, 0]
    for (const tally of forecast(withFoeSize(table, goal.foeId, size, 'trial'), range, {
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

  // Either neighbour may have been dropped early, on too few fights to choose between them or to quote.
  const nearest: RiskAtSize[] = []
  for (const trial of [easy, hard].filter((each) => each !== undefined)) {
    nearest.push(trial.fights < FIGHTS_A_SIZE.most ? yield* attempt(trial.size, FIGHTS_A_SIZE.most) : trial)
  }
  const gap = ({ chance }: RiskAtSize): number => Math.abs(chance - goal.chance)
  const best = nearest.reduce((a, b) => (gap(b) < gap(a) ? b : a))
  return { ...best, short: nearest.length === 1 && gap(best) > best.margin }
}
