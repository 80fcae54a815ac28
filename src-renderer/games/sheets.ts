import type { Component } from 'vue'
import type { MessageKey, Text } from '@shared/locales/message'
import type { Participant } from '@shared/rules/fight/participant'
import type { Game } from '@shared/rules/fight/scene'
import type { RuleKey } from '@shared/rules/fight/step'
import type { AnyGame, System } from '@shared/rules/games'
import { d100Sheet } from './d100/sheet'
import { wngSheet } from './wng/sheet'

/** A rule for the sheet: whole, cut to the lines that start with some names, or in other words. */
export interface PrintedRule {
  rule: RuleKey
  only?: Text[]
  lines?: Text[]
}

/** What one game puts on paper. Apart from its panels, so that the sheet's window loads no screens. */
export interface Sheet<G extends Game> {
  /** Takes `creature`, `options` and `brief`. */
  StatBlock: Component
  /** Takes `figure`, a horde or a mob. */
  GroupTrack: Component
  /** Takes `table`: boxes for what the sides share. */
  Pools?: Component
  /** What the box before each name is for. */
  turnBox: MessageKey
  isGroup(figure: Participant<G>): boolean
  /** Rows of boxes beside its Wounds, such as Shock. */
  tracks(figure: Participant<G>): { text: Text; left: number; max: number }[]
  /** Only the rules that these figures need. */
  rulesFor(figures: Participant<G>[]): PrintedRule[]
}

export const SHEETS: Record<System, Sheet<AnyGame>> = { d100: d100Sheet, wng: wngSheet }
