import type { Component } from 'vue'
import type { IdsOf, Text } from '@shared/locales/message'
import type { Creature, Figure, GameOptions, System } from '@shared/rules/games'
import { d100Panels } from './d100/panels'

/** What one game puts on the shared screens. */
export interface Panels {
  /** Takes `creature`. */
  StatBlock: Component
  /** Each takes `figure`: the actor's numbers and actions left, the target's, and a character's lasting harm. */
  Profile: Component
  Tokens: Component
  Facts: Component
  Scars: Component
  /** Each takes a `v-model`. */
  Editor: Component
  Options: Component

  weaponLines(figure: Figure): { name: string; profile: Text; note?: Text }[]
  blankCreature(id: string, name: string): Creature
  defaultOptions: GameOptions
  /** The first parts of its rule keys. */
  chapters: IdsOf<'chapter'>[]
}

export const PANELS: Record<System, Panels> = { d100: d100Panels }
