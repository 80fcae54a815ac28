import { LANGUAGES } from '../locales/languages'
import { textSchema } from '../locales/message'
import { SIDES } from '../rules/fight/scene'
import { TONES } from '../rules/fight/step'
import { boxSchema, drawingSchema, figureSchema, mapSchema } from '../rules/space/map/schema'
import { z } from '../schema'

/** From worst to best, so that a level's index is the number of pips to light. */
export const HEALTH = ['out', 'critical', 'bad', 'hurt', 'whole'] as const

const lineSchema = z.object({ text: textSchema, tone: z.enum(TONES) })

/** A fighter, without its id or its stored place: a gap in either would give away a hidden fighter. */
const fighterSchema = z.object({
  name: z.string(),
  side: z.enum(SIDES),
  turn: z.enum(['acting', 'waiting', 'acted']),
  /** Its number in the order of those who are seen. Given only beside a vehicle, whose occupants are listed out of order. */
  place: z.int().optional(),
  group: z.boolean(),
  vehicle: z.literal(true).optional(),
  /** Its seat in the vehicle that is listed before it. */
  seat: textSchema.optional(),
  health: z.enum(HEALTH),
  /** Exact Wounds, for player characters and their vehicle only. */
  wounds: z.object({ value: z.number(), max: z.number(), note: textSchema.optional() }).optional(),
  conditions: z.array(lineSchema),
})

const publicMapSchema = z.object({
  grid: mapSchema,
  /** The picture's address. */
  picture: z.string().optional(),
  view: boxSchema,
  diagonal: z.number().optional(),
  /** Null where there is no fog. */
  clearings: z.array(boxSchema).nullable(),
  drawings: z.array(drawingSchema),
  figures: z.array(
    fighterSchema
      .pick({ name: true, side: true, health: true })
      .extend({ figure: figureSchema, conditions: z.array(textSchema), acting: z.boolean() }),
  ),
})

const fightSchema = z.object({
  round: z.int(),
  /** The sides take turns, so there is no order to show. */
  bySides: z.boolean(),
  pools: z.array(z.object({ text: textSchema, side: z.enum(SIDES), value: z.number() })),
  fighters: z.array(fighterSchema),
  map: publicMapSchema.optional(),
  result: z.object({ title: textSchema.nullable(), lines: z.array(lineSchema) }).nullable(),
})

/** All that the players' window is ever sent. */
export const playerViewSchema = z.object({
  language: z.enum(LANGUAGES),
  campaign: z.string(),
  fight: fightSchema.nullable(),
})

export type PlayerView = z.infer<typeof playerViewSchema>
export type PublicFight = z.infer<typeof fightSchema>
export type PublicFighter = z.infer<typeof fighterSchema>
export type PublicMap = z.infer<typeof publicMapSchema>
export type PublicLine = z.infer<typeof lineSchema>

/** What the preload gives the players' page: it can listen, and nothing else. */
export interface PlayerBridge {
  watch(listener: (view: PlayerView) => void): void
}
