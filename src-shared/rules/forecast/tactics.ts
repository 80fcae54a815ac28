import type { MessageKey, Text } from '../../locales/message'
import type { AskedQuestion } from '../fight/context'
import type { FighterOf } from '../fight/fighter'
import type { ActionOf } from '../fight/rule-set'
import type { Game } from '../fight/scene'
import type { ChoiceValue, RollStep, Step } from '../fight/step'

/** Answers in the GM's place. Undefined leaves a choice at its default. */
export type Policy = (question: AskedQuestion, id: string) => ChoiceValue | undefined

/** One way for a fighter to attack: a weapon and how it is used. */
export interface Attack<G extends Game> {
  melee: boolean
  /** The attack can be made while engaged in melee. */
  close: boolean
  /** The attack would also hit anyone in melee with the target. */
  area: boolean
  /** It is made with a weapon of the vehicle that the fighter is in. */
  mounted?: boolean
  /** The longest distance to attack from, in metres. For melee, the charge distance. */
  reach(actor: FighterOf<G>): number
  /** False if the weapon is used up or past mending. */
  usable(actor: FighterOf<G>): boolean
  /** False if it cannot be used just now, as a vehicle's weapon that has fired this round. */
  ready?(actor: FighterOf<G>): boolean
  make(turn: Turn<G>): void
}

/** What tactics know of one fighter's turn. */
export interface Turn<G extends Game> {
  actor: FighterOf<G>
  target: FighterOf<G>
  /** Metres to the target; 0 when they fight hand to hand. Undefined leaves it to the rules. */
  distance: number | undefined
  /** The target is fighting someone else hand to hand. */
  crowded: boolean
  /** Closes with every enemy at arm's length, as a horde does, and returns their ids. */
  engulf(): string[]
  act: Act<G>
}

/**
 * Plays one action. Declared as a method to make its parameters bivariant, so that `Tactics<D100>` fits
 * `Tactics<AnyGame>`.
 */
export type Act<G extends Game> = { act(action: ActionOf<G>, policy?: Policy): void }['act']

/** How the forecast plays one game: which actions to take, and how to read the results. It implements no rule. */
export interface Tactics<G extends Game> {
  /** Messages that describe these tactics (`stated`) and what they ignore (`leftOut`). */
  stated: MessageKey[]
  leftOut: MessageKey
  /** What the game adds to the shared tactics for vehicles. */
  driving?: MessageKey
  /** The qualities of the fighter's weapons that the rules do not implement. */
  unknownQualities(fighter: FighterOf<G>): Text[]
  /** The names of the powers that it never uses, or that the rules play only in part. */
  powersLeftOut(fighter: FighterOf<G>): Text[]

  /** The costs that come from a pool and take no time, so that a boost may be bought with them. */
  pools: string[]
  /** Answers the choices that can come up on anyone's turn. */
  policy: Policy
  /** Gets up, puts out flames and the like. False if that leaves no time to fight. */
  prepare(actor: FighterOf<G>, act: Act<G>): boolean
  attacks(actor: FighterOf<G>): Attack<G>[]
  /** Metres covered in a turn of running or, by a vehicle, of driving. */
  pace(actor: FighterOf<G>): number
  run?(actor: FighterOf<G>, act: Act<G>): void

  /** The fighter is out of action, dead or not. */
  isDown(fighter: FighterOf<G>): boolean
  isDead(fighter: FighterOf<G>): boolean
  /** The damage that a fighter has taken in between, or the Magnitude or members that it has lost. */
  harm(before: FighterOf<G>, after: FighterOf<G>): number
  /** The message that words an amount of `harm`. */
  harmUnit(fighter: FighterOf<G>): MessageKey

  /** Of an attack's rolls, those that decide whether it hits. */
  decidingRolls(rolls: RollStep[]): RollStep[]
  /** What a face counts as in the deciding rolls. */
  score(face: number): number
  /** Whether an attack's first shot or blow hit, before any evasion. */
  hit(steps: readonly Step[], target: FighterOf<G>): boolean

  /** A horde's Magnitude or a mob's size, which Balance may change. */
  group(state: G['state']): { size: number; resize(size: number): void } | undefined
}
