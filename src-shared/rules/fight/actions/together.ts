import equal from 'fast-deep-equal'
import { say } from '../../../locales/message'
import { standWith } from '../../space/positions'
import { isShutIn } from '../../vehicles/aboard'
import type { Context } from '../context'
import { chooseOne, everyone, isActing, kindOf, fighterById, type FighterOf } from '../fighter'
import { required, type Game, type Situation } from '../scene'
import { handTo, waiting } from '../turns'

export interface AttackTogether {
  type: 'together'
  who: string
  target: string
  /** An index into `RuleSet.attacks`. */
  attack: number
}

/**
 * The foes who can attack together with `actor`: of the same kind, initiative and seat, yet to act, and hidden
 * only if `actor` is.
 */
export function fellowAttackersOf<G extends Game>(actor: FighterOf<G>): FighterOf<G>[] {
  if (!isActing(actor)) return []
  const { initiative, hidden, aboard } = required(actor.combatant, 'combatant')
  return waiting(actor.situation).filter(
    (each) =>
      each.id !== actor.id &&
      kindOf(each) === kindOf(actor) &&
      each.combatant?.initiative === initiative &&
      equal(each.combatant.aboard, aboard) &&
      !each.combatant.hidden === !hidden,
  )
}

/** Identical foes make the same attack, each in its own turn. The last attacker's turn is not ended. */
export function attackTogether<G extends Game>(
  situation: Situation<G>,
  action: AttackTogether,
  ctx: Context,
): void {
  const leader = fighterById(situation, action.who)
  const group = [leader, ...fellowAttackersOf(leader)]
  const first = fighterById(situation, action.target)
  const who = `${leader.creature.name} ×${group.length}`
  ctx.heading(say('fight.together', { who, target: first.name, attackers: group.map(({ name }) => name) }))

  let target = first
  for (const member of group) {
    const here = ctx.at(member.id)
    const enemies = everyone(situation).filter(
      (each) =>
        !situation.rules.isOut(each) &&
        ((each.side !== member.side && !isShutIn(each)) || each.id === first.id),
    )
    if (member !== leader) {
      if (enemies.length === 0) return
      // An earlier attacker's blast may have killed this one.
      if (situation.rules.isOut(member)) continue
      handTo(member, here)
      if (!situation.rules.canAct(member)) continue
      const question = {
        name: 'target',
        text: say('fight.target-of', { who: member.name }),
        initial: target.id,
        rare: true,
      }
      target = chooseOne(enemies, here, question) ?? target
      copyChoices(member, leader, target)
    }
    situation.rules.play(
      situation,
      required(situation.rules.attacks(member, target)[action.attack], 'such attack'),
      here,
    )
  }
}

/** The mode, range and cover chosen for the leader become the member's defaults. */
function copyChoices<G extends Game>(member: FighterOf<G>, leader: FighterOf<G>, target: FighterOf<G>): void {
  Object.assign(member.combatant?.memory ?? {}, leader.combatant?.memory)
  standWith(member, leader, target)
}
