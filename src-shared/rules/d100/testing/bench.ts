import { BaseBench } from '../../testing/bench'
import { blankCreature, blankVehicle, blankWeapon, LOCATIONS } from '../creature'
import { DEFAULT_OPTIONS } from '../options'
import { recognise, recogniseSkill } from '../names'

export function weapon({ qualities = [], ...fields } = {}) {
  const blank = blankWeapon('', 'Weapon')
  return {
    ...blank,
    ...fields,
    rate: { ...blank.rate, ...fields.rate },
    qualities: qualities.map((name) => recognise('quality', name)),
  }
}

/** Characteristics are 30 unless given; `armour` may be one number for every location. */
export function creature(
  name,
  { armour = 0, traits = [], skills = {}, weapons = [], vehicle, ...fields } = {},
) {
  const blank = (vehicle ? blankVehicle : blankCreature)(name, name)
  const entries = Object.entries(fields)
  return {
    ...blank,
    ...Object.fromEntries(entries.filter(([key]) => key in blank)),
    characteristics: {
      ...blank.characteristics,
      ...Object.fromEntries(entries.filter(([key]) => key in blank.characteristics)),
    },
    armour: Object.fromEntries(
      LOCATIONS.map((at) => [at, typeof armour === 'number' ? armour : (armour[at] ?? 0)]),
    ),
    ...(vehicle && { vehicle: { ...blank.vehicle, ...vehicle } }),
    traits: traits.map((trait) => recognise('trait', trait)),
    skills: Object.entries(skills).map(([skill, bonus]) => recogniseSkill(skill, bonus)),
    weapons: weapons.map((each, index) => ({ ...weapon(each), id: `w${index + 1}` })),
  }
}

/** A running d100 fight. Fighters act in the order given; one with `magnitude` is a horde. */
export class Bench extends BaseBench {
  constructor(fighters, options = {}) {
    const entries = Object.entries(fighters)
    const cast = entries.map(([id, spec]) => [
      id,
      { ...spec, creature: creature(id, spec), group: spec.magnitude },
    ])
    super(Object.fromEntries(cast), { ...DEFAULT_OPTIONS, ...options })

    this.play({ type: 'start-fight' })
    this.edit(({ fight }) => {
      for (const [index, [id]] of entries.entries()) {
        Object.assign(fight.combatants[`${id}-1`], {
          place: index + 1,
          initiative: fighters[id].vehicle ? null : 20 - index,
          begun: Number(!index),
        })
      }
      fight.encounter.acting = `${entries[0][0]}-1`
      // The tests' rifles and pistols have no range modifier here.
      fight.encounter.range = 50
    })
  }
}
