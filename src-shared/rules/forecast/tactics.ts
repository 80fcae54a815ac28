import type { MessageKey, Text } from '../../locales/message'
import type { AskedQuestion } from '../fight/context'
import type { Participant } from '../fight/participant'
import type { ActionOf } from '../fight/rule-set'
import type { Game } from '../fight/scene'
import type { ChoiceValue, RollStep, Step } from '../fight/step'

/** Answers in the GM's place. Undefined leaves a choice at its default. */
export type Policy = (question: AskedQuestion, id: string) => ChoiceValue | undefined

/** One way for a figure to attack: a weapon and how it is used. */
export interface Attack<G extends Game> {
  melee: boolean
  /** It can be made with an enemy in the attacker's face. */
  close: boolean
  /** It would catch whoever fights its target. */
  area: boolean
  /** The furthest that it is made from, in metres. In melee that is a charge. */
  reach(actor: Participant<G>): number
  /** False if the weapon is used up or past mending. */
  usable(actor: Participant<G>): boolean
  make(turn: Turn<G>): void
}

/** What tactics know of one figure's turn. */
export interface Turn<G extends Game> {
  actor: Participant<G>
  target: Participant<G>
  /** Metres to the target; 0 when they fight hand to hand. Undefined leaves it to the rules. */
  distance: number | undefined
  /** The target is fighting someone else hand to hand. */
  crowded: boolean
  /** Closes with every enemy at arm's length, as a horde does, and returns their ids. */
  engulf(): string[]
  /** The actor is busy for so many more rounds. */
  occupy(rounds: number): void
  act: Act<G>
}

/** Typed as a method, as a RuleSet's are, so that one game's tactics can stand for any game's. */
export type Act<G extends Game> = { act(action: ActionOf<G>, policy?: Policy): void }['act']

/** How one game is played with nobody at the table, and how to read what came of it. It holds no rule. */
export interface Tactics<G extends Game> {
  /** What the screen says of them, and of what they leave out. */
  stated: MessageKey[]
  leftOut: MessageKey
  /** The figure's abilities and weapon qualities that the rules only show. */
  textOnly(figure: Participant<G>): Text[]

  /** For choices that come up on anyone's turn. */
  policy: Policy
  /** Gets up, puts out flames and the like. False if that leaves no time to fight. */
  prepare(actor: Participant<G>, act: Act<G>): boolean
  attacks(actor: Participant<G>): Attack<G>[]
  /** Metres covered in a turn of running. */
  pace(actor: Participant<G>): number
  run?(actor: Participant<G>, act: Act<G>): void

  /** It fights no more, whether or not it is dead. */
  isDown(figure: Participant<G>): boolean
  isDead(figure: Participant<G>): boolean
  /** Rises by the damage that a figure takes, or the Magnitude or members that it loses. */
  harm(figure: Participant<G>): number
  /** The words for an amount of that. */
  harmUnit(figure: Participant<G>): MessageKey

  /** Of an attack's rolls, those that decide whether it hits. */
  decidingRolls(rolls: RollStep[]): RollStep[]
  /** What a face counts as in those rolls. */
  score(face: number): number
  /** Whether an attack's first shot or blow hit, before any evasion. */
  hit(steps: readonly Step[], target: Participant<G>): boolean

  /** A horde's Magnitude or a mob's size, which Balance may change. */
  group(state: G['state']): { size: number; resize(size: number): void } | undefined
}
