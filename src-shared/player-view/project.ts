import type { Entry } from '../campaign/undo'
import { groupBy } from '../lists'
import { everyone, isActing, participant } from '../rules/fight/participant'
import type { Gauge } from '../rules/fight/rule-set'
import { LASTING, type AnyTable, type Figure } from '../rules/games'
import { openCondition } from './conditions'
import { goesByKind, openNames } from './names'
import { lastOpenResult, type Witness } from './result'
import type { OpenFight, OpenFigure } from './view'

/** A fight as the players see it, given its standing changes. Only a running fight shows at all. */
export function project(table: AnyTable, done: readonly Entry[]): OpenFight | null {
  const { fight } = table.scene
  if (fight?.encounter.status !== 'running') return null

  const { round } = fight.encounter
  const { rules } = table
  const seen = everyone(table).filter(({ combatant }) => !combatant?.hidden)
  const all = Object.keys(fight.combatants).map((id) => participant(table, id))
  const ids = new Set(seen.map(({ id }) => id))
  const secret = all.filter(({ id }) => !ids.has(id))
  const names = openNames(seen, secret)

  return {
    round,
    bySides: rules.alternates(table),
    pools: rules.pools(table).map(({ text, side, value }) => ({ text, side, value })),
    figures: seen.map((figure) => openFigure(figure, names.get(figure.id) ?? '', round)),
    result: lastOpenResult(done, witnessOf(all, names)),
  }
}

/** The log knows figures only by name, so a name that several share is as secret as the most secret of them. */
function witnessOf(all: Figure[], names: Map<string, string>): Witness {
  const indexBy = (key: (each: Figure) => string): Map<string, Figure[]> =>
    new Map(groupBy(all, key).map((group) => [key(group[0]), group]))
  const namesakes = indexBy(({ name }) => name)
  const kinds = indexBy(({ creature }) => creature.name)
  const isSeen = ({ id }: Figure): boolean => names.has(id)
  return (logged) => {
    if (typeof logged !== 'string') return undefined
    const group = namesakes.get(logged) ?? []
    const [first] = group
    if (first && group.every(isSeen))
      return { name: names.get(first.id) ?? '', own: group.every(({ player }) => player) }

    // Like foes who act together are logged as "Zealot ×3".
    const kind = /^(.*) ×\d+$/s.exec(logged)?.[1]
    const members = kinds.get(kind ?? '')?.filter(({ combatant }) => combatant?.arrives === undefined) ?? []
    // If the GM has renamed them, the players may not know what they are.
    const isKnown = members.every(isSeen) && members.some(goesByKind)
    return kind && isKnown ? { name: kind, own: false } : undefined
  }
}

function openFigure(figure: Figure, name: string, round: number): OpenFigure {
  const { rules } = figure.table
  const { side, player, state, combatant } = figure
  const [gauge, out] = [rules.gauge(figure), rules.isOut(figure)]
  const { value, max, note } = gauge
  const conditions = (out ? [] : rules.tags(figure)).flatMap(({ text, tone }) => {
    const condition = openCondition(text, player)
    return condition ? [{ text: condition, tone }] : []
  })
  return {
    name,
    side,
    turn: isActing(figure) ? 'acting' : (combatant?.acted ?? 0) >= round ? 'acted' : 'waiting',
    group: LASTING[state.system].groupSize(state) !== undefined,
    health: out ? 'out' : healthOf(gauge),
    ...(player && { wounds: { value, max, note } }),
    conditions,
  }
}

function healthOf({ value, max, note }: Gauge): OpenFigure['health'] {
  if (value >= max && !note) return 'whole'
  return value > max / 2 ? 'hurt' : value > max / 4 ? 'bad' : 'critical'
}
