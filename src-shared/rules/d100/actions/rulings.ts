import { type IdsOf } from '../../../locales/message'
import type { Context } from '../../fight/context'
import type { Deed } from '../../fight/deeds'
import { causeFear } from '../fear'
import type { Fighter } from '../game'
import { chooseSubjects } from '../sides'
import { adjust, shapeHorde } from './adjust'
import { callDamage, callHealing, drainCharacteristic, inflictInjury, setCondition } from './inflict'
import { enterHazard } from './peril'
import { callTest } from './any-test'

/** Something that the GM does to a fighter, whoever's turn it is. */
export interface Ruling extends Deed<Fighter> {
  play(subject: Fighter, ctx: Context): void
}

const notHorde = ({ state }: Fighter): boolean => !state.horde

export const RULINGS: Record<IdsOf<'ruling'>, Ruling> = {
  damage: {
    rule: 'd100.damage',
    common: true,
    play: (first, ctx) => callDamage(chooseSubjects(first, ctx), ctx),
  },
  test: { rule: 'd100.test', common: true, play: (first, ctx) => callTest(chooseSubjects(first, ctx), ctx) },
  condition: { common: true, play: (first, ctx) => setCondition(chooseSubjects(first, ctx), ctx) },
  hazard: { play: (first, ctx) => enterHazard(chooseSubjects(first, ctx), ctx) },
  heal: { rule: 'd100.healing', play: callHealing },
  injury: { offered: notHorde, play: inflictInjury },
  drain: { rule: 'wounds.characteristic', play: drainCharacteristic },
  fear: { rule: 'd100.fear', offered: ({ combatant }) => combatant, play: causeFear },
  horde: { rule: 'horde.create', offered: ({ combatant, player }) => combatant && !player, play: shapeHorde },
  adjust: { play: adjust },
}
