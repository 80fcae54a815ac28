import { LIMITS } from '../../../limits'
import { idSchema, z } from '../../../schema'

// Every length here is in cells. (0, 0) is the top left corner of the first cell, and y grows downwards.

/** A picture is named by the SHA-256 of its bytes. */
export const PICTURE_NAME = /^[0-9a-f]{64}\.(png|jpg|webp)$/

const pointSchema = z.object({ x: z.number(), y: z.number() })
const extent = z.number().min(1).max(LIMITS.mapCells)

export const boxSchema = z.object({
  left: z.number(),
  top: z.number(),
  right: z.number(),
  bottom: z.number(),
})

const playersSchema = z.object({
  shown: z.boolean(),
  /** Fog covers all but the clearings. */
  fog: z.boolean(),
  /** The part that their screen shows, if not the whole. */
  view: boxSchema.optional(),
  /** Their screen's, in inches. With it, a cell is shown one inch wide. */
  diagonal: z.number().positive().optional(),
})

export const mapSchema = z.object({
  /** Fractional where a picture ends part of the way through a cell. */
  columns: extent,
  rows: extent,
  /** The side of one cell. */
  metres: z.number().min(0.1).max(100),
  /** It is stretched to the columns and rows, with its top left corner at this point. */
  picture: pointSchema.extend({ file: z.string().regex(PICTURE_NAME) }).optional(),
  /** What is left of each piece of cover that has been shot away, by its id. */
  worn: z.record(z.string(), z.number()),
  players: playersSchema.optional(),
})

/** A square of cells, by its top left one. */
export const figureSchema = z.object({
  x: z.int(),
  y: z.int(),
  size: z.int().min(1).max(LIMITS.figureCells),
  /** Where a vehicle's front points, in degrees clockwise from the right. */
  facing: z.int().min(0).max(359).optional(),
})

export const ZONES = ['difficult', 'fire', 'smoke', 'darkness', 'water', 'vacuum'] as const

const line = z.object({ id: idSchema, encounter: idSchema, points: z.array(pointSchema).min(2) })

/** One thing drawn on a map. Each is a record of its own, so that no change writes the others. */
export const drawingSchema = z.discriminatedUnion('kind', [
  line.extend({ kind: z.literal('wall') }),
  line.extend({ kind: z.literal('door'), open: z.boolean() }),
  /** `value` is in the game's own unit. At 0 it is only an outline, which the GM may make into cover. */
  line.extend({ kind: z.literal('cover'), value: z.int().min(0) }),
  /** A rectangle, by two opposite corners. */
  line.extend({ kind: z.literal('zone'), zone: z.enum(ZONES) }),
  /** A rectangle that fog does not cover. */
  line.extend({ kind: z.literal('clearing') }),
])

export type Point = z.infer<typeof pointSchema>
export type BattleMap = z.infer<typeof mapSchema>
export type Grid = Omit<BattleMap, 'worn' | 'players'>
export type PlayersMap = z.infer<typeof playersSchema>
export type Figure = z.infer<typeof figureSchema>
export type Zone = (typeof ZONES)[number]
export type Drawing = z.infer<typeof drawingSchema>
export type Drawings = Record<string, Drawing>

type Unfiled<Each> = Each extends Drawing ? Omit<Each, 'id' | 'encounter'> : never
/** A drawing that is not yet on any map. */
export type Sketch = Unfiled<Drawing>
