import { say } from '../../../locales/message'
import { formula } from '../../dice/formula'
import type { Context } from '../../fight/context'
import { fallFrom, rollLocation } from '../actions/peril'
import { isGroup } from '../bodies/body'
import { characteristic } from '../characteristics'
import { CHARACTERISTICS, type Characteristic } from '../creature'
import { gainCorruption } from '../mind/corruption'
import { gainInsanity } from '../mind/insanity'
import { alter, drain } from '../wounds/characteristic-damage'
import { rollAmount, RULE, timerFor, type Critical, type Op } from '../wounds/critical'
import { die, markDead, sufferDice } from '../wounds/harm'

export function kill(
  { no_fate: isFinal }: Op<'death'>,
  { victim, rule = RULE }: Critical,
  ctx: Context,
): void {
  if (isGroup(victim)) return ctx.tell(rule, say('tables.horde-lives', { who: victim.name }))
  if (!isFinal) return die(victim, rule, ctx)
  ctx.report(rule, say('damage.dies', { who: victim.name }))
  markDead(victim, ctx)
}

export function hurt(effect: Op<'damage'>, critical: Critical, ctx: Context): void {
  const { victim, source, lastRow, rule } = critical
  const { ignores = [], pen: penetration } = effect
  const location = effect.location === 'random' ? rollLocation(victim, ctx) : effect.location
  // Armour does not protect the victim of a critical from its own wound.
  const armour = Boolean(source ?? rule) && !ignores.includes('armour')
  const soak = { location, armour, penetration, toughness: !ignores.includes('TB') }
  const harm = { dice: formula(effect.dice), type: effect.type ?? 'impact', noCritical: lastRow }
  sufferDice(victim, { rule: rule ?? RULE, text: victim.name, ...harm, ...soak }, ctx)
}

export function drop({ op, metres }: Op<'fall'>, critical: Critical, ctx: Context): void {
  // A fall in a GM's critical table could otherwise cause its own row without end.
  if (ctx.isCausedBy(op)) return
  fallFrom(critical.victim, rollAmount(critical, metres, say('critical.metres'), ctx), ctx.causedBy(op))
}

export function taint(effect: Op<'insanity' | 'corruption'>, critical: Critical, ctx: Context): void {
  const { victim } = critical
  const points = rollAmount(critical, effect.points, say(`stat.${effect.op}`), ctx)
  if (effect.op === 'insanity') gainInsanity(victim, points, ctx)
  else gainCorruption(victim, points, ctx)
  for (const key of keysFor([effect.also_damages])) drain(victim, key, points, false, ctx.at(key))
}

function keysFor(chars: (string | undefined)[]): Characteristic[] {
  return CHARACTERISTICS.filter((key) => chars.some((name) => name?.toLowerCase() === key))
}

export function weaken(effect: Op<'characteristic'>, critical: Critical, ctx: Context): void {
  const { victim } = critical
  const keys = keysFor(effect.chars)
  const names = say('list', { items: keys.map((key) => say(`characteristic.${key}`)) })
  const value = effect.value === undefined ? undefined : rollAmount(critical, effect.value, names, ctx)
  const until = timerFor(critical, effect, names, ctx)
  const mode = effect.mode === 'set_if_above_10' ? 'set' : effect.mode
  for (const key of keys) {
    if (effect.mode === 'set_if_above_10' && characteristic(victim, key) <= 10) continue
    if (effect.until === 'recovered' && mode === 'subtract')
      drain(victim, key, value ?? 0, false, ctx.at(key))
    else alter(victim, { characteristic: key, mode, value, until: { ...until } }, ctx.at(key))
  }
}
