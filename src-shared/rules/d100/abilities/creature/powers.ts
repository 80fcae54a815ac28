import { say } from '../../../../locales/message'
import type { Context } from '../../../fight/context'
import { memoryOf } from '../../../fight/fighter'
import type { Strike } from '../../attack/strike'
import { ignoresAsThing } from '../../bodies/body'
import { immunityTo, reportImmunity } from './threats'

/** Whether the strike is a power that its target is immune to. Unless `mind` says, the GM is asked about that. */
export function shrugsOffPower({ attacker, target, weapon }: Strike, ctx: Context, mind?: boolean): boolean {
  if (weapon.class !== 'psychic') return false
  if (mind && ignoresAsThing(target, weapon.name, ctx)) return true
  const toAll = immunityTo(target, ['psychic'])
  const immunity = toAll ?? immunityTo(target, ['mind'])
  if (!immunity) return false

  const { name, page } = immunity.ability
  const text = say('ability.fact', { name, fact: say('power.affects-mind') })
  const memory = memoryOf(attacker, 'affects-mind', weapon.id)
  if (!toAll && !(mind ?? ctx.flag({ name: 'affects-mind', rule: page, text, initial: false, memory })))
    return false
  reportImmunity(immunity, weapon.name, ctx)
  return true
}
