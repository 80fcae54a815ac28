import { say, type IdsOf } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { SECONDS } from '../../fight/scene'
import { bonus, toughnessBonus } from '../characteristics'
import type { Fighter } from '../game'
import { criticalDamage } from './harm'

export type Care = IdsOf<'care'>
type Severity = IdsOf<'severity'>

export function severityOf(fighter: Fighter): Severity {
  if (criticalDamage(fighter) > 0) return 'critical'
  return fighter.state.damage > 2 * toughnessBonus(fighter) ? 'heavy' : 'light'
}

/** Critical Damage goes first, being the top of the pile. */
export function heal(patient: Fighter, points: number): number {
  const healed = Math.min(points, patient.state.damage)
  setDamage(patient, patient.state.damage - healed)
  return healed
}

/** Days spent on a graver wound would otherwise count again, at a lighter one's rate. */
export function setDamage(patient: Fighter, damage: number): void {
  const was = severityOf(patient)
  patient.state.damage = damage
  if (damage === 0 || severityOf(patient) !== was) patient.state.mending = 0
}

export function firstAidPoints(medic: Fighter, patient: Fighter): number {
  return severityOf(patient) === 'light' ? bonus(medic, 'int') : 1
}

function rateOf(patient: Fighter, care: Care): { points: number; unit: 'day' | 'week' } {
  const severity = severityOf(patient)
  if (severity === 'critical') return { points: Number(care === 'tended'), unit: 'week' }
  const points = care === 'active' ? 1 : Math.max(1, toughnessBonus(patient))
  return { points, unit: severity === 'light' ? 'day' : 'week' }
}

/** Heals a day or a week at a time, since the rate changes as the wounds grow lighter. */
export function mend(patient: Fighter, seconds: number, care: Care, ctx: Context): void {
  const { state, name: who } = patient
  let time = state.mending + seconds
  while (state.damage > 0) {
    const { points, unit } = rateOf(patient, care)
    const severity = say(`severity.${severityOf(patient)}`)
    if (points === 0) {
      ctx.warn('d100.healing', say('healing.needs-care', { who }))
      time = 0
    }
    if (time < SECONDS[unit]) break
    time -= SECONDS[unit]
    const span = say(`duration.${unit}`, { n: 1 })
    ctx.tell('d100.healing', say('healing.mends', { who, severity, span, n: heal(patient, points) }), 'good')
  }
  state.mending = state.damage > 0 ? time : 0
  if (care !== 'active') restOff(patient, seconds, ctx)
}

function restOff({ state, name: who }: Fighter, seconds: number, ctx: Context): void {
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
