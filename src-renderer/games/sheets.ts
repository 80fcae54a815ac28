import type { Component } from 'vue'
import type { MessageKey, Text } from '@shared/locales/message'
import type { Participant } from '@shared/rules/fight/participant'
import type { Game } from '@shared/rules/fight/scene'
import type { RuleKey } from '@shared/rules/fight/step'
import type { AnyGame, System } from '@shared/rules/games'
import { d100Sheet } from './d100/sheet'
import { wngSheet } from './wng/sheet'

/** A rule from the reference: whole, its first few lines, or the lines that start with some names. */
interface QuotedRule {
  rule: RuleKey
  first?: number
  only?: Text[]
}

/** Or one put into words from the tables that the game is played by. */
export type PrintedRule = QuotedRule | { title: Text; lines: Text[]; table?: boolean }

/** A row of boxes to cross off: down from `max` like Wounds, or up to it like Shock. */
export type Track = { text: Text; max: number } & ({ left: number } | { taken: number })

/** What one game puts on paper. Apart from its panels, so that the sheet's window loads no screens. */
export interface Sheet<G extends Game> {
  /** Takes `creature`, `options` and `brief`. */
  StatBlock: Component
  /** Takes `figure`, a horde or a mob. */
  GroupTrack: Component
  /** Takes `table` and `blank`: boxes for what the sides share. */
  Pools?: Component
  /** What the box before each name is for. */
  turnBox: MessageKey
  isGroup(figure: Participant<G>): boolean
  /** Rows of boxes beside its Wounds, such as Shock. */
  tracks(figure: Participant<G>): Track[]
  /** What has changed about it that no tag or box shows, such as a jammed gun. */
  remarks(figure: Participant<G>): Text[]
  /** Its state for a blank sheet: nothing lost or spent, and only its lasting injuries. */
  unmarked(figure: Participant<G>): G['state']
  /** The texts that a brief stat block leaves out. `ruled` ones are those that Muster has a rule for. */
  descriptions(creature: G['creature']): { name: Text; text: string; ruled: boolean }[]
  /** Only the rules that these figures need. */
  rulesFor(figures: Participant<G>[]): PrintedRule[]
}

export const SHEETS: Record<System, Sheet<AnyGame>> = { d100: d100Sheet, wng: wngSheet }
