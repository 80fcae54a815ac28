import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { isActing } from '../../fight/fighter'
import { warnAboutWeapon } from '../attack/attack'
import { conditionOn } from '../conditions/active'
import { drop } from '../conditions/afflict'
import { reactionsLeft, spend, spendUse } from '../economy'
import type { Fighter } from '../game'
import { credit, granted } from '../wounds/incoming'
import type { Power } from './power'

const RULE = 'psychic.focus'
/** Marks a turn in which a power has been used. */
const FOCUSED = 'focus'

export function halvesOf({ action }: Power): number {
  return action === 'full' ? 2 : Number(action === 'half')
}

/** Spends the power's action, and warns of anything that should stop it. */
export function payForPower(psyker: Fighter, power: Power, ctx: Context): void {
  const { name: who, combatant } = psyker
  warnAboutWeapon(psyker, power.weapon, ctx)
  const rage = conditionOn(psyker, 'frenzied') && granted(psyker, 'focuses-frenzied')
  if (rage) credit(rage, say('d100-flag.focuses-frenzied'), ctx)
  if (conditionOn(psyker, 'no-powers')) ctx.warn(RULE, say('psy.no-powers', { who }))

  if (power.action === 'reaction') {
    if (reactionsLeft(psyker) === 0) ctx.warn('d100.actions', say('warn.no-reaction', { who }))
    return spendUse(psyker, 'reaction')
  }
  drop(psyker, 'aiming')
  spend(psyker, power.damage ? 'attack' : `power/${power.weapon.id}`, halvesOf(power), ctx)
  if (!combatant || !isActing(psyker)) return
  const { taken } = combatant.stance
  if (taken.some(({ name }) => name === FOCUSED)) ctx.warn(RULE, say('psy.one-a-turn'))
  taken.push({ name: FOCUSED, halves: 0 })
}
