import { say } from '../../../locales/message'
import { chooseDowntime, letTimePass } from '../../fight/actions/downtime'
import { sumOf, type Context } from '../../fight/context'
import { chooseOne, everyone } from '../../fight/fighter'
import { SECONDS } from '../../fight/scene'
import { alliesOf } from '../../fight/sides'
import { activeOn, afflict, conditionOn, cure, type ActiveCondition } from '../afflict'
import { makeReady, troubleWith } from '../attack/weapon-state'
import { isAlive, isOut } from '../bodies/body'
import type { CureTest } from '../condition'
import { spend } from '../economy'
import type { Fighter, WngSituation } from '../game'
import { heal, restoreShock } from '../harm'
import { moveWrath, STARTING_WRATH } from '../pools'
import { moveFaith } from '../soul/faith'
import { flatDn, passes, rollTest, spareSixes, testOf } from '../test'
import { sayTested, poolTerms, tierOf } from '../values'

const RULE = 'wng.recovery'
const RESPITE_HOURS = 8

export function patientsOf(medic: Fighter): Fighter[] {
  return [...alliesOf(medic), medic].filter((each) => each.state.wounds > 0 && isAlive(each))
}

export function treatWounds(medic: Fighter, aimedAt: Fighter | undefined, ctx: Context): void {
  const patient = chooseOne(patientsOf(medic), ctx, {
    name: 'patient',
    text: say('healing.patient'),
    initial: aimedAt?.id,
  })
  if (!patient) return
  const result = rollTest(medic, testOf(medic, 'medicae', flatDn(3), RULE), ctx)
  if (result.passed) heal(patient, 1 + spareSixes(result, result.needed), ctx)
  else ctx.report(RULE, say('wng.fails', { who: medic.name }), 'plain')
}

export function catchBreath(agent: Fighter, ctx: Context): void {
  moveWrath(agent, -1, ctx)
  restoreShock(agent, agent.creature.rank + tierOf(agent.situation), ctx)
}

interface Cure {
  patient: Fighter
  active: ActiveCondition
  cureTest: CureTest
}

/** The tests by which a fighter could end a condition, its own or an ally's. */
export function curesBy(helper: Fighter): Cure[] {
  return [helper, ...alliesOf(helper)].flatMap((patient) =>
    activeOn(patient).flatMap((active) =>
      (active.entry.cureTests?.(active.self) ?? [])
        .filter(({ shared }) => shared ?? patient.id === helper.id)
        .map((cureTest) => ({ patient, active, cureTest })),
    ),
  )
}

export function endCondition(helper: Fighter, ctx: Context): void {
  const cures = curesBy(helper)
  const options = cures.map(({ patient, active, cureTest }) => ({
    value: `${patient.id}/${active.self.id}/${cureTest.tested}`,
    text: say('wng.remedy', {
      who: patient.name,
      what: active.name,
      test: sayTested(cureTest.tested),
      dn: cureTest.dn,
    }),
  }))
  const value = ctx.one({ name: 'remedy', text: '', initial: options[0]?.value ?? '', options })
  const chosen = cures[options.findIndex((option) => option.value === value)]
  if (!chosen) return

  const { patient, active, cureTest } = chosen
  spend(helper, cureTest.cost, ctx)
  if (cureTest.prone) afflict(helper, { id: 'prone' }, ctx)
  if (passes(helper, cureTest.tested, cureTest.dn, active.entry.rule, ctx)) cure(patient, active.self, ctx)
  else ctx.report(active.entry.rule, say('wng.fails', { who: helper.name }), 'plain')
}

function living(situation: WngSituation): Fighter[] {
  return everyone(situation).filter((each) => !isOut(each))
}

/** Lets time pass, and returns false if it stopped early. Mends weapons but does not reload them, which costs Ammo. */
function takeTime(situation: WngSituation, seconds: number, ctx: Context): boolean {
  if (letTimePass(situation, seconds, ctx) < seconds) return false
  for (const owner of living(situation).filter((each) => !conditionOn(each, 'unconscious'))) {
    for (const weapon of owner.creature.weapons) {
      const trouble = troubleWith(owner, weapon)
      if (trouble && trouble !== 'empty') makeReady(owner, weapon, ctx)
    }
  }
  return true
}

export function regroup(situation: WngSituation, ctx: Context): void {
  takeTime(situation, SECONDS.hour, ctx)
  const tended = new Set<string>()
  for (const medic of living(situation).filter(({ creature }) => (creature.skills.medicae ?? 0) > 0)) {
    const pool = sumOf(poolTerms(medic, 'medicae'))
    const waiting = patientsOf(medic).filter(({ id }) => !tended.has(id))
    const text = say('wng.tends', { who: medic.name, n: pool })
    const patient = chooseOne(waiting, ctx.at(medic.id), { name: 'patient', rule: RULE, text })
    if (!patient) continue
    tended.add(patient.id)
    heal(patient, pool, ctx.at(medic.id))
  }
  if (tended.size === 0) ctx.tell(RULE, say('wng.no-medic'))
}

export function respite(situation: WngSituation, ctx: Context): void {
  const question = { name: 'hours', text: say('unit.hour'), initial: RESPITE_HOURS, min: 1, max: 999 }
  const wanted = SECONDS.hour * ctx.number(question)
  if (takeTime(situation, wanted, ctx)) recover(situation, ctx)
}

/** Time heals nothing by itself, but a night or more usually holds a Respite. */
export function passDowntime(situation: WngSituation, ctx: Context): void {
  const wanted = chooseDowntime(ctx)
  const initial = wanted >= RESPITE_HOURS * SECONDS.hour
  const rests = ctx.flag({ name: 'respite', rule: RULE, text: say('wng.with-respite'), initial })
  if (takeTime(situation, wanted, ctx) && rests) recover(situation, ctx)
}

function recover(situation: WngSituation, ctx: Context): void {
  for (const each of living(situation).filter(isAlive)) {
    if (each.state.wounds > 0) heal(each, Infinity, ctx.at(each.id))
    restoreShock(each, Infinity, ctx)
    moveFaith(each, Infinity, ctx)
  }
  restoreWrath(situation, ctx)
}

export function restoreWrath(situation: WngSituation, ctx: Context): void {
  for (const { state, name: who } of living(situation).filter(
    (each) => each.player && each.state.wrath !== STARTING_WRATH,
  )) {
    const text = say('fight.gauge', {
      who,
      gauge: say('wng.pool.wrath'),
      from: state.wrath,
      to: STARTING_WRATH,
    })
    ctx.report('wng.pools', text, 'good')
    state.wrath = STARTING_WRATH
  }
}
