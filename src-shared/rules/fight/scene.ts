import { idSchema, z } from '../../schema'
import { usesSchema, type Uses } from '../abilities/schema'
import { figureSchema, mapSchema, type Drawings } from '../space/map/schema'
import { aboardSchema, type VehicleFrame } from '../vehicles/schema'
import type { FighterOf } from './fighter'
import type { RuleSet } from './rule-set'
import { choiceValueSchema } from './step'
import { durationSchema, timerSchema, type Timed } from './timer-schema'

/** The types that differ between games. */
export interface Game {
  creature: { name: string; vehicle?: VehicleFrame & { posts?: string[] } }
  /** What outlasts a fight. */
  state: { conditions: Timed[]; uses?: Uses }
  /** What ends with the fight. Only `space/` reads `engaged`, in the games that track it. */
  stance: { conditions: Timed[]; engaged?: string[] }
  options: object
  action: { type: string }
  /** The game's conditions, qualities, traits and kinds of body. */
  catalogue: object
  /** What an ability can know of an attack, a test, its result and harm. */
  moment: { strike: object; test: object; result: object; harm: object }
}

/** A timed bonus, kept for next time: `by` is added to the stat `what` at the trigger `on`, if the fact `only` holds. */
const savedBonusSchema = durationSchema.extend({
  name: z.string(),
  by: z.int(),
  what: z.string(),
  on: z.string(),
  only: z.string(),
})

export const worldSchema = z.object({
  /** Seconds since the campaign began. A fight adds its rounds when it ends. */
  clock: z.number().min(0),
  pools: z.record(z.string(), z.number()),
  bonuses: z.array(savedBonusSchema).optional(),
})

export const characterFrame = z.object({ id: idSchema, statBlock: idSchema, player: z.boolean() })

export const encounterSchema = z.object({
  id: idSchema,
  name: z.string(),
  status: z.enum(['planned', 'running', 'finished']),
  round: z.int().min(0),
  /** Counts every turn of the fight, so that rules can tell one turn from the next. */
  turn: z.int().min(0),
  acting: idSchema.nullable(),
  /** The fight's range in metres, if the GM has set it. It is the default distance on attack cards. */
  range: z.int().min(0).optional(),
  /** The ids of the light, weather and ground that hinder everyone, in a game that has them. */
  surroundings: z.array(z.string()).optional(),
  map: mapSchema.optional(),
  /** The last number given to each kind of foe. */
  numbered: z.array(z.tuple([z.string(), z.int()])),
})

/** `others` is hostile to both the party and the foes. */
export const SIDES = ['party', 'foes', 'others'] as const

export const combatantFrame = z.object({
  id: idSchema,
  encounter: idSchema,
  side: z.enum(SIDES),
  /** Lower acts earlier. Fractional, so that an arrival changes no other record. */
  place: z.number(),
  initiative: z.number().nullable(),
  /** The last round in which the combatant's turn began (`begun`) and ended (`acted`). */
  begun: z.int(),
  acted: z.int(),
  /** Kept from the player view. */
  hidden: z.boolean().optional(),
  /** The round in which a reinforcement is due. Until then it takes no part. */
  arrives: z.int().optional(),
  /** The GM's own words, which no rule reads. */
  reminders: z.array(z.object({ text: z.string(), until: timerSchema })).optional(),
  /** Its place, while the encounter has a map. */
  figure: figureSchema.optional(),
  aboard: aboardSchema.optional(),
  memory: z.record(z.string(), choiceValueSchema),
  uses: usesSchema.optional(),
})

export type SavedBonus = z.infer<typeof savedBonusSchema>
export type World = z.infer<typeof worldSchema>
export type Encounter = z.infer<typeof encounterSchema>
export type Side = (typeof SIDES)[number]

export type Character<G extends Game> = z.infer<typeof characterFrame> & { state: G['state'] }

/** A character's state is on its `Character` record. Any other combatant holds its state in `is`. */
export type Combatant<G extends Game> = z.infer<typeof combatantFrame> & {
  stance: G['stance']
  is: { character: string } | { name: string; statBlock: string; state: G['state'] }
}

export interface Fight<G extends Game> {
  encounter: Encounter
  combatants: Record<string, Combatant<G>>
  /** What is drawn on its map. The table is replaced, never changed in place. */
  drawings?: Drawings
}

export interface Scene<G extends Game> {
  world: World
  characters: Record<string, Character<G>>
  statBlocks: Record<string, G['creature']>
  fight: Fight<G> | null
}

/** A scene, with the options and the rules that it is played by. */
export interface Situation<G extends Game> {
  scene: Scene<G>
  options: G['options']
  rules: RuleSet<G>
  /** The abilities that the GM has switched off for this one action. */
  switchedOff?: ReadonlySet<string>
  /** Every combatant's view, made once. Only a simulated fight has it, since nobody joins that or changes side. */
  roster?: readonly FighterOf<G>[]
}

export const SECONDS = { round: 5, minute: 60, hour: 3_600, day: 86_400, week: 604_800 } as const
export const ROUNDS_A_MINUTE = SECONDS.minute / SECONDS.round

export function isRunning<G extends Game>({ scene }: Situation<G>): boolean {
  return scene.fight?.encounter.status === 'running'
}

/** 0 with no fight, or before it starts. */
export function roundOf<G extends Game>({ scene }: Situation<G>): number {
  return scene.fight?.encounter.round ?? 0
}

/** A fight that is only planned counts as being in its first round. */
export function roundInPlay<G extends Game>(situation: Situation<G>): number {
  return Math.max(1, roundOf(situation))
}

export function now<G extends Game>({ world, fight }: Scene<G>): number {
  const running = fight?.encounter.status === 'running'
  return world.clock + (running ? (fight.encounter.round - 1) * SECONDS.round : 0)
}

/** Returns `value`, or throws. For values that the campaign's validation guarantees, so a miss is a bug. */
export function required<Value>(value: Value | null | undefined, what: string, id?: string): Value {
  if (value === null || value === undefined) throw new Error(`The scene has no ${what}${id ? ` ${id}` : ''}`)
  return value
}
