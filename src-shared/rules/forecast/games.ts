import { tactics as d100 } from '../d100/tactics'
import type { AnyGame, System } from '../games'
import { tactics as wng } from '../wng/tactics'
import type { Tactics } from './tactics'

export const TACTICS: Record<System, Tactics<AnyGame>> = { d100, wng }
