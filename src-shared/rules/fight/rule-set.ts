import type { Text } from '../../locales/message'
import type { TypedLine, Choices } from './actions/typed-line'
import type { Context } from './context'
import type { Participant } from './participant'
import type { FightAction } from './actions/play'
import type { Game, Side, Table } from './scene'
import type { RuleKey, Tone } from './step'
import type { ConditionOf } from './timer'

export type ActionOf<G extends Game> = FightAction<G> | G['action']

/** Wounds, Magnitude or members: the bar on a combatant's row. */
export interface Gauge {
  text: Text
  rule: RuleKey
  value: number
  max: number
  /** Values at which something happens. */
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
  /** For the action's button, where it is not a roll. */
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
  /** In view, rather than in a menu. */
  common?: boolean
}

export interface Role {
  /** A character, or a foe that is hurt as one. */
  named: boolean
  player: boolean
  /** A horde's Magnitude or a mob's size. */
  group?: number
}

/** One game. The turn order, timers, dice and steps around it are shared. */
export interface RuleSet<G extends Game> {
  /** Rules read it from here and never import it, since its entries import the rules. */
  catalogue: G['catalogue']
  /** What starting a fight is called. */
  opening: Text
  /** What the dice roller starts with, and how a pool is scored where the game rolls pools. */
  freeDice: {
    usual: string
    pool?: { sides: number; text: Text; score(face: number): number; sayTotal(total: number): Text }
  }
  freshState(creature: G['creature'], role: Role): G['state']
  freshStance(): G['stance']
  play(table: Table<G>, action: G['action'], ctx: Context): void

  /** The sides take turns, with no one order among them. */
  alternates(table: Table<G>): boolean
  /** Gives arrivals their places, at the start of the fight or later. */
  takePlaces(arrivals: Participant<G>[], ctx: Context): void
  /** Who acts next, of those who have not yet acted this round. */
  nextToAct(waiting: Participant<G>[], ctx: Context): Participant<G> | undefined
  onTurnStart(actor: Participant<G>, ctx: Context): void
  onTurnEnd(actor: Participant<G>, ctx: Context): void
  onRoundEnd(each: Participant<G>, ctx: Context): void
  /** A timer has run out, and its condition is already gone. */
  onExpire(holder: Participant<G>, condition: ConditionOf<G>, ctx: Context): void
  /** What harms a figure by itself as time passes, and how to end it. */
  ongoing(each: Participant<G>): { text: Text; end(ctx: Context): void }[]

  /** Dead, destroyed or otherwise done with this fight. */
  isOut(each: Participant<G>): boolean
  /** Nothing has taken away the turn that it has just begun. */
  canAct(actor: Participant<G>): boolean
  gauge(each: Participant<G>): Gauge
  tags(each: Participant<G>): FightNotice<G>[]
  comingUp(table: Table<G>): FightNotice<G>[]
  pools(table: Table<G>): PoolView<G>[]
  /** One attack for each of the actor's weapons, in their order. */
  attacks(actor: Participant<G>, target: Participant<G>): G['action'][]
  /** What a figure can do on its turn. */
  manoeuvres(actor: Participant<G>, target: Participant<G> | null): Offer<G>[]
  /** What the GM can do to a figure. */
  rulings(subject: Participant<G>): Offer<G>[]
  /** What a called-out result answers on the card of the `damage` or `heal` ruling. Refuses a word that it does not know. */
  choicesForLine(called: TypedLine, subjects: Participant<G>[]): Choices
  /** What the GM can do to the whole fight or, with none, between fights. */
  commands(table: Table<G>): Offer<G>[]
}
