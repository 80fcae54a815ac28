import { say, signed, type Text } from '@shared/locales/message'
import { sayWording } from '@shared/rules/tables/wording'
import type { Tables } from '@shared/rules/wng/tables'
import type { VehicleEffect } from '@shared/rules/wng/tables/vehicle'
import { sayTested } from '@shared/rules/wng/values'
import { sayAmount, sayOutcomes } from '../../printed'
import { conditionName } from './condition-name'

const STATS = {
  speed: say('wng-panel.speed'),
  manoeuvrability: say('wng-vehicle.manoeuvrability'),
  resilience: say('wng.derived.resilience'),
}

/** A row of either vehicle table, for paper. */
export function sayVehicleRow({ effects, ...row }: Tables['vehicleDamage'][number]): Text[] {
  const again = (['second', 'third'] as const).flatMap((nth) =>
    row[nth] ? [say('wng-vehicle-effect.again', { nth, what: row[nth].map(sayEffect) })] : [],
  )
  return [...effects.map(sayEffect), ...again]
}

function sayEffect(effect: VehicleEffect): Text {
  let what = sayBare(effect)
  if ('until' in effect && effect.until && effect.until !== 'repaired')
    what = say('effect.until', { what, until: effect.until })
  if ('who' in effect && effect.who) what = say('wng-vehicle-effect.who', { who: effect.who, what })
  return 'if' in effect && effect.if ? say('wng-vehicle-effect.if', { fact: effect.if, what }) : what
}

function sayBare(effect: VehicleEffect): Text {
  switch (effect.type) {
    case 'vehicleStat': {
      const what = effect.stats.map((stat) => STATS[stat])
      return effect.mode === 'halve'
        ? say('wng-vehicle-effect.halved', { what })
        : say('effect.gain', { what, amount: signed(-(effect.value ?? 1)) })
    }
    case 'dnPenalty':
      return say('wng-vehicle-effect.pilot-dn', { value: effect.value })
    case 'shock':
    case 'mortalWounds':
      return say(`d66.${effect.type}`, { n: sayAmount(effect.amount) })
    case 'condition':
      return conditionName(effect.condition, effect.value)
    case 'test': {
      const tested = sayTested(effect.skill ?? effect.attribute ?? 'pilot')
      const what = say('wng-vehicle-effect.test', { what: tested, dn: String(effect.dn) })
      const rating = sayOutcomes({ fail: effect.onFail.map(sayEffect) })
      return rating ? say('status.rated', { what, rating }) : what
    }
    case 'note':
      return sayWording(effect)
    default:
      return say(`wng-vehicle-effect.${effect.type}`)
  }
}
