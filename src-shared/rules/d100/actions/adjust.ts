import { say } from '../../../locales/message'
import { ByHand } from '../../fight/actions/by-hand'
import type { Context } from '../../fight/context'
import { bodyOf } from '../bodies/body'
import type { D100, Fighter } from '../game'
import { setInitiative } from '../initiative'
import { fateLeft, fateMax } from '../wounds/fate'
import { checkFatigue } from '../wounds/fatigue'
import { perish } from '../wounds/harm'

/** Any value set by hand. Each one that changes is logged. */
export function adjust(subject: Fighter, ctx: Context): void {
  const { state, combatant } = subject
  const body = bodyOf(subject)
  const hand = new ByHand(subject, ctx)
  const wasDead = state.dead

  hand.identity()
  if (combatant && combatant.initiative !== null) {
    const initiative = hand.number('initiative', say('stat.initiative'), combatant.initiative, 999)
    if (initiative !== combatant.initiative) setInitiative(subject, initiative)
  }

  body.adjustGauge(subject, hand)
  state.fatigue = hand.number('fatigue', say('stat.fatigue'), state.fatigue, 99)
  if (fateMax(subject) > 0) {
    state.fateSpent =
      fateMax(subject) - hand.number('fate', say('stat.fate'), fateLeft(subject), fateMax(subject))
  }
  if (subject.player) {
    state.insanity = hand.number('insanity', say('stat.insanity'), state.insanity, 999)
    state.xp = hand.number('xp', say('stat.xp'), state.xp, 999_999)
  }
  for (const { name, rule } of body.marks(state))
    state[name] = hand.flag(name, say(`mark.${name}`), state[name], rule)
  offerRepair(subject, hand)

  hand.report()
  if (state.dead && !wasDead) perish(subject, ctx)
  checkFatigue(subject, ctx)
}

function offerRepair({ state }: Fighter, hand: ByHand<D100>): void {
  const worn =
    Object.keys(state.armourLost).length > 0 || Object.values(state.weapons).some(({ trouble }) => trouble)
  if (worn && hand.flag('repair', say('mark.repaired'), false))
    Object.assign(state, { armourLost: {}, weapons: {} })
}
