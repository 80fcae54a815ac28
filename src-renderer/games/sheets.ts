import type { Component } from 'vue'
import type { MessageKey, Text } from '@shared/locales/message'
import type { FighterOf } from '@shared/rules/fight/fighter'
import type { Game } from '@shared/rules/fight/scene'
import type { WrittenRuleKey } from '@shared/rules/fight/step'
import type { AnyGame, GameOptions, System } from '@shared/rules/games'
import { d100Sheet } from './d100/sheet'
import { wngSheet } from './wng/sheet'

/** A rule quoted from the reference: whole, its `first` lines, or `only` the lines that start with these names. */
interface QuotedRule {
  rule: WrittenRuleKey
  first?: number
  only?: Text[]
}

/** A quoted rule, or text that is generated from the game's tables. */
export type PrintedRule = QuotedRule | { title: Text; lines: Text[]; table?: boolean }

/** A row of boxes to cross off: down from `max` like Wounds, or up to it like Shock. */
export type BoxTrack = { text: Text; max: number } & ({ left: number } | { taken: number })

/** What one game prints. Separate from `Panels`, so that the print window does not load the screens. */
export interface GameSheet<G extends Game> {
  /** Takes `creature`, `options` and `brief`. */
  StatBlock: Component
  /** Takes `fighter`, a horde or a mob. */
  GroupTrack: Component
  /** Takes `situation` and `blank`: boxes for what the sides share. */
  Pools?: Component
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
  descriptions(creature: G['creature'], options?: GameOptions): { name: Text; text: Text; hasRule: boolean }[]
  /** Only the rules that these fighters need. */
  rulesFor(fighters: FighterOf<G>[]): PrintedRule[]
}

export const SHEETS: Record<System, GameSheet<AnyGame>> = { d100: d100Sheet, wng: wngSheet }
