import { say, signed, type Text } from '@shared/locales/message'
import type { Effect, StatusEffect } from '@shared/rules/d100/tables/effect'
import { CONDITION_OF } from '@shared/rules/d100/tables/status'
import type { Op } from '@shared/rules/d100/wounds/critical'
import { sayWording } from '@shared/rules/tables/wording'
import { sayAmount, sayOutcomes, sayParts, sayRange } from '../../printed'

const rated = (what: Text, rating: Text | number): Text => say('status.rated', { what, rating })
const gain = (what: Text, amount: string): Text => say('effect.gain', { what, amount: sayAmount(amount) })

/** One effect of a table's row, with its duration and what follows it. */
export function sayEffect(effect: Effect): Text {
  const what = timed(sayAtOnce(effect), effect)
  return 'after' in effect && effect.after?.length
    ? say('effect.after', { what, after: sayAll(effect.after) })
    : what
}

function sayAll(effects: Effect[] = []): Text[] {
  return effects.map(sayEffect)
}

function timed(what: Text, effect: Effect): Text {
  if ('rounds' in effect && effect.rounds) return say('effect.rounds', { what, n: sayAmount(effect.rounds) })
  if ('hours' in effect && effect.hours) return say('effect.hours', { what, n: sayAmount(effect.hours) })
  if (!('until' in effect) || !effect.until) return what
  const lasting = say('effect.until', { what, until: effect.until })
  return 'snap_modifier' in effect && effect.snap_modifier
    ? rated(lasting, signed(effect.snap_modifier))
    : lasting
}

function sayAtOnce(effect: Effect): Text {
  switch (effect.op) {
    case 'label':
    case 'note':
      return sayWording(effect)
    case 'death':
      return say('effect.death', { final: String(effect.no_fate === true) })
    case 'damage':
      return sayDamage(effect)
    case 'fatigue':
      return gain(say('stat.fatigue'), effect.levels)
    case 'insanity':
    case 'corruption': {
      const what = gain(say(`stat.${effect.op}`), effect.points)
      return effect.also_damages
        ? say('effect.also-damages', { what, name: sayShort(effect.also_damages) })
        : what
    }
    case 'characteristic': {
      const { chars, mode, value = '0' } = effect
      return say('effect.characteristic', { names: chars.map(sayShort), mode, value: sayAmount(value) })
    }
    case 'prone':
      return say('condition.prone')
    case 'on_fire':
      return say('hazard.burning')
    case 'blood_loss':
      return say('condition.bleeding')
    case 'stand_needs_full_action':
      return say('condition.slow-to-stand')
    case 'deafened':
      return say('injury.deaf')
    case 'useless':
    case 'broken':
    case 'lose': {
      const what = say('effect.maimed', { part: effect.part, how: effect.op })
      return 'count' in effect && effect.count ? rated(what, sayAmount(effect.count)) : what
    }
    case 'fear_test':
      return say('effect.fear_test', { rating: effect.rating })
    case 'fall':
      return say('effect.fall', { metres: sayAmount(effect.metres) })
    case 'knockback': {
      const { metres, direction, fatigue_per_metre: fatigue = 0 } = effect
      return say('effect.knockback', {
        metres: sayAmount(metres),
        random: String(Boolean(direction)),
        fatigue,
      })
    }
    case 'armour_reduced':
      return say('effect.armour_reduced', { value: sayAmount(effect.value) })
    case 'detonate':
      return say('effect.detonate', { what: effect.what, rounds: effect.delay_rounds ?? 0 })
    case 'armour_destroyed':
    case 'destroy_gear':
    case 'destroy_held':
    case 'disable_held':
    case 'drop_held':
    case 'follow_up_attack':
    case 'helmet_off':
    case 'hit_by_held_weapon':
    case 'jam':
    case 'roll_perils':
      return say(`effect.${effect.op}`)
    case 'test':
      return sayTest(effect)
    case 'if': {
      const outcomes = sayOutcomes({ yes: sayAll(effect.then), no: sayAll(effect.else) })
      return say('effect.if', { fact: say(`fact.${effect.cond}`), outcomes })
    }
    case 'roll': {
      const rows = effect.rows.map((row) =>
        say('status.gains', { who: sayRange(row), what: sayAll(row.effects) }),
      )
      return rated(sayAmount(effect.dice), sayParts(rows))
    }
    case 'chance':
      return say('effect.chance', { percent: effect.percent, what: sayAll(effect.effects) })
    case 'risk_each_round': {
      const { percent, unless, effects } = effect
      return say('effect.risk_each_round', { percent, unless, what: sayAll(effects) })
    }
    case 'each_turn':
      return say('effect.each_turn', { what: sayAll(effect.effects) })
    case 'area': {
      const { who, radius_m: metres = 'nearby', includes_self: self = false, effects } = effect
      const radius = metres === 'nearby' || metres === '0' ? 'none' : sayAmount(metres)
      return say('effect.area', { who, radius, self: String(self), what: sayAll(effects) })
    }
    default:
      return sayStatus(effect)
  }
}

export function sayShort(name: Op<'characteristic'>['chars'][number]): Text {
  return say(`short.${name.toLowerCase() as Lowercase<typeof name>}`)
}

function sayDamage({ dice, type, location, pen = 0, ignores = [] }: Op<'damage'>): Text {
  return say('effect.damage', {
    dice: say('profile.damage', { dice: sayAmount(dice), type: say(`letter.${type ?? 'impact'}`) }),
    location: location ?? '',
    pen,
    ignores: new Set(ignores).size > 1 ? 'both' : (ignores[0] ?? ''),
  })
}

function sayTest({ char, modifier, fail, pass }: Op<'test'>): Text {
  const either = say('d66.or', { first: sayShort('Ag'), rest: sayShort('S') })
  const what = char === 'Dodge' ? say('skill.dodge') : char === 'Ag_or_S' ? either : sayShort(char)
  const test = say('effect.test', { what, modifier: modifier ? signed(modifier) : 'none' })
  return rated(test, sayOutcomes({ fail: sayAll(fail), pass: sayAll(pass) }))
}

function sayStatus(effect: StatusEffect): Text {
  if (effect.op === 'test_penalty') return say(`penalty.${effect.tests}`, { value: signed(effect.value) })
  if (effect.op === 'move_limit') return say('tables.moves-at-most', { metres: sayAmount(effect.metres) })
  const what = say(`condition.${CONDITION_OF[effect.op]}`)
  return effect.op === 'gains_fear' ? rated(what, effect.rating) : what
}
