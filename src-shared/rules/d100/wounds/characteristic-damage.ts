import equal from 'fast-deep-equal'
import { clamp } from '../../../lists'
import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { now, SECONDS } from '../../fight/scene'
import { conditionsOf, removeCondition, untilCured } from '../../fight/timer'
import { characteristic } from '../characteristics'
import { conditionOn, isOut, type ConditionId } from '../conditions/active'
import { afflict, cure, cureAll } from '../conditions/afflict'
import { CHARACTERISTICS, type Characteristic } from '../creature'
import type { Fighter } from '../game'
import type { Condition } from '../state'
import { checkFatigue } from './fatigue'
import { die } from './harm'

const AT_ZERO: Partial<Record<Characteristic, ConditionId>> = {
  s: 'strengthless',
  ag: 'paralysed',
  int: 'coma',
  per: 'senseless',
  wp: 'nightmares',
  fel: 'speechless',
}

/** Damages a characteristic. Temporary damage records the time in `since`, from which it recovers. */
export function drain(
  victim: Fighter,
  key: Characteristic,
  points: number,
  permanent: boolean,
  ctx: Context,
): void {
  const value = Math.min(points, characteristic(victim, key))
  if (value === 0) return
  const since = permanent ? undefined : now(victim.situation.scene)
  afflict(
    victim,
    { id: 'drained', characteristic: key, mode: 'subtract', value, since, until: untilCured() },
    ctx,
  )
}

type Alteration = Pick<Condition, 'mode' | 'value' | 'until'> & { characteristic: Characteristic }

/** Alters a characteristic for a critical result. Repeats are merged into one condition. */
export function alter(victim: Fighter, change: Alteration, ctx: Context): void {
  const { characteristic: key, mode, until } = change
  const last = conditionsOf(victim).findLast((each) => each.characteristic === key)
  const repeats = last && last.mode === mode && last.since === undefined && equal(last.until, until)
  if (mode === 'halve' && last && characteristic(victim, key) <= 1) return

  const merges = repeats && mode !== 'halve'
  if (merges) removeCondition(victim, last)
  const value = merges && mode === 'subtract' ? (last.value ?? 0) + (change.value ?? 0) : change.value
  afflict(victim, { ...change, id: 'drained', value }, ctx)
}

/** One point of each characteristic returns for every full hour. */
export function recoverCharacteristics(fighter: Fighter, ctx: Context): void {
  const time = now(fighter.situation.scene)
  for (const key of CHARACTERISTICS) {
    // A second injury to a characteristic starts healing only when the first has healed.
    let freeFrom = 0
    for (const [index, wound] of conditionsOf(fighter).entries()) {
      if (wound.id !== 'drained' || wound.characteristic !== key || wound.since === undefined) continue
      const from = Math.max(wound.since, freeFrom)
      // Clamped, since damage from a paused fight may be dated later than the campaign's clock.
      const points = clamp(Math.floor((time - from) / SECONDS.hour), 0, wound.value ?? 0)
      wound.since = freeFrom = from + points * SECONDS.hour
      if (points === wound.value) cure(fighter, wound, ctx.at(key, index))
      else wound.value = (wound.value ?? 0) - points
    }
  }
  settleCharacteristics(fighter, ctx)
}

/** Adds or removes the effects of each characteristic being at 0. */
export function settleCharacteristics(fighter: Fighter, ctx: Context): void {
  for (const key of CHARACTERISTICS) {
    if (isOut(fighter)) return
    // A creature printed without a characteristic has not lost it.
    const zero = fighter.creature.characteristics[key] > 0 && characteristic(fighter, key) === 0
    const id = AT_ZERO[key]
    if (key === 't' && zero) {
      ctx.tell('wounds.characteristic-zero', say('death.no-toughness'), 'harm')
      die(fighter, 'wounds.characteristic-zero', ctx.at('zero'))
      if (!fighter.state.dead) keepLastPoint(fighter)
    }
    if (id && zero && !conditionOn(fighter, id)) afflict(fighter, { id, until: untilCured() }, ctx)
    if (id && !zero) cureAll(fighter, id, ctx)
  }
  checkFatigue(fighter, ctx)
}

/** A fighter who burnt Fate to live keeps 1 Toughness, or it would die again at once. */
function keepLastPoint(survivor: Fighter): void {
  for (const wound of conditionsOf(survivor).toReversed()) {
    if (wound.characteristic !== 't' || wound.mode !== 'subtract') continue
    while (wound.value && characteristic(survivor, 't') === 0) wound.value -= 1
    if (wound.value === 0) removeCondition(survivor, wound)
  }
}
