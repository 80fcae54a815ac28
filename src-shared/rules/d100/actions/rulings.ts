import { say, type IdsOf } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { chooseSome, everyone } from '../../fight/participant'
import type { RuleKey } from '../../fight/step'
import { isOut } from '../conditions/active'
import { causeFear } from '../fear'
import type { Fighter } from '../game'
import { adjust, shapeHorde } from './adjust'
import { callDamage, callHealing, drainCharacteristic, inflictInjury, setCondition } from './inflict'
import { enterHazard } from './peril'
import { callTest } from './any-test'

/** Something that the GM does to a fighter, whoever's turn it is. */
export interface Ruling {
  rule?: RuleKey
  common?: boolean
  offered?(subject: Fighter): unknown
  play(subject: Fighter, ctx: Context): void
}

const notHorde = ({ state }: Fighter): boolean => !state.horde

export const RULINGS: Record<IdsOf<'ruling'>, Ruling> = {
  damage: { rule: 'd100.damage', common: true, play: onSeveral(callDamage) },
  test: { rule: 'd100.test', common: true, play: onSeveral(callTest) },
  condition: { common: true, play: onSeveral(setCondition) },
  hazard: { play: onSeveral(enterHazard) },
  heal: { rule: 'd100.healing', play: callHealing },
  injury: { offered: notHorde, play: inflictInjury },
  drain: { rule: 'wounds.characteristic', play: drainCharacteristic },
  fear: { rule: 'd100.fear', offered: ({ combatant }) => combatant, play: causeFear },
  horde: { rule: 'horde.create', offered: ({ combatant, player }) => combatant && !player, play: shapeHorde },
  adjust: { play: adjust },
}

/** Starts from the one picked on screen, and lets the GM add more. */
function onSeveral(play: (subjects: Fighter[], ctx: Context) => void): Ruling['play'] {
  return (subject, ctx) => {
    const candidates = everyone(subject.table).filter((each) => each.id === subject.id || !isOut(each))
    const question = { name: 'who', text: say('common.who'), initial: [subject.id] }
    play(candidates.length > 1 ? chooseSome(candidates, ctx, question) : [subject], ctx)
  }
}
