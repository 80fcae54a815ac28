import { say, type IdsOf } from '../../../locales/message'
import { sumOf, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { bonusTo, passiveRules } from '../abilities/queries'
import { activeOn } from '../afflict'
import type { Fighter } from '../game'
import { canOnlyCrawl } from '../injuries/traumatic'
import { half } from '../values'

function speedBonuses(mover: Fighter, charging: boolean): Term[] {
  const rules = passiveRules(mover)
  return [...bonusTo('speed', rules), ...(charging ? bonusTo('charge', rules) : [])]
}

/** Shows what abilities do to the mover's Speed, if anything. */
export function tellSpeed(
  mover: Fighter,
  charging: boolean,
  ctx: Context,
  speed = mover.creature.speed,
): void {
  const bonuses = speedBonuses(mover, charging)
  if (bonuses.length > 0)
    ctx.sum('wng.movement', [{ label: '', value: speed }, ...bonuses], { text: say('wng-ability.speed') })
}

export function metresOf(
  mover: Fighter,
  times: number,
  printed = mover.creature.speed,
  charging = false,
): number {
  const speed = Math.max(0, printed + sumOf(speedBonuses(mover, charging)))
  const slowed = activeOn(mover).some(({ entry }) => entry.slows)
  return Math.ceil((slowed ? half(speed) : speed) * times)
}

export function chargeMetres(mover: Fighter): number {
  return metresOf(mover, 2, mover.creature.speed, true)
}

export function warnIfBarred(mover: Fighter, id: IdsOf<'wng.pace'>, ctx: Context): void {
  if (id !== 'crawl' && id !== 'fly' && canOnlyCrawl(mover))
    ctx.warn('wng.injuries', say('wng.warn.only-crawls', { who: mover.name }))
  for (const { entry, name: why } of activeOn(mover)) {
    if (entry.forbids?.(id)) ctx.warn(entry.rule, say('wng.warn.barred', { who: mover.name, why }))
  }
}
