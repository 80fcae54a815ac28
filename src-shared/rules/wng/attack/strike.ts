import type { IdsOf } from '../../../locales/message'
import type { Term } from '../../fight/step'
import { NO_RULES, type Rules } from '../abilities/queries'
import type { Weapon } from '../creature'
import type { Fighter } from '../game'
import type { Fault } from '../vehicles/faults'
import type { Wielded } from './weapon-state'

export type Band = 'short' | 'medium' | 'long' | 'beyond'

/** One attack as it was declared. It has one roll, however many targets it has. */
export interface Strike {
  attacker: Fighter
  target: Fighter
  weapon: Wielded
  /** Further targets of a multi-attack. */
  more: Fighter[]
  /** Others in the blast, the flame or the spread. */
  caught: Fighter[]
  /** In metres; 0 in melee. */
  distance: number
  /** Null where the weapon has no range bands. */
  band: Band | null
  way: IdsOf<'wng.way'>
  /** Aiming gives a bonus die (`die`), or keeps a shot into melee from straying (`safe`). */
  aim: 'none' | 'die' | 'safe'
  called: number
  /** The part of a vehicle that the shot is called at, in place of extra ED. */
  part?: Fault
  cover: number
  /** What the target's vehicle adds to the DN. */
  hull: Term[]
  vision: IdsOf<'wng.vision'>
  sneak: boolean
  braced: boolean
  sprinting: boolean
  supercharged: boolean
  /** An Indirect shot at a target out of sight. */
  unseen: boolean
  /** The attacker is itself in melee. */
  engaged: boolean
  intoMelee: boolean
  /** Modifiers to the pool and the DN, from the GM or from the ability that gives the attack. */
  dice: Term[]
  dn: Term[]
  /** The attacker's rules for this attack, and each target's against it. `prepare` plays them. */
  rules: Rules
  guards: { victim: string; rules: Rules }[]
}

export function plainStrike(attacker: Fighter, target: Fighter, weapon: Weapon): Strike {
  return {
    attacker,
    target,
    weapon,
    more: [],
    caught: [],
    distance: 0,
    band: null,
    way: 'standard',
    aim: 'none',
    called: 0,
    cover: 0,
    hull: [],
    vision: 'clear',
    sneak: false,
    braced: false,
    sprinting: false,
    supercharged: false,
    unseen: false,
    engaged: false,
    intoMelee: false,
    dice: [],
    dn: [],
    rules: NO_RULES,
    guards: [],
  }
}

export function bandOf({ range }: Weapon, distance: number): Band | null {
  if (!range) return null
  const [short, medium, long] = range
  return distance <= short ? 'short' : distance <= medium ? 'medium' : distance <= long ? 'long' : 'beyond'
}
