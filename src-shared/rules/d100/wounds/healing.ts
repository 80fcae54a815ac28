import { say, type IdsOf, type Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { SECONDS } from '../../fight/scene'
import type { RuleKey } from '../../fight/step'
import { sayDuration } from '../../fight/timer'
import { bonus, toughnessBonus } from '../characteristics'
import { conditionOn, has, invokes } from '../conditions/active'
import type { Fighter } from '../game'
import { criticalDamage } from './harm'

export type CareLevel = IdsOf<'care'>
type Severity = IdsOf<'severity'>

/** How its wounds count for healing. */
export function severityOf(fighter: Fighter): Severity {
  if (has(fighter, 'heals-lightly')) return 'light'
  if (criticalDamage(fighter) > 0) return 'critical'
  return fighter.state.damage > 2 * toughnessBonus(fighter) ? 'heavy' : 'light'
}

/** Heals Critical Damage first, then Wounds. Returns the points healed. */
export function heal(patient: Fighter, points: number): number {
  const healed = Math.min(points, patient.state.damage)
  setDamage(patient, patient.state.damage - healed)
  return healed
}

/** Logs healed Critical Damage, which the Wounds gauge does not show. */
export function reportCritical(
  patient: Fighter,
  from: number,
  ctx: Context,
  rule: RuleKey = 'd100.healing',
): void {
  const to = criticalDamage(patient)
  if (to === from) return
  ctx.report(rule, say('fight.gauge', { who: patient.name, gauge: say('stat.critical'), from, to }), 'result')
}

/** Resets healing time when the severity changes, or days spent at a slow rate would count again at a faster one. */
export function setDamage(patient: Fighter, damage: number): void {
  const was = severityOf(patient)
  patient.state.damage = damage
  if (damage === 0 || severityOf(patient) !== was) patient.state.mending = 0
}

export function firstAidPoints(medic: Fighter, patient: Fighter): number {
  return severityOf(patient) === 'light' ? bonus(medic, 'int') : 1
}

function rateOf(patient: Fighter, care: CareLevel): { points: number; unit: 'day' | 'week'; why: Text } {
  const grade = severityOf(patient)
  const [severity, unit] = [say(`severity.${grade}`), grade === 'light' ? 'day' : 'week'] as const
  if (grade === 'critical') return { points: Number(care === 'tended'), unit, why: severity }
  const least = has(patient, 'heals-daily') ? 2 : 1
  if (care === 'active') return { points: least, unit, why: say('healing.unrested', { severity }) }
  const n = toughnessBonus(patient)
  return { points: Math.max(least, n), unit, why: say('healing.rested', { severity, n }) }
}

/** Heals a day or a week at a time, since the rate changes as the wounds grow lighter. */
export function healOverTime(patient: Fighter, seconds: number, care: CareLevel, ctx: Context): void {
  const { state, name: who } = patient
  if (conditionOn(patient, 'suspended')) return ctx.warn('d100.healing', say('harm.no-healing', { who }))
  const critical = criticalDamage(patient)
  if (state.damage > 0 && !invokes(patient, 'heals-daily', ctx)) invokes(patient, 'heals-lightly', ctx)
  let time = state.mending + seconds
  while (state.damage > 0) {
    const { points, unit, why: severity } = rateOf(patient, care)
    if (points === 0) {
      ctx.warn('d100.healing', say('healing.needs-care', { who }))
      time = 0
      break
    }
    if (time < SECONDS[unit]) {
      const next = { who, n: Math.min(points, state.damage), time: sayDuration(SECONDS[unit] - time) }
      ctx.tell('d100.healing', say('healing.next', next))
      break
    }
    time -= SECONDS[unit]
    const span = say(`duration.${unit}`, { n: 1 })
    ctx.tell('d100.healing', say('healing.mends', { who, severity, span, n: heal(patient, points) }), 'good')
  }
  reportCritical(patient, critical, ctx)
  state.mending = state.damage > 0 ? time : 0
  if (care !== 'active') recoverFatigue(patient, seconds, ctx)
}

function recoverFatigue({ state, name: who }: Fighter, seconds: number, ctx: Context): void {
  const from = state.fatigue
  const time = (state.rested ?? 0) + seconds
  state.fatigue = Math.max(0, from - Math.floor(time / SECONDS.hour))
  state.rested = state.fatigue > 0 ? time % SECONDS.hour : undefined
  if (state.fatigue === from) return
  ctx.report(
    'd100.fatigue',
    say('fight.gauge', { who, gauge: say('stat.fatigue'), from, to: state.fatigue }),
    'good',
  )
}
