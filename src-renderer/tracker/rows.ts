import equal from 'fast-deep-equal'
import { computed, type ComputedRef } from 'vue'
import type { Text } from '@shared/locales/message'
import { hasActed, isPartys, isPresent, fighterById } from '@shared/rules/fight/fighter'
import { remindersOn } from '@shared/rules/fight/reminders'
import type { Gauge } from '@shared/rules/fight/rule-set'
import type { Side } from '@shared/rules/fight/scene'
import type { AnyFighter } from '@shared/rules/games'
import { nextAfter } from '@shared/rules/fight/turns'
import { isVehicle, vehicleOf } from '@shared/rules/vehicles/aboard'
import { manningOf, seatOf } from '@shared/rules/vehicles/seats'
import { useCard } from '../card/card'
import { PANELS } from '../games/panels'
import { useSelection } from './selection'
import { isPaintingFirst } from '../core/paint-first'

/** Everything that one row of the tracker shows. */
export interface TrackerRow extends Pick<AnyFighter, 'id' | 'name' | 'side' | 'player'> {
  /** Null outside a fight. */
  turn: { initiative: number | null; acted: boolean } | null
  vehicle: boolean
  /** `under` is false if its vehicle is wrecked, and so not listed above it. */
  seat?: { text: Text; under: boolean }
  /** Its turn is next. Shown only when a vehicle's occupants are listed out of their order. */
  next: boolean
  hidden: boolean
  named: boolean
  gauge: Gauge
  /** Where its gauge would stand if the card were applied. */
  preview?: Gauge
  tags: { text: Text; tone?: string }[]
  acting: boolean
  picked: boolean
  targeted: boolean
  marked: boolean
  calling: boolean
}

interface TrackerRows {
  lists: { side?: Side; rows: TrackerRow[] }[]
  out: TrackerRow[]
}

function seatRowOf(fighter: AnyFighter): TrackerRow['seat'] {
  const [vehicle, text] = [vehicleOf(fighter), seatOf(fighter)]
  const { isOut } = fighter.situation.rules
  return vehicle && text ? { text, under: !isOut(vehicle) && !isOut(fighter) } : undefined
}

/** A row keeps its identity while its content is unchanged, so that an action redraws only the rows it affects. */
export function useRows(): ComputedRef<TrackerRows> {
  const [selection, card] = [useSelection(), useCard()]

  const drawnFrom = new WeakMap<TrackerRow, AnyFighter>()

  return computed((before?: TrackerRows) => {
    const { rules, acting, actor, target, subjects } = selection
    const [scene, marks] = [card.settled?.scene, new Set(selection.marks)]
    const calling = selection.calling === null ? undefined : subjects.at(-1)
    const next = acting && selection.fighters.some(vehicleOf) ? nextAfter(acting) : undefined
    const known = new Map(
      before?.lists
        .flatMap(({ rows }) => rows)
        .concat(before.out)
        .map((row) => [row.id, row]),
    )

    const isHurried = isPaintingFirst()

    /** An aura may change any row, but in a crowd there is no time to look before the paint. */
    function rowOf(fighter: AnyFighter): TrackerRow {
      const old = known.get(fighter.id)
      if (isHurried && old && isUntouched(old, fighter)) return old
      const fresh = freshRowOf(fighter)
      const row = old && equal(old, fresh) ? old : fresh
      drawnFrom.set(row, fighter)
      return row
    }

    function isUntouched(row: TrackerRow, { id, state, combatant }: AnyFighter): boolean {
      const was = drawnFrom.get(row)
      const isProminent = row.acting || row.picked || row.preview || id === acting?.id || id === target?.id
      return !isProminent && was?.state === state && was.combatant === combatant
    }

    function freshRowOf(fighter: AnyFighter): TrackerRow {
      const { situation, id, name, side, combatant } = fighter
      const after = scene && { ...situation, scene }
      const gauge = rules.gauge(fighter)
      const preview = after && isPresent(after, id) ? rules.gauge(fighterById(after, id)) : gauge
      return {
        id,
        name,
        side,
        player: isPartys(fighter),
        turn: combatant && { initiative: combatant.initiative, acted: hasActed(fighter) },
        vehicle: isVehicle(fighter),
        seat: seatRowOf(fighter),
        next: id === next?.id,
        hidden: combatant?.hidden ?? false,
        named: Boolean(
          combatant && !isVehicle(fighter) && PANELS[fighter.creature.system].isNamed?.(fighter),
        ),
        gauge,
        preview: equal(preview, gauge) ? undefined : preview,
        tags: [
          ...[...rules.tags(fighter), ...remindersOn(fighter)].map(({ text, tone }) => ({ text, tone })),
          ...manningOf(fighter).map((text) => ({ text, tone: 'warning' })),
        ],
        acting: id === acting?.id,
        picked: id === target?.id,
        targeted: id === target?.id && actor !== undefined,
        marked: marks.has(id),
        calling: id === calling?.id,
      }
    }

    return {
      lists: selection.lists.map(({ side, fighters }) => ({ side, rows: fighters.map(rowOf) })),
      out: selection.fighters.filter((each) => rules.isOut(each)).map(rowOf),
    }
  })
}
