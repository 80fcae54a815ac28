import { BaseBench } from '../../testing/bench'
import { blankCreature, blankVehicle, blankWeapon, TIERS } from '../creature'
import { DEFAULT_OPTIONS } from '../options'
import { recogniseTrait } from '../names'
import { recogniseVehicleTrait } from '../vehicles/traits'

export function weapon({ traits = [], ...fields } = {}) {
  const melee = fields.kind === 'melee' ? { range: null, addsStrength: true } : {}
  return { ...blankWeapon('', 'Weapon'), ...melee, ...fields, traits: traits.map(recogniseTrait) }
}

function vehicleProfile(blank, { traits = [], ...fields }) {
  return { ...blank, ...fields, traits: traits.map(recogniseVehicleTrait) }
}

/** Attributes are 3 unless given. A derived value that is given is printed; `class` holds for every Tier. */
export function creature(name, { weapons = [], class: rank = 'troop', ...fields } = {}) {
  const blank = fields.vehicle ? blankVehicle(name, name) : blankCreature(name, name)
  const pick = (shape) => Object.fromEntries(Object.entries(fields).filter(([key]) => key in shape))
  return {
    ...blank,
    classes: TIERS.map(() => rank),
    ...pick(blank),
    attributes: { ...blank.attributes, ...pick(blank.attributes) },
    derived: blank.derived.filter((key) => !(key in fields)),
    ...(fields.vehicle && { vehicle: vehicleProfile(blank.vehicle, fields.vehicle) }),
    weapons: weapons.map((each, index) => ({ ...weapon(each), id: `w${index + 1}` })),
  }
}

/** A Wrath & Glory fight, started unless `start` is null. A fighter with `mob` is a mob of that size. */
export class Bench extends BaseBench {
  constructor(fighters, options = {}, start = {}) {
    const cast = Object.entries(fighters).map(([id, spec]) => [
      id,
      { ...spec, creature: creature(id, spec), group: spec.mob },
    ])
    super(Object.fromEntries(cast), { ...DEFAULT_OPTIONS, ...options })
    // Medium range for the tests' usual gun.
    this.edit(({ fight }) => (fight.encounter.range = 13))
    if (start) this.play({ type: 'start-fight' }, start)
  }

  pool(name) {
    return this.rules.pools(this.situation).find(({ raise }) => raise.pool === name).value
  }

  setPools(pools) {
    return this.edit(({ world }) => Object.assign(world.pools, pools))
  }
}
