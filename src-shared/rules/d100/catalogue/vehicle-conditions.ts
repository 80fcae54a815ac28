import { say, signed } from '../../../locales/message'
import { removeCondition } from '../../fight/timer'
import { setTrouble } from '../attack/weapon-state'
import type { ConditionEntry } from '../conditions/entry'
import { isMelee } from '../creature'
import { chance, type Test } from '../test'
import { halt } from '../vehicles/control'
import { isCrew } from '../vehicles/crew'
import { burn } from '../vehicles/damage/fire'
import { explodeAmmunition } from '../vehicles/damage/weapons'
import { isMounted, listedId } from '../vehicles/guns'
import { isSecondFamily } from '../vehicles/status'

const isShot = ({ characteristic, strike }: Test): boolean => characteristic === 'bs' && strike !== undefined

const MOTION = { suitsVehicle: true, tone: 'plain', countsDown: true } as const
const DAMAGE = { suitsVehicle: true, rule: 'vehicle.integrity', repairable: true } as const

function gunFault(id: 'gun-locked' | 'gun-sightless' | 'gun-unsafe'): ConditionEntry {
  const describe: ConditionEntry['describe'] = ({ cause = '' }) =>
    say('status.gains', { who: say(`condition.${id}`), what: cause })
  return { ...DAMAGE, stacks: true, describe }
}

/** How a vehicle is moving, and the damage that it has taken. */
export const VEHICLE_CONDITIONS = {
  'under-way': {
    ...MOTION,
    rule: 'vehicle.moving-fire',
    describe: ({ value: n = 0 }) =>
      say('status.rated', { what: say('condition.under-way'), rating: say('profile.metres', { n }) }),
    modifyAboard: (test, { speeds = 0 }) => isShot(test) && -10 * Math.min(2, speeds),
  },
  'flat-out': {
    ...MOTION,
    rule: 'vehicle.moving-fire',
    modifyAboard: (test) => isShot(test) && -20,
    modifyIncoming: ({ weapon }) => !isMelee(weapon) && -20,
  },
  weaving: {
    ...MOTION,
    rule: 'vehicle.evade',
    describe: ({ value = 0 }) =>
      say('status.rated', { what: say('condition.weaving'), rating: signed(value) }),
    modifyAboard: (test, { value = 0 }) => isShot(test) && value,
    modifyIncoming: (_strike, { value = 0 }) => value,
  },
  overturned: { suitsVehicle: true, rule: 'vehicle.control', pickable: true, onBegin: halt },

  ablaze: {
    suitsVehicle: true,
    rule: 'vehicle.fire',
    ongoing: true,
    comingUp: ({ name }) => say('d100-vehicle.soon-burns', { who: name }),
    onRoundEnd: burn,
    // The test to put it out has its own −20.
    modifyAboard: ({ rule }, _self, occupant) =>
      isSecondFamily(occupant) && isCrew(occupant) && rule !== 'vehicle.fire' && -20,
  },
  fumes: { ...DAMAGE, modifyAboard: (_test, { value = 0 }, occupant) => isCrew(occupant) && value },
  immobilised: { ...DAMAGE, pickable: true, onBegin: halt },
  'torn-open': { ...DAMAGE, pickable: true },
  'turret-holed': DAMAGE,
  'armour-lost': {
    ...DAMAGE,
    describe: ({ facing = 'front', value = 0 }) =>
      say('d100-vehicle.armour-lost', { where: say(`facing.${facing}`), n: value }),
  },
  'speed-lost': { ...DAMAGE, describe: ({ value = 0 }) => say('d100-vehicle.speed-lost', { n: value }) },

  'gun-locked': {
    ...gunFault('gun-locked'),
    onFired: (_vehicle, { cause = '' }, ctx) =>
      ctx.warn(DAMAGE.rule, say('d100-vehicle.fires-straight', { weapon: cause })),
  },
  'gun-sightless': {
    ...gunFault('gun-sightless'),
    modifyAboard: ({ strike, characteristic }, { weapon }) =>
      characteristic === 'bs' &&
      !!strike &&
      isMounted(strike.weapon) &&
      listedId(strike.weapon) === weapon &&
      -20,
  },
  'gun-unsafe': {
    ...gunFault('gun-unsafe'),
    onFired(vehicle, self, ctx) {
      const weapon = vehicle.creature.weapons.find(({ id }) => id === self.weapon)
      const risk = {
        rule: DAMAGE.rule,
        text: say('vehicle-effect.ammo_explodes'),
        percent: self.value ?? 100,
      }
      if (!weapon || !chance(vehicle, risk, ctx)) return
      removeCondition(vehicle, self)
      setTrouble(vehicle, weapon, 'destroyed', DAMAGE.rule, ctx)
      explodeAmmunition(vehicle, weapon, ctx)
    },
  },
} satisfies Record<string, ConditionEntry>
