import { z } from '../schema'
import { creatureSchema as d100Creature } from './d100/creature'
import { optionsSchema as d100Options } from './d100/options'
import { stanceSchema as d100Stance, stateSchema as d100State } from './d100/state'
import { creatureSchema as wngCreature } from './wng/creature'
import { optionsSchema as wngOptions } from './wng/options'
import { stanceSchema as wngStance, stateSchema as wngState } from './wng/state'

// What the games store. It is apart from `games.ts`, so that main can check a record without loading the rules.

export const TYPED_DICE = ['none', 'players', 'all'] as const

export const creatureSchema = z.discriminatedUnion('system', [d100Creature, wngCreature])
export const optionsSchema = z.discriminatedUnion('system', [d100Options, wngOptions])
export const stateSchema = z.discriminatedUnion('system', [d100State, wngState])
export const stanceSchema = z.discriminatedUnion('system', [d100Stance, wngStance])
