import { say, type IdsOf } from '../../../locales/message'
import { renewSessionUses } from '../../abilities/limits'
import type { ActionDefinition } from '../../fight/actions/definition'
import type { Context } from '../../fight/context'
import { everyone } from '../../fight/fighter'
import { isRunning } from '../../fight/scene'
import type { WngSituation } from '../game'
import { ableToSeize, isRolled, rollOrder, seize } from '../turns'
import { playSightings, sightings } from './fear'
import { passDowntime, regroup, respite, restoreWrath } from './recovery'

/** Something that the GM does to the whole fight, or between fights. */
export interface GmCommand extends ActionDefinition<WngSituation> {
  play(situation: WngSituation, ctx: Context): void
}

const isDowntime = ({ scene }: WngSituation): boolean => !scene.fight

export const GM_COMMANDS: Record<IdsOf<'wng.command'>, GmCommand> = {
  seize: {
    rule: 'wng.seize',
    common: true,
    offered: (situation) => isRunning(situation) && ableToSeize(situation).length,
    play: seize,
  },
  sight: { rule: 'wng.fear-test', offered: (situation) => sightings(situation).length, play: playSightings },
  'roll-order': { rule: 'wng.rolled-order', offered: isRunning, play: rollOrder },
  alternate: {
    rule: 'wng.turns',
    offered: (situation) => isRunning(situation) && isRolled(situation),
    play(situation) {
      for (const { combatant } of everyone(situation)) if (combatant) combatant.initiative = null
    },
  },
  regroup: { rule: 'wng.recovery', common: true, offered: isDowntime, play: regroup },
  respite: { rule: 'wng.recovery', common: true, offered: isDowntime, play: respite },
  time: { rule: 'wng.recovery', common: true, offered: isDowntime, play: passDowntime },
  session: {
    rule: 'wng.pools',
    common: true,
    offered: isDowntime,
    play(situation, ctx) {
      restoreWrath(situation, ctx)
      everyone(situation).forEach(renewSessionUses)
      situation.scene.world.pools = {}
      ctx.report('wng.pools', say('wng.pools-reset'), 'plain')
    },
  },
}
