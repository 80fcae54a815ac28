import type { Creature } from '../../../rules/d100/creature'
import type { Note } from '../candidate'

/** What a stat block's labels, or a sheet's columns, can stand for. */
export const D100_FIELDS = [
  'name',
  'ws',
  'bs',
  's',
  't',
  'ag',
  'int',
  'per',
  'wp',
  'fel',
  'wounds',
  'magnitude',
  'armour',
  'movement',
  'size',
  'fate',
  'psyRating',
  'skills',
  'talents',
  'traits',
  'weapons',
  'faction',
  'notes',
] as const

export type D100Fields = Partial<Record<(typeof D100_FIELDS)[number], string>>

export declare function d100FromFields(fields: D100Fields, note: Note): Creature
