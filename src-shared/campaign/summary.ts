import { produce } from 'immer'
import { total } from '../lists'
import { say, signed, type Text } from '../locales/message'
import type { Measure } from '../rules/fight/lasting'
import { everyone, reinforcements } from '../rules/fight/fighter'
import { charactersIn } from '../rules/fight/actions/roster'
import { required } from '../rules/fight/scene'
import { LASTING, RULE_SETS, TACTICS, withRules, type AnyFighter } from '../rules/games'
import { isVehicle } from '../rules/vehicles/aboard'
import { applyWrites, inverse, type Change } from './change'
import { scoresIn, NO_SCORE, sayScore } from './party/scores'
import type { RecordOf } from './records'
import type { FightAsItEnded } from './fight-as-it-ended'
import { sceneOf, settingsOf } from './scene'

/** What a fight did to one character, and how it left them. */
export interface CharacterOutcome {
  id: string
  name: string
  player: boolean
  did: Text[]
  took: Text[]
  carries: Text[]
}

export interface FightSummary {
  outcome: Text
  /** Who fell on the party's side, and who fell or was left among the foes and on a third side. */
  groups: { text: Text; who: Text[] }[]
  characterOutcomes: CharacterOutcome[]
}

/** `down` is alive, but fleeing or helpless. */
type Standing = 'up' | 'down' | 'out'

export function summariseFight({ id, records, changes }: FightAsItEnded): FightSummary {
  const { options } = settingsOf(records)
  const rules = RULE_SETS[options.system]
  const situation = withRules({ scene: sceneOf(records, id), options })
  const fight = required(situation.scene.fight, 'fight')
  const { round: rounds, status } = fight.encounter
  const fighters = everyone(situation)
  const down = downAtEnd({ id, records, changes })
  const stateOf = (each: AnyFighter): Standing =>
    rules.isOut(each) ? 'out' : down.has(each.id) ? 'down' : 'up'
  const onSide = (side: AnyFighter['side'], ...states: Standing[]): AnyFighter[] =>
    fighters.filter((each) => each.side === side && states.includes(stateOf(each)))
  const people: typeof onSide = (...which) => onSide(...which).filter((each) => !isVehicle(each))
  const vehicles = fighters.filter(isVehicle)
  const due = reinforcements(situation).filter(({ side }) => side === 'foes')
  // A vehicle does not fight on by itself.
  const isBeaten = (side: AnyFighter['side']): boolean =>
    onSide(side, 'out', 'down').length > 0 && onSide(side, 'up').every(isVehicle)
  const names = (some: AnyFighter[]): Text[] => some.map(({ name }) => name)

  function verdict(): 'running' | 'lost' | 'won' | 'ended' {
    if (status !== 'finished') return 'running'
    if (isBeaten('party')) return 'lost'
    return isBeaten('foes') && due.every(isVehicle) ? 'won' : 'ended'
  }

  function withGauge(fighter: AnyFighter): Text {
    const { value, max, note } = rules.gauge(fighter)
    return say('status.rated', { what: fighter.name, rating: note ?? `${value} / ${max}` })
  }

  // With no fight in the scene, a character shows only its lasting state.
  const outside = { ...situation, scene: { ...situation.scene, fight: null } }
  const present = charactersIn(fight)
  const written = new Set<string>(changes.flatMap(({ writes }) => writes.map(({ key }) => key)))
  // A character who left before the end is listed too, if the fight changed their record.
  const characters = everyone(outside).filter(
    ({ id }) => present.includes(id) || written.has(`character/${id}`),
  )
  const scores = scoresIn(changes, records)
  return {
    outcome: say(`summary.${verdict()}`, { rounds }),
    groups: [
      { text: say('summary.fallen'), who: names(people('party', 'out')) },
      { text: say('summary.defeated'), who: names(people('foes', 'out')) },
      { text: say('summary.routed'), who: people('foes', 'down').map(withGauge) },
      { text: say('summary.standing'), who: people('foes', 'up').map(withGauge) },
      { text: say('summary.due'), who: names(due) },
      { text: say('summary.others-fallen'), who: names(people('others', 'out')) },
      { text: say('summary.others-standing'), who: people('others', 'up', 'down').map(withGauge) },
      { text: say('summary.wrecked'), who: names(vehicles.filter((each) => rules.isOut(each))) },
      {
        text: say('summary.vehicles-left'),
        who: vehicles.filter((each) => each.side !== 'party' && !rules.isOut(each)).map(withGauge),
      },
    ].filter(({ who }) => who.length > 0),
    characterOutcomes: characters.map((each) => ({
      ...outcomeFor(each, changes),
      did: sayScore(scores.get(each.id) ?? NO_SCORE),
    })),
  }
}

/** The ids of those who were fleeing or helpless. Ending a fight lifts such conditions, so this looks just before it. */
function downAtEnd({ id, records, changes }: FightAsItEnded): Set<string> {
  const { options } = settingsOf(records)
  const ending = records.encounter[id]?.status === 'finished' ? (changes.at(-1)?.writes ?? []) : []
  const before = produce(records, (draft) => applyWrites(draft, inverse(ending)))
  const fighters = everyone(withRules({ scene: sceneOf(before, id), options }))
  return new Set(fighters.filter((each) => TACTICS[options.system].isDown(each)).map((each) => each.id))
}

function outcomeFor(fighter: AnyFighter, changes: Change[]): Omit<CharacterOutcome, 'did'> {
  const { id, name, player, creature, state } = fighter
  const { measures, injuries } = LASTING[creature.system]
  const as = (record: unknown): AnyFighter => ({ ...fighter, state: (record as RecordOf<'character'>).state })
  // Added up change by change, since another fight may have been played during a pause in this one.
  const moves = changes
    .flatMap(({ writes }) => writes)
    .filter(({ key, before, after }) => key === `character/${id}` && before && after)
    .map(({ before, after }) => ({ from: as(before), to: as(after) }))
  const shifts = moves.map(({ from, to }) => {
    const was = measures(from)
    return measures(to).map(({ value }, index) => value - (was[index]?.value ?? 0))
  })
  const numbers = measures(fighter).flatMap(({ text }, index) => {
    const shift = total(shifts.map((each) => each[index] ?? 0))
    return shift === 0 ? [] : [say('summary.measure', { what: text, value: signed(shift) })]
  })
  const wounds = moves.flatMap(({ from, to }) => injuries(to).slice(injuries(from).length))
  const conditions = RULE_SETS[creature.system].tags(fighter).filter(({ action }) => action)
  const worn = measures(fighter).filter((each) => each.worn)
  return {
    id,
    name,
    player,
    took: [...numbers, ...wounds.map(({ text }) => text)],
    carries: state.dead
      ? [say(creature.vehicle ? 'vehicle.wrecked' : 'mark.dead')]
      : [...worn.map(sayMeasure), ...conditions.map(({ text }) => text)],
  }
}

export function formatMeasure({ value, max }: Measure): string {
  return max === undefined ? String(value) : `${value} / ${max}`
}

export function sayMeasure(measure: Measure): Text {
  return say('summary.measure', { what: measure.text, value: formatMeasure(measure) })
}
