import { isKeyOf, keysOf } from '../../../lists'
import { say, type IdsOf, type Text } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { memo } from '../../memo'
import { CONDITIONS } from './conditions'
import { hasKeyword, type Trait, type Weapon } from '../creature'
import type { Fighter } from '../game'
import { half, strengthOf } from '../values'
import { LATER_TRAITS } from './supplement-traits'
import type { Strike } from '../attack/strike'

type Bonus = (strike: Strike, x: number) => number | false

type Protection = 'cover' | 'guard' | 'range' | 'invulnerable'

interface Landed {
  strike: Strike
  victim: Fighter
  /** Among the ED. */
  sixes: number
}

/** All that one weapon trait does. `x` is its rating. */
export interface WeaponTrait {
  rated?: boolean
  /** Its rating may be dice. */
  rolled?: boolean
  aliases?: string[]
  dice?: Bonus
  dn?: Bonus
  ed?: Bonus
  damage?: Bonus
  /** What the AP gains once a 6 has been shifted. */
  rends?: Bonus
  /** What an ED's face counts as. */
  face?(face: number, strike: Strike, x: number): number
  /** The base damage, against a given Resilience. */
  atLeast?(resilience: number): number
  /** Its holder's Defence in melee. */
  guards?: number
  /** It reaches others beside its target, at no penalty. */
  sweeps?(strike: Strike): boolean
  /** What does not protect its target. */
  ignores?(strike: Strike): Protection | false
  /** How much it takes off the penalty of a multi-attack. */
  eases?(penalty: number, strike: Strike): number
  /** It is not for multi-attacks. */
  single?: boolean
  /** What its Blast gains. */
  widens?: Bonus
  /** More of a mob are hit. */
  members?: Bonus
  /** Each 6 of the attack roll brings another die. */
  explodes?: boolean
  /** A spare 6 can hit one more enemy. */
  leaps?: boolean
  /** ED that score nothing are rolled again. */
  rerollsEd?: boolean
  /** More damage to one victim. */
  against?(victim: Fighter): number | false
  /** All its Wounds are Mortal, and it deals at least one. */
  bores?: boolean
  /** What follows each hit. Returns any Mortal Wounds that it adds. */
  onHit?(hit: Landed, own: Trait, ctx: Context): number
  /** `onHit` needs to know how many ED showed a 6. */
  countsSixes?: boolean
}

const isShort = ({ band }: Strike): boolean => band === 'short'

/** A 3 scores as a 4 does, and a 5 as a 6. */
const brutal = (face: number): number => (face === 3 || face === 5 ? face + 1 : face)

/** An empty entry marks a trait that the attack's own steps ask for by name. */
export const TRAITS: Record<IdsOf<'wng.trait'>, WeaponTrait> = {
  // Rad comes first, since it changes the face that the others score.
  rad: { rated: true, face: (face, _strike, x) => Math.min(6, face + x) },
  brutal: { face: brutal },
  melta: { face: (face, strike) => (isShort(strike) ? brutal(face) : face) },
  agonising: { aliases: ['Agonizing'] },
  arc: { rated: true, ed: ({ target }, x) => hasKeyword(target.creature, 'vehicle') && x },
  assault: { dn: ({ sprinting }) => sprinting && 2 },
  blast: { rated: true, rolled: true },
  flamer: { sweeps: () => true, ignores: () => 'cover' },
  force: {
    damage: ({ attacker: { creature } }) =>
      hasKeyword(creature, 'psyker') ? half(creature.attributes.willpower) : -2,
  },
  heavy: { rated: true, dn: ({ attacker, braced }, x) => strengthOf(attacker) < x && !braced && 2 },
  inflict: {},
  parry: { guards: 1 },
  pistol: {},
  'rapid-fire': { rated: true, ed: (strike, x) => isShort(strike) && x },
  reliable: {},
  rending: { rated: true, rends: (_strike, x) => x },
  silent: {},
  sniper: { rated: true, dice: ({ aim }) => aim !== 'none' && 1, ed: ({ aim }, x) => aim !== 'none' && x },
  spread: { sweeps: isShort, dice: (strike) => isShort(strike) && strike.target.state.mob !== null && 3 },
  supercharge: { ed: ({ supercharged }) => supercharged && 3 },
  'two-handed': {},
  unwieldy: { rated: true, dn: (_strike, x) => x },
  waaagh: {
    dice: ({ attacker }) => hasKeyword(attacker.creature, 'ork') && 1,
    ed: ({ attacker }) => hasKeyword(attacker.creature, 'ork') && attacker.state.wounds > 0 && 1,
  },
  'warp-weapon': { aliases: ['Warp', 'Warp Weapons'], atLeast: (resilience) => resilience - 4 },
  ...LATER_TRAITS,
}

export function traitName({ id, name, rating, dice, condition }: Trait): Text {
  if (!isKeyOf(TRAITS, id)) return name ?? id ?? ''
  const inflicted = isKeyOf(CONDITIONS, condition) && say(`wng.condition.${condition}`)
  const what = say(`wng.trait.${id}`)
  if (inflicted)
    return say('status.rated', { what, rating: say('wng.inflicts', { what: inflicted, n: rating ?? 0 }) })
  const shown = dice ?? rating
  return shown === undefined ? what : say('status.rated', { what, rating: shown })
}

interface Known {
  id: IdsOf<'wng.trait'>
  own: Trait
  trait: WeaponTrait
  name: Text
  x: number
}

const ORDER = keysOf(TRAITS)

/** A weapon's known traits, each once and in the table's order. */
export const traitsOf = memo(({ traits }: Weapon): readonly Known[] => {
  const known: Known[] = []
  for (const own of traits) {
    const { id } = own
    if (!isKeyOf(TRAITS, id) || known.some((other) => other.id === id)) continue
    known.push({ id, own, trait: TRAITS[id], name: traitName(own), x: own.rating ?? 1 })
  }
  return known.sort((a, b) => ORDER.indexOf(a.id) - ORDER.indexOf(b.id))
})

/** The first of a weapon's traits that has this effect. */
export function traitWith(weapon: Weapon, effect: keyof WeaponTrait): Known | undefined {
  return traitsOf(weapon).find(({ trait }) => trait[effect])
}

export function ignores(strike: Strike, what: Protection): boolean {
  return traitsOf(strike.weapon).some(({ trait }) => trait.ignores?.(strike) === what)
}

export function traitTerms(
  strike: Strike,
  bonus: 'dice' | 'dn' | 'ed' | 'damage' | 'rends' | 'widens' | 'members',
): Term[] {
  return traitsOf(strike.weapon).flatMap(({ trait, name, x }) =>
    term(name, trait[bonus]?.(strike, x), 'wng.traits'),
  )
}

export function guardOf({ creature, state }: Fighter): Term[] {
  const held = creature.weapons.filter(({ id }) => state.weapons[id]?.trouble !== 'dropped')
  return held
    .flatMap(traitsOf)
    .flatMap(({ trait, name }) => term(name, trait.guards, 'wng.traits'))
    .slice(0, 1)
}
