import { addCondition, untilCured } from '../../fight/timer'
import type { ConditionEntry } from '../condition'

const FAULT: ConditionEntry = { rule: 'vehicle.wng-damage', lasts: 'cure', apart: true }

/** The states of a vehicle. Only `smoke` is on those aboard. */
export const VEHICLE_CONDITIONS = {
  moving: { rule: 'vehicle.wng-defence', tone: 'plain' },
  breakneck: { rule: 'vehicle.wng-move', tone: 'warning' },
  weaving: {
    rule: 'vehicle.wng-manoeuvres',
    tone: 'plain',
    valued: 'replaces',
    defence: ({ value = 1 }) => value,
  },
  steadied: { rule: 'vehicle.wng-manoeuvres', tone: 'plain', valued: 'replaces' },
  'out-of-control': { rule: 'vehicle.wng-control' },
  'hatches-open': { rule: 'vehicle.wng-traits', tone: 'plain' },
  powerless: { rule: 'vehicle.wng-damage' },
  smoke: { rule: 'vehicle.wng-occupants', tone: 'warning', dn: () => 1 },
  fault: FAULT,
  ruined: FAULT,
  patched: {
    ...FAULT,
    rule: 'vehicle.wng-repair',
    tone: 'plain',
    onEnd: (vehicle, self) => addCondition(vehicle, { ...self, id: 'fault', until: untilCured() }),
  },
} satisfies Record<string, ConditionEntry>
