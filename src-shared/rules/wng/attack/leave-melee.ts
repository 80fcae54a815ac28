import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { chooseSome } from '../../fight/fighter'
import { engagedWith, setEngaged } from '../../space/engagement'
import { isGranted, passiveRules } from '../abilities/queries'
import { activeOn, conditionOn } from '../afflict'
import { isOut } from '../bodies/body'
import { weaponsOf } from '../creature'
import { hasToken, spend } from '../economy'
import type { Fighter } from '../game'
import { weaponName } from '../values'
import { attackFreely } from './free-attack'
import { troubleWith } from './weapon-state'

/** Leaving reach invites a Reflexive attack from each enemy there. */
export function leaveMelee(mover: Fighter, usually: Fighter[], ctx: Context): void {
  const rule = 'wng.engaged'
  const initial = usually.map(({ id }) => id)
  const left = chooseSome(engagedWith(mover), ctx, { name: 'from', rule, text: say('wng.leaves'), initial })
  const isFree = left.length > 0 && isGranted('leaves-freely', passiveRules(mover), ctx)
  for (const enemy of left) {
    const here = ctx.at(enemy.id)
    const weapons = weaponsOf(enemy.creature).filter(
      (weapon) => weapon.kind === 'melee' && !troubleWith(enemy, weapon),
    )
    const options = [
      { value: '', text: say('common.none') },
      ...weapons.map((weapon) => ({ value: weapon.id, text: weaponName(weapon) })),
    ]
    const able =
      hasToken(enemy, 'reflex') &&
      enemy.side !== mover.side &&
      !activeOn(enemy).some(({ entry }) => entry.bars?.includes('reflex'))
    const text = say('wng.reflex-attack', { who: enemy.name })
    const id =
      isFree || isOut(mover)
        ? ''
        : here.one({ name: 'weapon', rule, text, initial: (able && weapons[0]?.id) || '', options })
    const weapon = weapons.find((each) => each.id === id)
    if (weapon) {
      spend(enemy, ['reflex'], here)
      attackFreely(enemy, mover, weapon, { way: 'standard', dice: [], dn: [] }, here)
    }
    setEngaged(mover, enemy, false)
  }
}

export function leaveMeleeToBoard(boarder: Fighter, ctx: Context): void {
  if (!conditionOn(boarder, 'falling-back')) leaveMelee(boarder, engagedWith(boarder), ctx.at('leave'))
}
