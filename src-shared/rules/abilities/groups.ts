import { keysOf } from '../../lists'
import { say, type IdsOf } from '../../locales/message'
import type { Option } from '../fight/context'
import type { FighterOf } from '../fight/fighter'
import type { Game } from '../fight/scene'

export type Group = IdsOf<'ability-group'>

/** Whom an aura or an effect reaches, as seen from the ability's owner. */
export const GROUPS: Record<Group, <G extends Game>(owner: FighterOf<G>, each: FighterOf<G>) => boolean> = {
  allies: (owner, each) => each.side === owner.side && each.id !== owner.id,
  side: (owner, each) => each.side === owner.side,
  foes: (owner, each) => each.side !== owner.side,
  others: (owner, each) => each.id !== owner.id,
}

export const GROUP_OPTIONS: Option<Group>[] = keysOf(GROUPS).map((value) => ({
  value,
  text: say(`ability-group.${value}`),
}))
