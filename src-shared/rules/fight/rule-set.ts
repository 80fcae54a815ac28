import type { MessageKey, Text } from '../../locales/message'
import type { Vocabulary } from '../abilities/vocabulary'
import type { FigureRules } from '../space/figures'
import type { Aboard } from '../vehicles/schema'
import type { TypedLine, Choices } from './actions/typed-line'
import type { Context } from './context'
import type { FighterOf } from './fighter'
import type { FightAction } from './actions/play'
import type { Game, Side, Situation } from './scene'
import type { RuleKey, Tone } from './step'
import type { ConditionOf } from './timer'

export type ActionOf<G extends Game> = FightAction<G> | G['action']

/** Wounds, Magnitude or members: the bar on a combatant's row. */
export interface Gauge {
  text: Text
  /** Says what the numbers count, and that one at 0 is not yet dead. */
  caption: MessageKey
  rule: RuleKey
  value: number
  max: number
  /** Thresholds to mark on the bar, such as where a horde tests for panic. */
  marks: number[]
  /** Shown in place of the numbers. */
  note?: Text
}

/** A tag on a row, or a line under "Coming up". */
export interface FightNotice<G extends Game> {
  text: Text
  rule?: RuleKey
  tone: Tone
  /** Ends the condition, or deals with what is due. */
  action?: ActionOf<G>
  /** The label of the action's button, if the action is not a roll. */
  verb?: Text
}

/** A pool that a whole side shares, such as Glory. */
export interface PoolView<G extends Game> {
  text: Text
  rule: RuleKey
  side: Side
  value: number
  max: number
  raise: ActionOf<G>
  lower: ActionOf<G>
}

/** Something that the GM can do now, for the screen to show as a button. */
export interface Offer<G extends Game> {
  text: Text
  action: ActionOf<G>
  /** Shown as a button, rather than in a menu. */
  common?: boolean
}

export interface Role {
  /** A character, or a foe that is hurt by the rules for characters. */
  named: boolean
  player: boolean
  /** A horde's Magnitude or a mob's size. */
  group?: number
}

/** The rules of one game. Turn order, timers, dice and steps are shared by all games. */
export interface RuleSet<G extends Game> {
  /** Rules get the catalogue from here. Importing it would make a cycle, since its entries import the rules. */
  catalogue: G['catalogue']
  /** What this game's abilities can say. Its effects import the rules too. */
  vocabulary: Vocabulary<G>
  figures: FigureRules<G>
  /** The title of the action that starts a fight. */
  opening: Text
  /** What the game calls whoever steers a vehicle, and how it says that nobody does. */
  driver: { title: Text; missing: Text }
  /** In metres: where shots and the forecast start, until the GM sets a fight's range. */
  openingRange: number
  /** The dice roller's default formula and, in a game with dice pools, how to score a pool. */
  freeDice: {
    usual: string
    pool?: { sides: number; text: Text; score(face: number): number; sayTotal(total: number): Text }
  }
  freshState(creature: G['creature'], role: Role): G['state']
  freshStance(): G['stance']
  play(situation: Situation<G>, action: G['action'], ctx: Context): void

  /** True if the sides take turns, rather than following one initiative order. */
  alternates(situation: Situation<G>): boolean
  /** Gives arrivals their places, at the start of the fight or later. */
  takePlaces(arrivals: FighterOf<G>[], ctx: Context): void
  /** Who acts next, of those who have not yet acted this round. */
  nextToAct(waiting: FighterOf<G>[], ctx: Context): FighterOf<G> | undefined
  onTurnStart(actor: FighterOf<G>, ctx: Context): void
  onTurnEnd(actor: FighterOf<G>, ctx: Context): void
  onRoundEnd(each: FighterOf<G>, ctx: Context): void
  /** Called when a condition's timer runs out, after the condition is removed. */
  onExpire(holder: FighterOf<G>, condition: ConditionOf<G>, ctx: Context): void
  /** Called before a fighter on foot gets into a vehicle, once the fight runs. */
  onBoarding(boarder: FighterOf<G>, ctx: Context): void
  /** Called after a fighter has got into a vehicle, out of one or into another seat, in a planned fight too. */
  onSeatChange?(fighter: FighterOf<G>, ctx: Context, before: Aboard | undefined): void
  /** The conditions that do harm as time passes, such as burning, each with a way to end it. */
  ongoing(each: FighterOf<G>): { text: Text; end(ctx: Context): void }[]

  /** Dead, destroyed or otherwise done with this fight. */
  isOut(each: FighterOf<G>): boolean
  /** Whether the actor can use the turn that has just begun. */
  canAct(actor: FighterOf<G>): boolean
  /** The members of a horde or a mob, and 1 for anyone else. */
  headcount(each: FighterOf<G>): number
  gauge(each: FighterOf<G>): Gauge
  tags(each: FighterOf<G>): FightNotice<G>[]
  comingUp(situation: Situation<G>): FightNotice<G>[]
  pools(situation: Situation<G>): PoolView<G>[]
  /** One attack for each of the actor's weapons, in their order. */
  attacks(actor: FighterOf<G>, target: FighterOf<G>): G['action'][]
  /** What a fighter can do on its turn. */
  manoeuvres(actor: FighterOf<G>, target: FighterOf<G> | null): Offer<G>[]
  /** What the GM can do to a fighter. */
  rulings(subject: FighterOf<G>): Offer<G>[]
  /** Turns a typed line into answers for the `damage` or `heal` ruling. Throws a `Refusal` for an unknown word. */
  choicesForLine(called: TypedLine, subjects: FighterOf<G>[]): Choices
  /** What the GM can do to the whole fight or, with none, between fights. */
  commands(situation: Situation<G>): Offer<G>[]
}
