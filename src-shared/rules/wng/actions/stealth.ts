import { keysOf } from '../../../lists'
import { say, type IdsOf } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { enemiesOf } from '../../fight/sides'
import { isAlive } from '../bodies/body'
import type { Fighter } from '../game'
import { rollTest, testOf } from '../test'
import { stanceOf } from '../turns'
import { valueOf } from '../values'

const RULE = 'wng.stealth'

export const NOISES: Record<IdsOf<'wng.noise'>, number> = {
  whisper: 1,
  murmur: 2,
  voice: 3,
  shout: 4,
  gunfire: 5,
  explosion: 6,
}

export function stealthOf({ combatant }: Fighter): number | undefined {
  const stealth = combatant?.stance.stealth
  return typeof stealth === 'number' ? stealth : undefined
}

/** The enemies whose Passive Awareness reaches the hider's Stealth Score. */
export function noticing(hider: Fighter): Fighter[] {
  return enemiesOf(hider).filter(
    (each) => isAlive(each) && valueOf(each, 'passiveAwareness') >= (stealthOf(hider) ?? Infinity),
  )
}

export function hide(hider: Fighter, ctx: Context): void {
  if (stanceOf(hider).stealth === 'found') ctx.warn(RULE, say('wng.warn.found', { who: hider.name }))
  const { icons } = rollTest(hider, testOf(hider, 'stealth', null, RULE), ctx)
  stanceOf(hider).stealth = icons
  ctx.report(RULE, say('status.gains', { who: hider.name, what: say('wng.stealth', { n: icons }) }), 'plain')
}

export function makeNoise(hider: Fighter, noise: number, ctx: Context): void {
  const from = stealthOf(hider)
  const to = Math.max(0, (from ?? 0) - noise)
  if (from === undefined || to === from) return
  stanceOf(hider).stealth = to
  ctx.aside(RULE, say('fight.gauge', { who: hider.name, gauge: say('wng.skill.stealth'), from, to }))
}

export function adjustStealth(hider: Fighter, ctx: Context): void {
  const options = [
    { value: 'none', text: say('common.none') } as const,
    ...keysOf(NOISES).map((value) => ({ value, text: say(`wng.noise.${value}`) })),
  ]
  const noise = ctx.one({ name: 'noise', rule: RULE, text: say('wng.noise-made'), initial: 'none', options })
  const help = ctx.number({
    name: 'terrain',
    text: say('wng.light-and-terrain'),
    initial: 0,
    min: -20,
    max: 20,
  })
  makeNoise(hider, (noise === 'none' ? 0 : NOISES[noise]) - help, ctx)
}

export function beFound(hider: Fighter, ctx: Context): void {
  stanceOf(hider).stealth = 'found'
  ctx.report(RULE, say('wng.is-found', { who: hider.name }))
}
