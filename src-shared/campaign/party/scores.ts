import { ownAt, total } from '../../lists'
import { say, type Text } from '../../locales/message'
import type { Score } from '../../rules/fight/lasting'
import { LASTING } from '../../rules/games'
import type { Change } from '../change'
import { splitKey, type RecordOf, type Records } from '../records'

// History does not store who did what, so it is worked out from each change's title and writes. That serves old fights too.

type Combatant = RecordOf<'combatant'>
type State = RecordOf<'character'>['state']

const KINDS = ['kills', 'damage', 'magnitude', 'ammunition'] as const
/** Harm at these times comes from fire, bleeding and the like. */
const BETWEEN_TURNS = /^fight\.(?:turn-ends|next-turn|wait|end)$/

export const NO_SCORE: Score = { kills: 0, damage: 0, magnitude: 0, ammunition: 0 }

export function sumOfScores(all: readonly Score[]): Score {
  const sum = { ...NO_SCORE }
  for (const kind of KINDS) sum[kind] = total(all.map((each) => each[kind]))
  return sum
}

export function sayScore(score: Score): Text[] {
  return KINDS.flatMap((kind) => (score[kind] > 0 ? say(`score.${kind}`, { n: score[kind] }) : []))
}

function riseBetween(before: State, after: State): Score {
  const { score } = LASTING[after.system]
  const [from, rise] = [score(before), score(after)]
  for (const kind of KINDS) rise[kind] = Math.max(0, rise[kind] - from[kind])
  return rise
}

const characterOf = ({ is }: Combatant): string | undefined => ('character' in is ? is.character : undefined)

/** The ids of vehicles' stat blocks. A finished fight's own may not be loaded, but its changes hold them. */
function vehiclesIn(changes: readonly Change[], records: Records): Set<string> {
  const written = changes
    .flatMap(({ writes }) => writes)
    .filter(({ key }) => splitKey(key)[0] === 'statBlock')
    .map(({ key, after }) => [splitKey(key)[1], after as RecordOf<'statBlock'> | null] as const)
  const all = [...Object.entries(records.statBlock), ...written]
  return new Set(all.flatMap(([id, block]) => (block?.vehicle ? id : [])))
}

function stateIn(record: unknown): State | undefined {
  const holder = record as RecordOf<'character'> | Combatant | null
  if (!holder || 'state' in holder) return holder?.state
  return 'state' in holder.is ? holder.is.state : undefined
}

/** By character. Harm goes to the character whom its card names as the doer, or else to the one whose turn it is. */
export function scoresIn(changes: readonly Change[], records: Records): Map<string, Score> {
  const scores = new Map<string, Score>()
  const add = (id: string, more: Partial<Score>): unknown =>
    scores.set(id, sumOfScores([scores.get(id) ?? NO_SCORE, { ...NO_SCORE, ...more }]))
  /** By the key of the record that holds its state, and by its own. */
  const cast = new Map<string, Combatant>()
  const vehicles = vehiclesIn(changes, records)
  let acting: string | null = null

  function doerOf({ label }: Change): Combatant | undefined {
    const { key, params } = typeof label === 'string' ? { key: '', params: undefined } : label
    if (BETWEEN_TURNS.test(key)) return undefined
    const current = cast.get(`combatant/${acting}`)
    if (!params?.target) return current
    // An attack, which may be made out of turn.
    const isNamed = (each: Combatant): boolean =>
      'character' in each.is
        ? ownAt(records.statBlock, each.is.character)?.name === params.who
        : each.is.name === params.who
    return current && isNamed(current) ? current : ([...cast.values()].find(isNamed) ?? current)
  }

  for (const change of changes) {
    const written = change.writes.map((write) => ({ ...write, kind: splitKey(write.key)[0] }))
    for (const { kind, key, before, after } of written) {
      if (kind !== 'combatant') continue
      const combatant = (after ?? before) as Combatant
      cast.set(key, combatant)
      if ('character' in combatant.is) cast.set(`character/${combatant.is.character}`, combatant)
    }
    const doer = doerOf(change)
    const credited = doer && characterOf(doer)
    for (const { kind, key, before, after } of written) {
      if (kind === 'encounter') acting = (after as RecordOf<'encounter'> | null)?.acting ?? null
      const subject = cast.get(key)
      const [from, to] = subject && change.round ? [stateIn(before), stateIn(after)] : []
      if (!subject || !from || !to) continue
      const { ammunition, ...harm } = riseBetween(from, to)
      const spender = characterOf(subject)
      if (spender) add(spender, { ammunition })
      // A wrecked vehicle is no kill. The summary names it apart.
      if (vehicles.has('character' in subject.is ? subject.is.character : subject.is.statBlock))
        harm.kills = 0
      if (credited && doer.side !== subject.side) add(credited, harm)
    }
  }
  return scores
}
