import type { Component } from 'vue'
import type { Item } from '@shared/armoury/item'
import type { IdsOf, MessageKey, Text } from '@shared/locales/message'
import type { FighterOf } from '@shared/rules/fight/fighter'
import type { Game } from '@shared/rules/fight/scene'
import type { RuleKey } from '@shared/rules/fight/step'
import type { AnyGame, System } from '@shared/rules/games'
import type { OptionSet } from '@shared/rules/option-set'
import type { ReplaceableTable } from '@shared/rules/tables/replaceable'
import { d100Panels } from './d100/panels'
import { wngPanels } from './wng/panels'

/** What one game puts on the shared screens. */
export interface Panels<G extends Game> {
  /** Takes `creature` and, in a campaign, its `options`. */
  StatBlock: Component
  /** Each takes `fighter`. In order: the actor's stats, the actor's actions left, the target's stats, lasting harm. */
  Profile: Component
  Tokens: Component
  Facts: Component
  Lasting: Component
  /** Takes a creature as its `v-model`, with `player` and `options`. */
  Editor: Component
  /** Defined only in a game of several books. Takes the options as its `v-model`. */
  Book?: Component

  /** `note` is its ammunition or its trouble, and `text` is the stat block's own words on it. */
  weaponLines(fighter: FighterOf<G>): { id: string; name: Text; profile: Text; note?: Text; text: string }[]
  /** Whether it is a psyker whose stat block names no power. */
  lacksPowers(creature: G['creature']): boolean
  /** Whether it is a power that aids its user or an ally, and so has nobody to hit. */
  isHelpful(fighter: FighterOf<G>, weaponId: string): boolean
  /** The powers that Muster knows by name. */
  listedPowers(translate: (key: MessageKey) => string, options: G['options']): Item[]
  blankCreature(id: string, name: string): G['creature']
  blankVehicle(id: string, name: string): G['creature']
  defaultOptions: G['options']
  readings: OptionSet
  tables: readonly ReplaceableTable<G['options']>[]
  /** The default size and the labels for adding a horde or a mob. */
  group: { usualSize: number } & Record<'toggle' | 'size' | 'hint', MessageKey>
  /** Defined only in a game whose damage rules differ for named and nameless foes. */
  isNamed?(fighter: FighterOf<G>): boolean
  /** Defined only in a game whose threats change class with the campaign's Tier. */
  tierOf?(options: G['options']): number
  /** The prefixes of the game's rule keys, which are the chapters of the Rules screen. */
  chapters: IdsOf<'chapter'>[]
  /** Defined only in a game with a library of talents and traits: an entry of the Rules screen, in paragraphs. */
  explainRecord?(key: RuleKey): Text[]
}

export const PANELS: Record<System, Panels<AnyGame>> = { d100: d100Panels, wng: wngPanels }
