import type { IdsOf, Text } from '../../locales/message'
import type { FighterOf } from '../fight/fighter'
import type { Situation } from '../fight/scene'
import type { Strike } from './attack/strike'
import type { KnownTrait } from './attack/traits'
import type { Body } from './bodies/body'
import type { ConditionId, ConditionEntry } from './condition'
import type { Creature, Weapon } from './creature'
import type { Harm } from './harm'
import type { Options } from './options'
import type { Condition, Stance, State } from './state'
import type { Test, TestResult } from './test'

export type WngAction =
  | { type: 'attack'; who: string; target: string; weapon: string }
  | { type: 'manoeuvre'; id: IdsOf<'wng.manoeuvre'>; who: string; target?: string }
  | { type: 'ruling'; id: IdsOf<'wng.ruling'>; who: string }
  | { type: 'command'; id: IdsOf<'wng.command'> }
  /** `condition` is an index into `conditionsOf`. */
  | { type: 'cure'; who: string; condition: number }
  | { type: 'pool'; pool: 'glory' | 'ruin'; by: 1 | -1 }

/** All that the rules look up. `catalogue/index.ts` assembles it. */
export interface Catalogue {
  conditions: Record<ConditionId, ConditionEntry>
  /** A weapon's known traits, each once and in the table's order. */
  traitsOf(weapon: Weapon): readonly KnownTrait[]
  /** The names of a weapon's other traits, which are only shown. */
  unknownTraits(weapon: Weapon): Text[]
  describe(condition: Condition): Text
  bodyOf(state: State): Body
}

export interface Wng {
  creature: Creature
  state: State
  stance: Stance
  options: Options
  action: WngAction
  catalogue: Catalogue
  moment: { strike: Strike; test: Test; result: TestResult; harm: Harm }
}

export type Fighter = FighterOf<Wng>
export type WngSituation = Situation<Wng>

export function catalogueOf({ situation }: Fighter): Catalogue {
  return situation.rules.catalogue
}
