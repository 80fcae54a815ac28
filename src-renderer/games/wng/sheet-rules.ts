import { say, type Text } from '@shared/locales/message'
import { formula, sayFormula } from '@shared/rules/dice/formula'
import type { WrittenRuleKey } from '@shared/rules/fight/step'
import { conditionsOf } from '@shared/rules/fight/timer'
import { describe, traitName } from '@shared/rules/wng/catalogue'
import { tableIn, type CriticalEffect, type Tables } from '@shared/rules/wng/tables'
import { traitOf, type Weapon } from '@shared/rules/wng/creature'
import type { Fighter } from '@shared/rules/wng/game'
import { named } from '@shared/rules/wng/tables/roll'
import type { PrintedRule } from '../sheets'

type Effect = CriticalEffect | Tables['combatComplications'][number]['effects'][number]

const ALWAYS: WrittenRuleKey[] = [
  'wng.turns',
  'wng.test',
  'wng.attack',
  'wng.wrath-die',
  'wng.shift',
  'wng.damage',
  'wng.determination',
  'wng.wounded',
  'wng.dying',
  'wng.threats',
  'wng.pools',
]

const BY_WEAPON: [WrittenRuleKey[], (weapon: Weapon) => unknown][] = [
  [['wng.range', 'wng.cover', 'wng.ammo'], ({ kind }) => kind === 'ranged'],
  [['wng.full-auto', 'wng.spray'], ({ salvo }) => salvo],
  [['wng.blast'], (weapon) => traitOf(weapon, 'blast')],
  [['wng.psychic-test', 'wng.psychic-level', 'wng.psychic-potency'], ({ kind }) => kind === 'power'],
]

const conditionName = (id: string, value?: number): Text => describe({ id, value, until: { ends: 'cure' } })

function sayEffect(effect: Effect): Text {
  switch (effect.type) {
    case 'wounds':
    case 'mortalWounds':
    case 'shock': {
      const harm = say(`d66.${effect.type}`, { n: sayFormula(formula(effect.amount)) })
      return effect.if ? say('d66.if-explosives', { harm }) : harm
    }
    case 'condition': {
      const what = conditionName(effect.condition === 'onFire' ? 'burning' : effect.condition, effect.value)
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

const span = ({ min, max }: { min: number; max: number }): string =>
  min === max ? `${min}` : `${min}–${max}`

function d66Tables({ situation: { options } }: Fighter): PrintedRule[] {
  const criticals = tableIn(options, 'criticalHits').map((row) => {
    const once = (row.onceIfAnyGlory ?? []).map((effect) => say('d66.once', { what: sayEffect(effect) }))
    const glory = [...row.perGlory.map(sayEffect), ...once]
    return say('d66.critical', { roll: named(span(row), row), what: row.effects.map(sayEffect), glory })
  })
  const complications = tableIn(options, 'combatComplications').map((row) =>
    say('d66.complication', {
      roll: named(span(row), row),
      what: row.effects.map(sayEffect),
      dn: row.clear?.dn ?? 0,
    }),
  )
  return [
    { title: say('d66.criticals'), lines: criticals, table: true },
    { title: say('d66.complications'), lines: complications, table: true },
  ]
}

export function rulesFor(fighters: Fighter[]): PrintedRule[] {
  const weapons = fighters.flatMap(({ creature }) => creature.weapons)
  const mobs: WrittenRuleKey[] = fighters.some(({ state }) => state.mob) ? ['wng.mob'] : []
  const rules = [
    ...ALWAYS,
    ...mobs,
    ...BY_WEAPON.flatMap(([keys, applies]) => (weapons.some(applies) ? keys : [])),
  ]
  const traits = weapons.flatMap((weapon) => weapon.traits)
  const conditions = [
    ...fighters.flatMap(conditionsOf).map(({ id }) => id),
    ...traits.flatMap(({ condition }) => condition ?? []),
  ]
  return [
    ...rules.map((rule) => ({ rule })),
    { rule: 'wng.traits', only: traits.flatMap(({ id }) => (id ? [traitName({ id })] : [])) },
    { rule: 'wng.conditions', only: conditions.map((id) => conditionName(id)) },
    ...fighters.slice(0, 1).flatMap(d66Tables),
  ]
}
