import type { Entry } from '../campaign/undo'
import { groupBy } from '../lists'
import { everyone, isActing, participant } from '../rules/fight/fighter'
import type { Gauge } from '../rules/fight/rule-set'
import { LASTING, type AnyTable, type Figure } from '../rules/games'
import { publicCondition } from './conditions'
import { hasDefaultName, publicNames } from './names'
import { lastPublicResult, type NameLookup } from './result'
import type { PublicFight, PublicFigure } from './view'

/** The fight as players see it, or null unless it is running. `done` is its history, less what was undone. */
export function project(table: AnyTable, done: readonly Entry[]): PublicFight | null {
  const { fight } = table.scene
  if (fight?.encounter.status !== 'running') return null

  const { round } = fight.encounter
  const { rules } = table
  const seen = everyone(table).filter(({ combatant }) => !combatant?.hidden)
  const all = Object.keys(fight.combatants).map((id) => participant(table, id))
  const ids = new Set(seen.map(({ id }) => id))
  const secret = all.filter(({ id }) => !ids.has(id))
  const names = publicNames(seen, secret)

  return {
    round,
    bySides: rules.alternates(table),
    pools: rules.pools(table).map(({ text, side, value }) => ({ text, side, value })),
    figures: seen.map((figure) => publicFigure(figure, names.get(figure.id) ?? '', round)),
    result: lastPublicResult(done, nameLookupOf(all, names)),
  }
}

/** The log holds names, not ids. So a name that several fighters share is secret if any of them is hidden. */
function nameLookupOf(all: Figure[], names: Map<string, string>): NameLookup {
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

    // Identical foes who attack together are logged as "Zealot ×3".
    const kind = /^(.*) ×\d+$/s.exec(logged)?.[1]
    const members = kinds.get(kind ?? '')?.filter(({ combatant }) => combatant?.arrives === undefined) ?? []
    // If the GM has renamed them all, the creature's name may be a secret.
    const isKnown = members.every(isSeen) && members.some(hasDefaultName)
    return kind && isKnown ? { name: kind, own: false } : undefined
  }
}

function publicFigure(figure: Figure, name: string, round: number): PublicFigure {
  const { rules } = figure.table
  const { side, player, state, combatant } = figure
  const [gauge, out] = [rules.gauge(figure), rules.isOut(figure)]
  const { value, max, note } = gauge
  const conditions = (out ? [] : rules.tags(figure)).flatMap(({ text, tone }) => {
    const condition = publicCondition(text, player)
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

function healthOf({ value, max, note }: Gauge): PublicFigure['health'] {
  if (value >= max && !note) return 'whole'
  return value > max / 2 ? 'hurt' : value > max / 4 ? 'bad' : 'critical'
}
