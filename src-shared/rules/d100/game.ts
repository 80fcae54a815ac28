import type { IdsOf, Text } from '../../locales/message'
import type { Context } from '../fight/context'
import type { FighterOf } from '../fight/fighter'
import type { Situation } from '../fight/scene'
import type { WeaponQuality } from './attack/quality'
import type { Strike } from './attack/strike'
import type { Body } from './bodies/body'
import type { ConditionEntry } from './conditions/entry'
import type { Creature, Feature, Weapon } from './creature'
import type { Options } from './options'
import type { Stance, State } from './state'
import type { Effect } from './tables/effect'
import type { Test, TestResult } from './test'
import type { Critical } from './wounds/critical'
import type { NetDamage } from './wounds/harm'

export type D100Action =
  | { type: 'attack'; who: string; target: string; weapon: string }
  /** `power` is the id of a weapon of the class `psychic`. An `attack` with one comes to the same. */
  | { type: 'power'; who: string; power: string }
  | { type: 'manoeuvre'; id: IdsOf<'manoeuvre'>; who: string; target?: string }
  | { type: 'ruling'; id: IdsOf<'ruling'>; who: string }
  | { type: 'downtime'; id: IdsOf<'downtime'> }
  /** `condition` is an index into `conditionsOf`. */
  | { type: 'cure' | 'cross'; who: string; condition: number }

/** A condition, injury, hazard or horde trait that the rules know. */
export interface NamedEntry {
  entry: ConditionEntry
  name: Text
}

/** A power that is used in place of an evasion test. */
export interface Foresight {
  name: string
  use(ctx: Context): TestResult
}

/** All that the rules look up. `catalogue/index.ts` assembles it. */
export interface Catalogue {
  conditions: Record<IdsOf<'condition'>, ConditionEntry>
  injuries: Record<IdsOf<'injury'>, ConditionEntry>
  hazards: Record<IdsOf<'hazard'>, ConditionEntry>
  hordeTraits: Record<IdsOf<'horde-trait'>, ConditionEntry>
  /** The four tables above, by id. */
  entries: ReadonlyMap<string | undefined, NamedEntry>
  /** A weapon's known qualities, as each family reads them. */
  qualitiesOf: Record<Options['family'], (weapon: Weapon) => readonly WeaponQuality[]>
  /** A weapon with its gear on, and with one kind of round in it. */
  fit(weapon: Weapon, family: Options['family'], kind: string): Weapon
  isKnownQuality(quality: Feature): boolean
  featureName(feature: Feature): Text
  bodyOf(fighter: Fighter): Body
  foresightOf(fighter: Fighter): Foresight | undefined
  /** Plays a table's effects. They may cause Fear or end a condition, and each of those plays effects in turn. */
  applyEffects(effects: readonly Effect[], critical: Critical, ctx: Context): void
}

export interface D100 {
  creature: Creature
  state: State
  stance: Stance
  options: Options
  action: D100Action
  catalogue: Catalogue
  moment: { strike: Strike; test: Test; result: TestResult; harm: NetDamage }
}

export type Fighter = FighterOf<D100>
export type D100Situation = Situation<D100>

export function catalogueOf({ situation }: Fighter): Catalogue {
  return situation.rules.catalogue
}
