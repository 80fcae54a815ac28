import { isKeyOf } from '@shared/lists'
import { say, signed, type IdsOf, type Text } from '@shared/locales/message'
import { sayRowLabel, sayWording, type Wording } from '@shared/rules/tables/wording'
import { TROUBLE_OF } from '@shared/rules/wng/attack/complication'
import { mendingOf } from '@shared/rules/wng/attack/weapon-state'
import { CONDITIONS } from '@shared/rules/wng/catalogue/conditions'
import type { Fighter } from '@shared/rules/wng/game'
import { tableIn, type CriticalEffect, type Tables } from '@shared/rules/wng/tables'
import type { Peril } from '@shared/rules/wng/tables/peril'
import { isPsyker, isTroop, sayTested } from '@shared/rules/wng/values'
import { findIn, sayAmount, sayOutcomes, sayRange, type PrintedTable } from '../../printed'
import { conditionId, conditionName } from './condition-name'
import { sayVehicleRow } from './vehicle-effects'

type Effect = CriticalEffect | Tables['combatComplications'][number]['effects'][number]

function sayEffect(effect: Effect): Text {
  switch (effect.type) {
    case 'wounds':
    case 'mortalWounds':
    case 'shock': {
      const harm = say(`d66.${effect.type}`, { n: sayAmount(effect.amount) })
      return effect.if ? say('d66.if-explosives', { harm }) : harm
    }
    case 'condition': {
      const what = conditionName(effect.condition, effect.value)
      return effect.until ? say('d66.for-round', { what }) : what
    }
    case 'test':
      return say('d66.test', { dn: effect.dn, what: effect.onFail.map(sayEffect) })
    case 'chooseOne':
      return effect.options.map(sayEffect).reduce((first, rest) => say('d66.or', { first, rest }))
    default:
      return say(`d66.${effect.type}`)
  }
}

function sayToEnd(effect: Tables['combatComplications'][number]['effects'][number], dn?: number): Text[] {
  if (!dn) return []
  const trouble = TROUBLE_OF[effect.type]
  const id = effect.type === 'condition' ? conditionId(effect.condition) : undefined
  const tests = isKeyOf(CONDITIONS, id)
    ? (CONDITIONS[id].cureTests?.({ id, dn, until: { ends: 'cure' } }) ?? [])
    : trouble && trouble !== 'empty'
      ? [{ ...mendingOf(trouble), dn }]
      : []
  return tests.map((test) =>
    say('effect.to-end', {
      cost: test.cost.map((token) => say(`wng.token.${token}`)),
      test: say('effect.test-dn', { what: sayTested(test.tested), dn: test.dn }),
    }),
  )
}

function sayPeril(peril: Peril): Text {
  const what = sayAtOnce(peril)
  if ('rounds' in peril && peril.rounds) return say('effect.rounds', { what, n: sayAmount(peril.rounds) })
  if ('minutes' in peril && peril.minutes) return say('effect.minutes', { what, n: sayAmount(peril.minutes) })
  return 'until' in peril && peril.until ? say('effect.until', { what, until: peril.until }) : what
}

function sayAtOnce(peril: Peril): Text {
  switch (peril.type) {
    case 'shock':
    case 'mortalWounds':
      return say(`d66.${peril.type}`, { n: sayAmount(peril.amount) })
    case 'corruption':
      return say('effect.gain', { what: say('stat.corruption'), amount: sayAmount(peril.amount) })
    case 'wrath':
    case 'ruin':
      return say('effect.gain', { what: say(`wng.pool.${peril.type}`), amount: sayAmount(peril.amount) })
    case 'condition':
      return conditionName(peril.condition, peril.value)
    case 'fearTest':
      return say('effect.fear-dn', { dn: peril.dn })
    case 'test':
    case 'corruptionTest': {
      const { dn, onFail = [], onPass = [] } = peril
      const what =
        peril.type === 'test'
          ? say('effect.test-dn', { what: say(`wng.attribute.${peril.attribute}`), dn })
          : say('effect.corruption-test', { dn, instead: String(peril.replacesGain === true) })
      const rating = sayOutcomes({ fail: onFail.map(sayPeril), pass: onPass.map(sayPeril) })
      return rating ? say('status.rated', { what, rating }) : what
    }
    case 'dnPenalty':
      return say('effect.dn-penalty', { value: peril.value, tests: peril.tests })
    case 'attributePenalty': {
      const what = peril.attributes.map((each) => say(`wng.attribute.${each}`))
      return say('effect.gain', { what, amount: signed(-peril.value) })
    }
    case 'extraDamageDice':
      return say('effect.extra-damage', { count: peril.count })
    case 'extraWrathDice':
      return conditionName('warp-surge', peril.count)
    case 'rerollWrathDice':
      return conditionName('warp-storm')
    case 'note':
      return sayWording(peril)
    case 'area': {
      const who = say('wng-psychic.caught', { who: peril.who, metres: peril.withinMetres })
      return say('effect.peril-area', {
        who,
        self: String(peril.includesSelf),
        what: peril.effects.map(sayPeril),
      })
    }
  }
}

function table<Row extends { min: number; max: number; label: Wording; unconfirmed?: boolean }>(
  name: IdsOf<'wng-table'>,
  rows: Row[],
  effectsOf: (row: Row) => Text[],
): PrintedTable {
  return {
    title: say(`wng-table.${name}`),
    rows: rows.map((row) => ({ roll: sayRange(row), name: sayRowLabel(row), effects: effectsOf(row) })),
  }
}

/** A table that cannot come up is empty. Troops roll no criticals or complications, and suffer no injuries. */
function reachedBy(fighters: Fighter[]): Tables {
  const rowsOf = <Name extends keyof Tables>(name: Name, roller?: Fighter): Tables[Name] =>
    roller ? tableIn(roller.situation.options, name) : []
  const veteran = fighters.find((each) => !isTroop(each) && !each.state.vehicle)
  const vehicle = fighters.find(({ state }) => state.vehicle)
  return {
    criticalHits: rowsOf('criticalHits', veteran),
    combatComplications: rowsOf('combatComplications', veteran),
    memorableInjuries: rowsOf('memorableInjuries', veteran),
    perilsOfTheWarp: rowsOf('perilsOfTheWarp', fighters.find(isPsyker)),
    vehicleDamage: rowsOf('vehicleDamage', vehicle),
    vehicleComplications: rowsOf('vehicleComplications', vehicle),
  }
}

export function conditionsInTables(fighters: Fighter[]): string[] {
  const isCondition = (each: object): each is { condition: string } => 'condition' in each
  return findIn(reachedBy(fighters), isCondition).map(({ condition }) => conditionId(condition))
}

export function tablesFor(fighters: Fighter[]): PrintedTable[] {
  const {
    criticalHits,
    combatComplications,
    memorableInjuries,
    perilsOfTheWarp,
    vehicleDamage,
    vehicleComplications,
  } = reachedBy(fighters)
  return [
    table('critical', criticalHits, ({ effects, perGlory, onceIfAnyGlory = [] }) => {
      const once = onceIfAnyGlory.map((effect) => say('d66.once', { what: sayEffect(effect) }))
      const what = [...perGlory.map(sayEffect), ...once]
      return [...effects.map(sayEffect), ...(what.length > 0 ? [say('effect.glory', { what })] : [])]
    }),
    table('complication', combatComplications, ({ effects, clear, rerollIf }) => [
      ...effects.map(sayEffect),
      ...effects.flatMap((effect) => sayToEnd(effect, clear?.dn)),
      ...(rerollIf ? [say('effect.misfit', { why: rerollIf })] : []),
    ]),
    table('injury', memorableInjuries, ({ escalation }) => [
      say('effect.escalation', { what: sayWording(escalation) }),
    ]),
    table('perils', perilsOfTheWarp, ({ effects }) => effects.map(sayPeril)),
    table('vehicle-damage', vehicleDamage, sayVehicleRow),
    table('vehicle-complication', vehicleComplications, sayVehicleRow),
  ].filter(({ rows }) => rows.length > 0)
}
