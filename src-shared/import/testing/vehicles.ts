import { item } from './actors'
import * as fortyk from './fortyk'

// One invented vehicle, in the shape of each source.

const actorWith = (system, items = []) => ({ name: 'Slag Hauler', type: 'vehicle', system, items })
const ARMOUR = { front: 24, side: 18, rear: 12 }
const GUN = { damageType: 'impact', penetration: 3, range: 90, reload: 'Full', clip: { max: 40 } }
const HERESY_GUN = { ...GUN, class: 'heavy', damage: '2d10+4', rateOfFire: { single: 1, burst: 3, full: 0 } }
const seats = (...roles) => roles.map((role, index) => ({ id: `seat${index}`, role }))
const SEATS = seats('gunner', 'driver', ...Array(6).fill('passenger'))

export const D100_VEHICLES = {
  fortyk: actorWith(
    {
      secChar: {
        wounds: { value: 3, max: '28' },
        speed: { tactical: 14 },
        manoeuvrability: { value: -10 },
        size: { value: 5 },
      },
      facings: {
        front: { value: 0, armor: 24 },
        lSide: { armor: 18 },
        rSide: { armor: '18' },
        rear: { armor: 12 },
      },
      type: { value: 'Tracked' },
      crew: { value: '1 driver 1 gunner (turret)', capacity: '6 miners' },
    },
    [
      fortyk.item('rangedWeapon', 'Rivet cannon', {
        ...{
          class: 'Heavy',
          damageType: 'Impact',
          mounting: 'Turret',
          reload: 'full',
          clip: { formula: 40 },
        },
        ...{ damageFormula: { formula: '2d10+4' }, pen: { formula: '3' }, range: { formula: '90' } },
        rof: { 0: { value: '1' }, 1: { value: '3' }, 2: { value: '0' } },
      }),
      fortyk.feature('Enclosed', 'enclosed'),
    ],
  ),
  dbc: actorWith(
    {
      armour: ARMOUR,
      structure: { value: 3, max: 28 },
      chassis: { type: 'tracked', spd: 14 },
      manoeuvrability: -10,
      size: 2,
      stations: SEATS,
    },
    [
      item('weapon', 'Rivet cannon', {
        ...{ ...GUN, weaponClass: 'heavy', damage: '2d10+4', rof_single: 1, rof_semi: 3, rof_full: 0 },
        vehicleMount: { stationId: 'seat0', mount: 'turret' },
      }),
      item('vehicleTrait', 'Закрытая / Enclosed'),
    ],
  ),
  dh2e: actorWith(
    {
      ...{
        armour: ARMOUR,
        structuralIntegrity: { value: 3, max: 28 },
        speed: { tactical: 14, cruising: 50 },
      },
      ...{ motiveSystem: 'tracked', handling: -10, size: 'enormous', crewPositions: SEATS },
      mountedWeapons: [{ weaponId: 'gun', weaponName: 'Rivet cannon', fireArc: 'turret', crewPosition: 0 }],
    },
    [
      {
        _id: 'gun',
        ...item('weapon', 'Rivet cannon', {
          ...GUN,
          class: 'heavy',
          damage: { formula: '2d10+4', type: 'impact' },
          rof: 'S/3/-',
        }),
      },
      item('trait', 'Enclosed'),
    ],
  ),
  apex: actorWith(
    {
      ...{ armour: { front: 24, leftSide: 18, rightSide: 18, rear: 12 }, integrity: { value: 3, max: 28 } },
      ...{
        speed: { tactical: 14 },
        manoeuvrability: -10,
        size: 6,
        vehicleType: 'tracked',
        carryingCapacity: 6,
      },
      crew: { value: 2, roles: 'Driver, Gunner (Turret)' },
    },
    [
      item('vehicleWeapon', 'Rivet cannon', { ...HERESY_GUN, mount: 'turret' }),
      item('vehicleTrait', 'Enclosed'),
    ],
  ),
  'dark-heresy-2nd': actorWith(
    {
      ...{ characteristics: { weaponSkill: { base: 0 } }, wounds: { max: 0 }, type: 'troop', threatLevel: 0 },
      ...{ front: '24', side: '18', rear: '12', integrity: { max: 28 }, speed: { tactical: 14 } },
      ...{ manoeuverability: -10, size: 6, crew: 'Driver and Gunner', carryingCapacity: 6 },
    },
    [item('weapon', 'Rivet cannon', HERESY_GUN), item('trait', 'Enclosed'), item('trait', 'Tracked Vehicle')],
  ),
  'rogue-trader': actorWith({
    ...{ armour: { front: { value: 24 }, side: { value: 18 }, rear: { value: 12 } }, integrity: { max: 28 } },
    ...{
      speed: { tactical: 14 },
      manoeuverability: -10,
      size: 6,
      crew: { required: 2, notes: '' },
      passengers: 6,
    },
    traitsText: 'Enclosed, Tracked Vehicle',
    weapons: '<p>Turret: Rivet cannon (Heavy; 90m; S/3/-; 2d10+4 I; Pen 3)</p>',
  }),
  list: {
    ...{
      name: 'Slag Hauler',
      type: 'Tracked Vehicle',
      armor: ARMOUR,
      structural_integrity: 28,
      tacticalSpeed: '14m',
    },
    ...{
      maneuverability: '-10',
      size: 'Enormous',
      crew: ['Driver', 'Gunner'],
      carryingCapacity: 6,
      traits: ['Enclosed'],
    },
    weapons: [{ name: 'Rivet cannon', damage: '2d10+4 I', pen: 3, range: '90m', rof: 'S/3/-' }],
  },
}

export const D100_TEXT = `Slag Hauler
Type: Tracked Vehicle Tactical Speed: 14m
Cruising Speed: 50kph Manoeuvrability: -10
Structural Integrity: 28 Size: Enormous
Armour: Front 24, Side 18, Rear 12
Vehicle Traits: Enclosed
Crew: 1 Driver, 1 Gunner (Turret)
Carrying Capacity: 6 miners and their tools
Weapons
Turret weapon:
• Rivet cannon (Heavy; 90m; S/3/-;
2d10+4 I; Pen 3; Clip 40; Reload Full)
Hull-mounted slag thrower (Front Facing; Heavy; 20m; S/-/-; 1d10+5 E; Pen 2; Flame)`

export const WNG_TEXT = `Silt Skiff
Crew: 1 Pilot, 2 Crew, 6 Passengers
Speed 22m; Manoeuvrability 3; Resilience 13; Wounds 14
Size: Large
Traits: Hover, Turbo Boost (3)
Rarity: Very Rare
Weapons: Harpoon gun (12 +2 ED; AP
-1; Range 12-24-36; Salvo 1)`

export const wngVehicleActor = () => ({
  name: 'Silt Skiff',
  type: 'vehicle',
  system: {
    ...{ mnvr: 3, rarity: 'very-rare', complement: { pilot: 1, crew: 2, passenger: 6 } },
    combat: { resilience: { total: 12, bonus: 1 }, wounds: { value: 2, max: 14 }, size: 'large', speed: 22 },
    traits: { list: [{ name: 'hover' }, { name: 'turboBoost', rating: 3 }] },
  },
  items: [
    item('weapon', 'Harpoon gun', {
      ...{ category: 'ranged', twinned: true, salvo: 1, range: { short: 12, medium: 24, long: 36 } },
      damage: { base: 12, ed: { base: 2 }, ap: { base: -1 } },
    }),
  ],
})

export const listedVehicle = () => ({
  ...{
    id: 'skiff',
    name: 'Silt Skiff',
    rarity: 'Very Rare',
    speed: 22,
    manoeuvre: 3,
    resilience: 13,
    wounds: 14,
  },
  ...{ size: 'Large', crew: '1 Pilot, 2 Crew, 6 Passengers', traits: ['Hover', 'Turbo Boost (3)'] },
  weapons: [
    { text: 'Twin Harpoon Gun', weaponId: 'harpoon', count: 1, twin: true },
    { text: '2 Flare Pots', weaponId: 'flare_pot', count: 2 },
  ],
})
