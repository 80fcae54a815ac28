import type { Creature } from '../../../rules/wng/creature'
import type { Note } from '../candidate'

/** What a stat block's labels, or a sheet's columns, can stand for. */
export const WNG_FIELDS = [
  'name',
  'strength',
  'toughness',
  'agility',
  'initiative',
  'willpower',
  'intellect',
  'fellowship',
  'resilience',
  'armour',
  'defence',
  'wounds',
  'shock',
  'determination',
  'conviction',
  'resolve',
  'speed',
  'size',
  'threat',
  'skills',
  'keywords',
  'weapons',
  'abilities',
  'faction',
  'notes',
] as const

export type WngFields = Partial<Record<(typeof WNG_FIELDS)[number], string>>

export declare function wngFromFields(fields: WngFields, note: Note): Creature
