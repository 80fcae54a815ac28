import type { HistoryEntry } from '../campaign/undo'
import { groupBy } from '../lists'
import { everyone, isActing, isPartys, fighterById } from '../rules/fight/fighter'
import type { Gauge } from '../rules/fight/rule-set'
import { LASTING, type AnySituation, type AnyFighter } from '../rules/games'
import { mapOf } from '../rules/space/map-rules'
import { isShutIn, isVehicle, vehicleOf, withVehicles } from '../rules/vehicles/aboard'
import { withOccupantsUnder } from '../rules/vehicles/order'
import { seatOf } from '../rules/vehicles/seats'
import { publicCondition, urgencyOf } from './conditions'
import { publicMap } from './map'
import { hasDefaultName, publicNames } from './names'
import { lastPublicResult, type NameLookup } from './result'
import type { PublicFight, PublicFighter } from './view'

/**
 * The fight as players see it, or null unless it is running. `done` is its history, less what was undone. `folder` is the
 * campaign's, which holds the map's picture.
 */
export function project(
  situation: AnySituation,
  done: readonly HistoryEntry[],
  folder: string,
): PublicFight | null {
  const { fight } = situation.scene
  if (fight?.encounter.status !== 'running') return null

  const { round } = fight.encounter
  const { rules } = situation
  const present = everyone(situation).filter(
    (each) => !each.combatant?.hidden && (each.side === 'party' || !mapOf(each)?.isUnderFog(each)),
  )
  const seen = present.filter((each) => !hullAround(each))
  const all = Object.keys(fight.combatants).map((id) => fighterById(situation, id))
  const ids = new Set(seen.map(({ id }) => id))
  const secret = all.filter(({ id }) => !ids.has(id))
  const names = publicNames(seen, secret)
  const turnOrder = seen.filter((each) => !isVehicle(each))
  const riding = (each: AnyFighter): Pick<PublicFighter, 'vehicle' | 'place' | 'seat'> => {
    if (turnOrder.length === seen.length) return {}
    if (isVehicle(each)) return { vehicle: true }
    const seat = ids.has(each.combatant?.aboard?.vehicle ?? '') && seatOf(each)
    return { place: turnOrder.indexOf(each) + 1, ...(seat && { seat }) }
  }
  const listed = withOccupantsUnder(present).filter(({ id }) => ids.has(id))
  const shown = listed.map((each): [AnyFighter, PublicFighter] => [
    each,
    { ...publicFighter(each, names.get(each.id) ?? ''), turn: turnOf(each, present, round), ...riding(each) },
  ])
  const map = publicMap(situation, shown, folder)

  return {
    round,
    bySides: rules.alternates(situation),
    pools: rules.pools(situation).map(({ text, side, value }) => ({ text, side, value })),
    fighters: shown.map(([, each]) => each),
    ...(map && { map }),
    result: lastPublicResult(done, nameLookupOf(all, names)),
  }
}

/** The enemy vehicle that keeps the fighter out of the players' sight. */
function hullAround(fighter: AnyFighter): AnyFighter | undefined {
  const vehicle = fighter.side !== 'party' && isShutIn(fighter) ? vehicleOf(fighter) : undefined
  return vehicle?.side === 'party' ? undefined : vehicle
}

/** A vehicle takes the turns of those whom it hides. */
function turnOf(fighter: AnyFighter, present: AnyFighter[], round: number): PublicFighter['turn'] {
  const inside = isVehicle(fighter) ? present.filter((each) => hullAround(each)?.id === fighter.id) : []
  const actors = inside.length > 0 ? inside : [fighter]
  if (actors.some(isActing)) return 'acting'
  return actors.every(({ combatant }) => (combatant?.acted ?? 0) >= round) ? 'acted' : 'waiting'
}

/** The log holds names, not ids. So a name that several fighters share is secret if any of them is hidden. */
function nameLookupOf(all: AnyFighter[], names: Map<string, string>): NameLookup {
  const indexBy = (key: (each: AnyFighter) => string): Map<string, AnyFighter[]> =>
    new Map(groupBy(all, key).map((group) => [key(group[0]), group]))
  const namesakes = indexBy(({ name }) => name)
  const kinds = indexBy(({ creature }) => creature.name)
  const isSeen = ({ id }: AnyFighter): boolean => names.has(id)
  return (logged, attackers) => {
    if (typeof logged !== 'string') return undefined
    const group = namesakes.get(logged) ?? []
    const [first] = group
    if (first && group.every(isSeen))
      return {
        name: names.get(first.id) ?? '',
        own: group.every(isPartys),
        vehicle: isVehicle(first),
        weapons: withVehicles(group).flatMap(({ creature }) => creature.weapons.map(({ name }) => name)),
      }
    const hull = first && group.length === 1 && !first.combatant?.hidden ? hullAround(first) : undefined
    if (hull && isSeen(hull))
      return {
        name: names.get(hull.id) ?? '',
        own: false,
        inside: true,
        weapons: hull.creature.weapons.map(({ name }) => name),
      }

    // Identical foes who attack together are logged as "Zealot ×3".
    const kind = /^(.*) ×\d+$/s.exec(logged)?.[1]
    // An old log does not say which of them attacked, so there all of that kind must be in view.
    const members = Array.isArray(attackers)
      ? attackers.flatMap((name) => (typeof name === 'string' && namesakes.get(name)) || [])
      : (kinds.get(kind ?? '')?.filter(({ combatant }) => combatant?.arrives === undefined) ?? [])
    // If the GM has renamed them all, the creature's name may be a secret.
    const isKnown = members.every(isSeen) && members.some(hasDefaultName)
    return kind && isKnown ? { name: kind, own: false, weapons: [] } : undefined
  }
}

function publicFighter(fighter: AnyFighter, name: string): Omit<PublicFighter, 'turn'> {
  const { rules } = fighter.situation
  const { side, state } = fighter
  const player = isPartys(fighter)
  const [gauge, out] = [rules.gauge(fighter), rules.isOut(fighter)]
  const { value, max, note } = gauge
  const conditions = (out ? [] : rules.tags(fighter)).flatMap(({ text, tone }) => {
    const condition = publicCondition(text, player)
    return condition ? [{ text: condition, tone }] : []
  })
  return {
    name,
    side,
    group: LASTING[state.system].groupSize(state) !== undefined,
    health: out ? 'out' : healthOf(gauge),
    ...(player && { wounds: { value, max, note } }),
    conditions: conditions.toSorted((a, b) => urgencyOf(a.text) - urgencyOf(b.text)),
  }
}

function healthOf({ value, max, note }: Gauge): PublicFighter['health'] {
  if (value >= max && !note) return 'whole'
  return value > max / 2 ? 'hurt' : value > max / 4 ? 'bad' : 'critical'
}
