import { isKeyOf } from '../../../lists'
import { say, type IdsOf, type Text } from '../../../locales/message'
import { term } from '../../fight/context'
import type { Term } from '../../fight/step'
import { CONDITIONS } from '../conditions'
import { hasKeyword, type Trait, type Weapon } from '../creature'
import type { Fighter } from '../game'
import { half, strengthOf } from '../values'
import type { Strike } from './strike'

type Bonus = (strike: Strike, x: number) => number | false

/** All that one weapon trait does. `x` is its rating. */
export interface WeaponTrait {
  rated?: boolean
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
  blast: { rated: true },
  flamer: { sweeps: () => true },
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
  'warp-weapon': { aliases: ['Warp Weapons'], atLeast: (resilience) => resilience - 4 },
}

export function traitName({ id, name, rating, condition }: Trait): Text {
  if (!isKeyOf(TRAITS, id)) return name ?? id ?? ''
  const inflicted = isKeyOf(CONDITIONS, condition) && say(`wng.condition.${condition}`)
  const what = say(`wng.trait.${id}`)
  if (inflicted)
    return say('status.rated', { what, rating: say('wng.inflicts', { what: inflicted, n: rating ?? 0 }) })
  return rating === undefined ? what : say('status.rated', { what, rating })
}

/** A weapon's known traits, each once and in the table's order. */
export function traitsOf({ traits }: Weapon): { trait: WeaponTrait; name: Text; x: number }[] {
  return Object.entries(TRAITS).flatMap(([id, trait]) => {
    const own = traits.find((each) => each.id === id)
    return own ? [{ trait, name: traitName(own), x: own.rating ?? 1 }] : []
  })
}

export function traitTerms(strike: Strike, bonus: 'dice' | 'dn' | 'ed' | 'damage' | 'rends'): Term[] {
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
