import { say, type IdsOf } from '../../../locales/message'
import type { Context } from '../../fight/context'
import type { ActionDefinition } from '../../fight/actions/definition'
import { everyone } from '../../fight/fighter'
import { isRunning } from '../../fight/scene'
import type { WngTable } from '../game'
import { ableToSeize, isRolled, rollOrder, seize } from '../turns'
import { passDowntime, regroup, respite, restoreWrath } from './recovery'

/** Something that the GM does to the whole fight, or between fights. */
export interface GmCommand extends ActionDefinition<WngTable> {
  play(table: WngTable, ctx: Context): void
}

const isDowntime = ({ scene }: WngTable): boolean => !scene.fight

export const GM_COMMANDS: Record<IdsOf<'wng.command'>, GmCommand> = {
  seize: {
    rule: 'wng.seize',
    common: true,
    offered: (table) => isRunning(table) && ableToSeize(table).length,
    play: seize,
  },
  'roll-order': { rule: 'wng.rolled-order', offered: isRunning, play: rollOrder },
  alternate: {
    rule: 'wng.turns',
    offered: (table) => isRunning(table) && isRolled(table),
    play(table) {
      for (const { combatant } of everyone(table)) if (combatant) combatant.initiative = null
    },
  },
  regroup: { rule: 'wng.recovery', common: true, offered: isDowntime, play: regroup },
  respite: { rule: 'wng.recovery', common: true, offered: isDowntime, play: respite },
  time: { rule: 'wng.recovery', common: true, offered: isDowntime, play: passDowntime },
  session: {
    rule: 'wng.pools',
    common: true,
    offered: isDowntime,
    play(table, ctx) {
      restoreWrath(table, ctx)
      table.scene.world.pools = {}
      ctx.report('wng.pools', say('wng.pools-reset'), 'plain')
    },
  },
}
