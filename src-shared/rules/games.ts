import type { D100 } from './d100/game'
import { d100Lasting } from './d100/lasting'
import { DEFAULT_OPTIONS as d100Defaults } from './d100/options'
import { d100 } from './d100/rule-set'
import { tactics as d100Tactics } from './d100/tactics'
import type { Lasting } from './fight/lasting'
import type { FighterOf } from './fight/fighter'
import type { ActionOf, RuleSet } from './fight/rule-set'
import type { Scene, Situation } from './fight/scene'
import type { Tactics } from './forecast/tactics'
import type { Wng } from './wng/game'
import { wngLasting } from './wng/lasting'
import { DEFAULT_OPTIONS as wngDefaults } from './wng/options'
import { wng } from './wng/rule-set'
import { tactics as wngTactics } from './wng/tactics'

/** The one list of the games that Muster plays. */
export type AnyGame = D100 | Wng

export type Creature = AnyGame['creature']
export type System = Creature['system']
export type GameOptions = AnyGame['options']
export type Action = ActionOf<AnyGame>
export type AnyScene = Scene<AnyGame>
export type AnySituation = Situation<AnyGame>
export type AnyFighter = FighterOf<AnyGame>

export const RULE_SETS: Record<System, RuleSet<AnyGame>> = { d100, wng }
export const DEFAULT_OPTIONS: Record<System, GameOptions> = { d100: d100Defaults, wng: wngDefaults }
export const LASTING: Record<System, Lasting<AnyGame>> = { d100: d100Lasting, wng: wngLasting }
export const TACTICS: Record<System, Tactics<AnyGame>> = { d100: d100Tactics, wng: wngTactics }

/** A scene without its rules, which are functions and so cannot be sent to a worker or another window. */
export interface SceneData {
  scene: AnyScene
  options: GameOptions
  rules?: never
}

export function withRules({ scene, options }: SceneData): AnySituation {
  return { scene, options, rules: RULE_SETS[options.system] }
}

export function withoutRules({ scene, options }: AnySituation): SceneData {
  return { scene, options }
}
