import equal from 'fast-deep-equal'
import { ok } from 'node:assert'
import { applyWrites, inverse, firstInvalidKey, conflictingKeys } from '../../campaign/change'
import { KINDS } from '../../campaign/records'
import { LANGUAGES } from '../../locales/languages'
import { translate } from '../../locales/translate'
import { everyone, fighterById } from '../fight/fighter'
import { dieId, stepSchema, sayRuleName } from '../fight/step'
import { RULE_SETS } from '../games'

// What holds after any action, in any game.

const sound = new Set()

/** Checks each distinct value once, after a JSON round trip as if it had been saved. */
function once(value, check) {
  const json = JSON.stringify(value)
  if (sound.has(json)) return
  check(JSON.parse(json), json)
  sound.add(json)
}

function checkMessages(value) {
  if (typeof value === 'number') ok(Number.isFinite(value), `${value} is shown as a number`)
  if (typeof value !== 'object' || value === null) return
  for (const part of Object.values(value)) checkMessages(part)
  if (typeof value.key !== 'string') return
  once(value, (_, json) => {
    for (const language of LANGUAGES) {
      const words = translate(language, value)
      const isBare = words === value.key || words.startsWith(`${value.key} · `)
      ok(!isBare && !/undefined|NaN|Infinity|\[object/.test(words), `${json} reads “${words}” in ${language}`)
    }
  })
}

export function checkCard({ steps }) {
  const ids = new Set()
  for (const step of steps) {
    once(step, (stored, json) => {
      ok(stepSchema.safeParse(stored).success, `A malformed step: ${json}`)
      checkMessages(step)
      checkMessages([step, ...(step.terms ?? [])].map(nameOfRule))
    })
    for (const id of step.id ? [step.id, ...(step.dice ?? []).map((_, n) => dieId(step.id, n))] : []) {
      ok(!ids.has(id), `The id ${id} is used twice`)
      ids.add(id)
    }
  }
}

const nameOfRule = ({ rule }) => rule && sayRuleName(rule)

export function checkScreen(situation) {
  const rules = RULE_SETS[situation.options.system]
  const fighters = everyone(situation)
  const shown = [
    ...fighters.flatMap((each) => [rules.gauge(each), ...rules.tags(each)]),
    ...rules.comingUp(situation),
  ]
  checkMessages([shown, shown.map(nameOfRule)])

  const { fight } = situation.scene
  if (!fight) return
  const { acting } = fight.encounter
  ok(acting === null || acting in fight.combatants, `The turn is with ${acting}, who is not there`)
  checkSeats(situation)
  const places = fighters.map(({ combatant }) => combatant.place)
  ok(new Set(places).size === places.length, `Two combatants share a place: ${places}`)
}

function checkSeats(situation) {
  const { combatants, encounter } = situation.scene.fight
  const isVehicle = (id) => fighterById(situation, id).creature.vehicle !== undefined
  ok(encounter.acting === null || !isVehicle(encounter.acting), 'A vehicle has the turn')
  for (const { id, aboard, arrives, initiative } of Object.values(combatants)) {
    ok(!isVehicle(id) || (!aboard && initiative === null), `The vehicle ${id} has a seat or an initiative`)
    if (!aboard) continue
    const { vehicle, seat, post } = aboard
    ok(vehicle in combatants && isVehicle(vehicle), `${id} is aboard ${vehicle}, which is no vehicle here`)
    ok(arrives === combatants[vehicle].arrives, `${id} does not arrive with its vehicle`)
    const { crew } = fighterById(situation, vehicle).creature.vehicle
    ok(seat === 'crew' ? post <= crew : post === undefined, `${id} is at a post that its vehicle lacks`)
  }
}

/** The records after these writes, which must be valid and must undo exactly. */
export function checkedApply(records, writes) {
  const copy = (from) => Object.fromEntries(KINDS.map((kind) => [kind, { ...from[kind] }]))
  const faulty = writes.find((write) => firstInvalidKey([write]))
  ok(!faulty, `A malformed record: ${JSON.stringify(faulty?.after)}`)
  ok(conflictingKeys(records, writes).length === 0, 'The writes do not fit the records')

  const after = copy(records)
  applyWrites(after, writes)
  const undone = copy(after)
  ok(conflictingKeys(undone, inverse(writes)).length === 0, 'The undo does not fit the records')
  applyWrites(undone, inverse(writes))
  ok(equal(undone, records), 'Undo does not restore the records')
  return after
}
