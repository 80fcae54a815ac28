import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { chooseOne } from '../../fight/fighter'
import { enemiesOf, othersOf } from '../../fight/sides'
import type { Manoeuvre } from '../actions/manoeuvres'
import { bodyOf, isGroup } from '../bodies/body'
import type { Fighter } from '../game'

/** Asks whom an action is aimed at. The default is the fighter selected on screen, or else the first enemy. */
export function chooseFoe(
  actor: Fighter,
  selected: Fighter | undefined,
  candidates: Fighter[],
  ctx: Context,
): Fighter | undefined {
  const likely = [...(selected ? [selected] : []), ...enemiesOf(actor)].map(({ id }) => id)
  const initial = likely.find((id) => candidates.some((each) => each.id === id))
  return chooseOne(candidates, ctx, { name: 'foe', text: say('attack.whom'), initial })
}

interface OnFoe extends Omit<Manoeuvre, 'play'> {
  /** Who it can be done to. Anyone but a horde or a vehicle, if left out. */
  suits?(foe: Fighter): unknown
  play(actor: Fighter, foe: Fighter, ctx: Context): void
}

/** A manoeuvre that one creature makes against another. */
export function onFoe({
  suits = (foe) => bodyOf(foe).hasLocations,
  offered,
  play,
  ...rest
}: OnFoe): Manoeuvre {
  return {
    ...rest,
    offered: (actor) =>
      actor.combatant && !isGroup(actor) && (!offered || offered(actor)) && othersOf(actor).some(suits),
    play(actor, selected, ctx) {
      const foe = chooseFoe(actor, selected, othersOf(actor).filter(suits), ctx)
      if (foe) play(actor, foe, ctx)
    },
  }
}
