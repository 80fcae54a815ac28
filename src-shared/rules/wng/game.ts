import type { IdsOf } from '../../locales/message'
import type { Participant } from '../fight/participant'
import type { Table } from '../fight/scene'
import type { Creature } from './creature'
import type { Options } from './options'
import type { Stance, State } from './state'

export type WngAction =
  | { type: 'attack'; who: string; target: string; weapon: string }
  | { type: 'manoeuvre'; id: IdsOf<'wng.manoeuvre'>; who: string; target?: string }
  | { type: 'ruling'; id: IdsOf<'wng.ruling'>; who: string }
  | { type: 'command'; id: IdsOf<'wng.command'> }
  /** `condition` and `ability` are places in the figure's own lists. */
  | { type: 'cure'; who: string; condition: number }
  | { type: 'ability'; who: string; ability: number }
  | { type: 'pool'; pool: 'glory' | 'ruin'; by: 1 | -1 }

export interface Wng {
  creature: Creature
  state: State
  stance: Stance
  options: Options
  action: WngAction
}

export type Fighter = Participant<Wng>
export type WngTable = Table<Wng>
