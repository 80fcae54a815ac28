import { ownAt } from '../../lists'
import { CAMPAIGN_SCOPE, type Change } from '../change'
import type { HistoryReader } from '../fight-as-it-ended'
import type { Records } from '../records'
import type { HistoryEntry } from '../undo'
import type { Score } from '../../rules/fight/lasting'
import { scoresIn, NO_SCORE, sumOfScores } from './scores'

/** A GM need not say that a session has begun: so long between the ends of two fights says it too. */
const LONGEST_BREAK_MS = 8 * 60 * 60 * 1000
const NEW_SESSION = ['downtime.session', 'wng.command.session']

export interface SessionRecap {
  /** The names of its fights, in order. */
  fights: string[]
  characters: { id: string; name: string; score: Score }[]
}

const opensSession = ({ label }: HistoryEntry): boolean =>
  typeof label !== 'string' && NEW_SESSION.includes(label.key)

/** The whole game session in which this fight was last played. A fight counts whole, in the session where it ended. */
export async function recapOfSession(
  id: string,
  records: Records,
  history: HistoryReader,
): Promise<SessionRecap> {
  const entries = await history.activeEntries()
  const lastTurns = new Map(entries.flatMap(({ scope, round }, index) => (round ? [[scope, index]] : [])))
  const at = lastTurns.get(id) ?? entries.length
  const from = entries.findLastIndex((entry, index) => index < at && opensSession(entry))
  const to = entries.findIndex((entry, index) => index > at && opensSession(entry))
  const ids = [...lastTurns]
    .filter(([scope, index]) => scope !== CAMPAIGN_SCOPE && index > from && (to < 0 || index < to))
    .sort(([, a], [, b]) => a - b)
    .map(([scope]) => scope)

  const load = async (id: string): Promise<Played> => {
    const changes = await history.changesOf(id)
    return { id, changes, ended: changes.findLast(({ round }) => round)?.at ?? 0 }
  }
  const own = await load(id)
  const place = ids.indexOf(id)
  const earlier = await unbroken(own, ids.slice(0, Math.max(0, place)).reverse(), load)
  const played = [...earlier.reverse(), own, ...(await unbroken(own, ids.slice(place + 1), load))]

  const scores = played.map(({ changes }) => scoresIn(changes, records))
  return {
    fights: played.flatMap((each) => ownAt(records.encounter, each.id)?.name ?? []),
    characters: Object.values(records.character)
      .filter(({ statBlock }) => !records.statBlock[statBlock]?.vehicle)
      .filter((character) => scores.some((each) => each.has(character.id)))
      .map(({ id, statBlock }) => ({
        id,
        name: records.statBlock[statBlock]?.name ?? '',
        score: sumOfScores(scores.map((each) => each.get(id) ?? NO_SCORE)),
      })),
  }
}

interface Played {
  id: string
  changes: Change[]
  ended: number
}

/** Loads fights, the nearest first, until there is a long break. */
async function unbroken(
  start: Played,
  ids: string[],
  load: (id: string) => Promise<Played>,
): Promise<Played[]> {
  const fights: Played[] = []
  for (const id of ids) {
    const [near, next] = [fights.at(-1) ?? start, await load(id)]
    if (Math.abs(next.ended - near.ended) > LONGEST_BREAK_MS) break
    fights.push(next)
  }
  return fights
}
