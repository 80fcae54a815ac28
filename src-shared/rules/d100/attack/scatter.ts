import { say } from '../../../locales/message'
import { formula } from '../../dice/formula'
import type { Context } from '../../fight/context'
import { othersOf } from '../../fight/sides'
import { chooseInArea } from '../../space/areas'
import { isGun } from '../creature'
import type { Fighter } from '../game'
import { qualitiesOf } from './quality'
import type { Strike } from './strike'

const rule = 'd100.scatter'

/** In degrees: 1d10 gives tenths of a circle. */
export function rollDirection(by: Fighter, ctx: Context): number {
  const way = { name: 'direction', text: say('scatter.direction'), dice: formula('1d10'), inline: true, by }
  return 36 * (ctx.roll(way).total - 1)
}

/** Rolls where a thrown weapon or a launched Blast lands after a miss. Returns those whom its Blast catches there. */
export function scatter({ attacker: by, target, weapon }: Strike, ctx: Context): Fighter[] {
  const blast = qualitiesOf(by, weapon).find(({ id }) => id === 'blast')
  if (weapon.class !== 'thrown' && !(blast && isGun(weapon))) return []

  const far = { name: 'metres', rule, text: say('scatter.metres'), dice: formula('1d5'), by } as const
  const metres = ctx.roll(far).total
  const degrees = rollDirection(by, ctx)
  ctx.report(rule, say('scatter.lands', { metres, degrees }), 'plain')
  if (!blast) return []

  const area = {
    shape: 'blast',
    centre: target,
    metres: blast.x ?? 1,
    scattered: { by, metres, degrees },
  } as const
  return chooseInArea(area, [...othersOf(by), by], ctx, {
    name: 'caught',
    rule,
    text: say('attack.in-blast'),
  })
}
