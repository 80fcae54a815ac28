import type { IdsOf } from '../../../locales/message'
import { lineThrough } from '../../space/areas'
import type { Strike } from '../attack/strike'
import type { WeaponTrait } from '../attack/traits'
import { isGroup } from '../bodies/body'
import { hasKeyword } from '../creature'
import { half, isPsyker, strengthOf } from '../values'
import { SUPPLEMENT_TRAITS } from './supplement-traits'

const SPREAD_METRES = 3

const isShort = ({ band }: Strike): boolean => band === 'short'

/** A 3 scores as a 4 does, and a 5 as a 6. */
const brutal = (face: number): number => (face === 3 || face === 5 ? face + 1 : face)

/** Against a vehicle, the faces score 1 1 1 2 2 2. */
const melta = (face: number, { target }: Strike): number =>
  hasKeyword(target.creature, 'vehicle') ? (face < 4 ? 4 : 6) : brutal(face)

/** An empty entry is a trait that the attack code checks by id, with `traitOf`. */
export const TRAITS: Record<IdsOf<'wng.trait'>, WeaponTrait> = {
  // Rad comes first, since it changes the face that the others score.
  rad: { rated: true, face: (face, _strike, x) => Math.min(6, face + x) },
  melta: { face: (face, strike) => (isShort(strike) ? melta(face, strike) : face) },
  brutal: { face: brutal },
  agonising: { aliases: ['Agonizing'] },
  arc: { rated: true, ed: ({ target }, x) => hasKeyword(target.creature, 'vehicle') && x },
  assault: { dn: ({ sprinting }) => sprinting && 2 },
  blast: { rated: true, rolled: true },
  flamer: {
    sweeps: ({ attacker, target, weapon }) => lineThrough(attacker, target, weapon.range?.[2]),
    ignores: () => 'cover',
  },
  force: {
    damage: ({ attacker }) => (isPsyker(attacker) ? half(attacker.creature.attributes.willpower) : -2),
  },
  heavy: { rated: true, dn: ({ attacker, braced }, x) => strengthOf(attacker) < x && !braced && 2 },
  inflict: {},
  parry: { aliases: ['Парирующее'], guards: 1 },
  pistol: {},
  'rapid-fire': { rated: true, ed: (strike, x) => isShort(strike) && x },
  reliable: {},
  rending: { rated: true, apOnShift: (_strike, x) => x },
  silent: {},
  sniper: { rated: true, dice: ({ aim }) => aim !== 'none' && 1, ed: ({ aim }, x) => aim !== 'none' && x },
  spread: {
    sweeps: (strike) => isShort(strike) && { shape: 'radius', centre: strike.target, metres: SPREAD_METRES },
    dice: (strike) => isShort(strike) && isGroup(strike.target) && 3,
  },
  supercharge: { ed: ({ supercharged }) => supercharged && 3 },
  'two-handed': {},
  unwieldy: { rated: true, dn: (_strike, x) => x },
  waaagh: {
    dice: ({ attacker }) => hasKeyword(attacker.creature, 'ork') && 1,
    ed: ({ attacker }) => hasKeyword(attacker.creature, 'ork') && attacker.state.wounds > 0 && 1,
  },
  'warp-weapon': { aliases: ['Warp', 'Warp Weapons'], atLeast: (resilience) => resilience - 4 },
  ...SUPPLEMENT_TRAITS,
}
