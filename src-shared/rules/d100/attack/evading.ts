import type { ActiveRule } from '../../abilities/ability'
import { granting, modifiersOf } from '../../abilities/in-force'
import type { Term } from '../../fight/step'
import { standingRule } from '../abilities/creature/standing'
import type { Weapon } from '../creature'
import type { D100, Fighter } from '../game'
import { skillTest, type TestSpec } from '../test'
import { withDegrees } from './armed'
import type { Strike } from './strike'
import { surroundingsTerms } from './surroundings'
import { isNatural } from './weapon-kind'

// What an attack's abilities and surroundings do to the Dodge or Parry against it.

export function evasionTest(
  strike: Strike,
  skill: 'dodge' | 'parry',
  degrees: number,
  modifiers: Term[] = [],
): TestSpec {
  const terms = [
    ...modifiers,
    ...surroundingsTerms(strike.target, strike, skill === 'parry' ? 'ws' : 'dodge'),
    ...modifiersOf(withDegrees(strike, degrees).abilities, 'evasion'),
  ]
  return { ...skillTest(skill, 'd100.evasion', terms), strike, other: strike.attacker }
}

/** The ability that forbids evading the strike, or parrying it with `guard`. */
export function abilityAgainst(strike: Strike, guard?: Weapon): ActiveRule<D100> | undefined {
  return (
    granting(strike.abilities, 'unavoidable') ??
    (guard && isNatural(guard) ? naturalWeaponsOf(strike.target) : undefined)
  )
}

function naturalWeaponsOf(fighter: Fighter): ActiveRule<D100> | undefined {
  return standingRule(fighter, ({ op, what }) => op === 'grant' && what === 'no-natural-parry')
}

/** The ability that keeps a Power Field from destroying the strike's weapon. */
export function abilitySparing({ abilities, weapon }: Strike): ActiveRule<D100> | undefined {
  return isNatural(weapon) ? granting(abilities, 'unbreakable') : undefined
}
