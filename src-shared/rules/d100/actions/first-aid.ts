import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { modifiersOf } from '../../abilities/in-force'
import { term, type Context } from '../../fight/context'
import { chooseOne } from '../../fight/fighter'
import { alliesOf, enemiesOf } from '../../fight/sides'
import { chooseOther } from '../attack/setup'
import { bodyOf } from '../bodies/body'
import { conditionOn, invokes } from '../conditions/active'
import { cureAll } from '../conditions/afflict'
import type { Fighter } from '../game'
import { rollTest, skillTest } from '../test'
import { criticalDamage } from '../wounds/harm'
import { firstAidPoints, heal, reportCritical, severityOf } from '../wounds/healing'

type Need = (each: Fighter) => unknown

export const isHurt: Need = ({ state }) => state.damage > 0
export const isBleeding: Need = (each) => conditionOn(each, 'bleeding')
export const isSuspended: Need = (each) => conditionOn(each, 'suspended')

export function giveFirstAid(medic: Fighter, target: Fighter | undefined, ctx: Context): void {
  const rule = 'd100.healing'
  const patient = choosePatient(medic, target, isHurt, ctx)
  if (!patient) return
  if (!rollTest(medic, { ...skillTest('medicae', rule, chooseOther(ctx)), other: patient }, ctx).passed)
    return ctx.report(rule, say('healing.no-help', { who: patient.name }), 'plain')

  invokes(patient, 'heals-lightly', ctx)
  const severity = say(`severity.${severityOf(patient)}`)
  const usual = firstAidPoints(medic, patient)
  const more = modifiersOf(activate('first-aid', { self: medic, other: patient }, ctx), 'healing', ctx)
  const terms = [{ label: severity, value: usual }, ...more]
  const critical = criticalDamage(patient)
  const n = heal(patient, more.length > 0 ? ctx.sum(rule, terms, { text: say('healing.heals') }) : usual)
  ctx.report(rule, say('healing.first-aid', { who: patient.name, severity, n }), 'good')
  reportCritical(patient, critical, ctx)
}

export function staunch(medic: Fighter, target: Fighter | undefined, ctx: Context): void {
  const rule = 'd100.blood-loss'
  const patient = choosePatient(medic, target, isBleeding, ctx)
  const modifiers = [...term(say('condition.bleeding'), -10, rule), ...chooseOther(ctx)]
  if (!patient) return
  if (rollTest(medic, skillTest('medicae', rule, modifiers), ctx).passed) cureAll(patient, 'bleeding', ctx)
  else ctx.report(rule, say('healing.still-bleeds', { who: patient.name }), 'plain')
}

export function revive(medic: Fighter, target: Fighter | undefined, ctx: Context): void {
  const rule = 'trait.sus-an-membrane'
  const patient = choosePatient(medic, target, isSuspended, ctx)
  const modifiers = [...term(say('condition.suspended'), -20, rule), ...chooseOther(ctx)]
  if (patient && rollTest(medic, skillTest('medicae', rule, modifiers), ctx).passed)
    cureAll(patient, 'suspended', ctx)
}

export function patientsOf(medic: Fighter, needs: Need): Fighter[] {
  return [...alliesOf(medic), medic, ...enemiesOf(medic)].filter(
    (each) => bodyOf(each).hasLocations && needs(each),
  )
}

function choosePatient(
  medic: Fighter,
  target: Fighter | undefined,
  needs: Need,
  ctx: Context,
): Fighter | undefined {
  const initial = target?.side === medic.side ? target.id : undefined
  return chooseOne(patientsOf(medic, needs), ctx, { name: 'patient', text: say('healing.patient'), initial })
}
