import type { Component } from 'vue'
import type { MessageKey, Text } from '@shared/locales/message'
import type { FighterOf } from '@shared/rules/fight/fighter'
import type { Game } from '@shared/rules/fight/scene'
import type { AnyGame, GameOptions, System } from '@shared/rules/games'
import { d100Sheet } from './d100/print/sheet'
import type { PrintedRule, PrintedTable } from './printed'
import { wngSheet } from './wng/print/sheet'

/** A row of boxes to cross off: down from `max` like Wounds, or up to it like Shock. */
export type BoxTrack = { text: Text; max: number } & ({ left: number } | { taken: number })

/** What one game prints. Separate from `Panels`, so that the print window does not load the screens. */
export interface GameSheet<G extends Game> {
  /** Takes `creature`, `options`, `brief`, and the creatures that are printed `above` it. */
  StatBlock: Component
  /** Takes `fighter`, a horde or a mob. */
  GroupTrack: Component
  /** Takes `situation` and `blank`: what belongs to a side or to the whole fight, such as a pool. */
  Shared: Component
  /** What the box before each name is for. */
  turnBox: MessageKey
  isGroup(fighter: FighterOf<G>): boolean
  /** The rows of boxes besides Wounds, such as Shock. */
  tracks(fighter: FighterOf<G>): BoxTrack[]
  /** State that no tag or box shows, such as a jammed gun. */
  extraStatus(fighter: FighterOf<G>): Text[]
  /** The state on a blank sheet: nothing lost or spent, and only lasting injuries. */
  blankState(fighter: FighterOf<G>): G['state']
  /** The texts that a brief stat block leaves out. `hasRule` is true where `rulesFor` prints the feature's rule. */
  descriptions(
    creature: G['creature'],
    options?: GameOptions,
  ): { name: Text; text: Text; wording?: Text; hasRule: boolean }[]
  /** Only the rules that these fighters need. */
  rulesFor(fighters: FighterOf<G>[]): PrintedRule[]
  /** The tables that this fight can reach. */
  tablesFor(fighters: FighterOf<G>[]): PrintedTable[]
  /** Printed after the tables: the rules that their rows call for, and the rarer actions. */
  rarerRulesFor(fighters: FighterOf<G>[]): PrintedRule[]
}

export const SHEETS: Record<System, GameSheet<AnyGame>> = { d100: d100Sheet, wng: wngSheet }
