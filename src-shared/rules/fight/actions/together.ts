import { say } from '../../../locales/message'
import { standWith } from '../../space/positions'
import type { Context } from '../context'
import { chooseOne, everyone, isActing, kindOf, participant, type Participant } from '../fighter'
import { required, type Game, type Table } from '../scene'
import { handTo, waiting } from '../turns'

export interface AttackTogether {
  type: 'together'
  who: string
  target: string
  /** An index into `RuleSet.attacks`. */
  attack: number
}

/**
 * The foes who can attack together with `actor`: of the same kind and initiative, yet to act, and hidden only
 * if `actor` is.
 */
export function fellowAttackersOf<G extends Game>(actor: Participant<G>): Participant<G>[] {
  if (!isActing(actor)) return []
  const { initiative, hidden } = required(actor.combatant, 'combatant')
  return waiting(actor.table).filter(
    (each) =>
      each.id !== actor.id &&
      kindOf(each) === kindOf(actor) &&
      each.combatant?.initiative === initiative &&
      !each.combatant.hidden === !hidden,
  )
}

/** Identical foes make the same attack, each in its own turn. The last attacker's turn is not ended. */
export function attackTogether<G extends Game>(table: Table<G>, action: AttackTogether, ctx: Context): void {
  const leader = participant(table, action.who)
  const group = [leader, ...fellowAttackersOf(leader)]
  const first = participant(table, action.target)
  const who = `${leader.creature.name} ×${group.length}`
  ctx.heading(say('fight.together', { who, target: first.name }))

  let target = first
  for (const member of group) {
    const here = ctx.at(member.id)
    const enemies = everyone(table).filter(
      (each) => !table.rules.isOut(each) && (each.side !== member.side || each.id === first.id),
    )
    if (member !== leader) {
      if (enemies.length === 0) return
      // An earlier attacker's blast may have killed this one.
      if (table.rules.isOut(member)) continue
      handTo(member, here)
      if (!table.rules.canAct(member)) continue
      const question = {
        name: 'target',
        text: say('fight.target-of', { who: member.name }),
        initial: target.id,
        rare: true,
      }
      target = chooseOne(enemies, here, question) ?? target
      copyChoices(member, leader, target)
    }
    table.rules.play(table, required(table.rules.attacks(member, target)[action.attack], 'such attack'), here)
  }
}

/** The mode, range and cover chosen for the leader become the member's defaults. */
function copyChoices<G extends Game>(
  member: Participant<G>,
  leader: Participant<G>,
  target: Participant<G>,
): void {
  Object.assign(member.combatant?.memory ?? {}, leader.combatant?.memory)
  standWith(member, leader, target)
}
