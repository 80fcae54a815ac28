import { say } from '../../locales/message'
import type { Context } from '../fight/context'
import type { FighterOf } from '../fight/fighter'
import type { Game } from '../fight/scene'
import type { RuleKey } from '../fight/step'
import { figureOf, mapOf } from './map-rules'
import { ARMS_LENGTH, distanceBetween, recall, setApart } from './positions'

export const DISTANCE = { name: 'distance', text: say('attack.distance'), min: 0, max: 99_999 } as const

const WHOLE_FIGHT = { name: 'fight-range', text: say('attack.fight-range'), initial: false, inline: true }

interface RangeQuestion {
  rule: RuleKey
  /** The weapon's own. It starts there if that is short of the game's opening range. */
  reach: number | null | undefined
}

/** Asks how far off the target is. Without a map, a distance that has just been typed can be made the whole fight's. */
export function chooseRange<G extends Game>(
  attacker: FighterOf<G>,
  target: FighterOf<G>,
  { rule, reach }: RangeQuestion,
  ctx: Context,
): number {
  const usual = Math.min(attacker.situation.rules.openingRange, reach || Infinity)
  const known = distanceBetween(attacker, target, usual)
  const before = recall(known.memory) ?? known.initial
  const metres = ctx.number({ ...DISTANCE, rule, ...known })
  const { fight } = attacker.situation.scene
  if (mapOf(attacker)?.sees(attacker, target) === false)
    ctx.warn('map.sight', say('map.no-sight', { target: target.name }))
  if (!fight || metres === before || figureOf(attacker)) return metres
  if (metres > ARMS_LENGTH) setApart(attacker, target, metres)
  if (ctx.flag(WHOLE_FIGHT)) fight.encounter.range = metres
  return metres
}
