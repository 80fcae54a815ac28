import type { Component } from 'vue'
import type { Text } from '@shared/locales/message'
import type { Figure, System } from '@shared/rules/games'
import { d100Sheet } from './d100/sheet'

/** What one game puts on paper. Apart from its panels, so that the sheet's window loads no screens. */
export interface Sheet {
  /** Takes `creature` and `brief`. */
  StatBlock: Component
  /** Takes `figure`, a horde or a mob. */
  GroupTrack: Component
  isGroup(figure: Figure): boolean
  /** Only the rules that these figures need. */
  rulesFor(figures: Figure[], words: (text: Text) => string): { title: string; text: string }[]
}

export const SHEETS: Record<System, Sheet> = { d100: d100Sheet }
