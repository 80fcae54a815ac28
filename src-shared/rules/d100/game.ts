import type { IdsOf } from '../../locales/message'
import type { Participant } from '../fight/participant'
import type { Table } from '../fight/scene'
import type { Creature } from './creature'
import type { Options } from './options'
import type { Stance, State } from './state'

export type D100Action =
  | { type: 'attack'; who: string; target: string; weapon: string }
  | { type: 'manoeuvre'; id: IdsOf<'manoeuvre'>; who: string; target?: string }
  | { type: 'ruling'; id: IdsOf<'ruling'>; who: string }
  | { type: 'downtime'; id: IdsOf<'downtime'> }
  /** `condition` is a place in the holder's list of conditions. */
  | { type: 'cure' | 'cross'; who: string; condition: number }

export interface D100 {
  creature: Creature
  state: State
  stance: Stance
  options: Options
  action: D100Action
}

export type Fighter = Participant<D100>
export type D100Table = Table<D100>
