import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { numberOf } from '../../abilities/amount'
import { effectsIn } from '../../abilities/in-force'
import type { Amount } from '../../abilities/schema'
import type { Context } from '../../fight/context'
import { hasQuality } from '../creature'
import { catalogueOf } from '../game'
import { credit } from '../wounds/incoming'
import { qualitiesOf } from './quality'
import type { Strike } from './strike'
import { attackerMoment } from './strike-abilities'

/** The strike once it has hit: rules that were chosen before the roll can now count its degrees. */
export function withDegrees(strike: Strike, degrees: number): Strike {
  if (strike.abilities.length === 0) return strike
  const result = { passed: true, degrees, roll: null }
  const abilities = strike.abilities.map((active) => ({ ...active, moment: { result, ...active.moment } }))
  return { ...strike, abilities }
}

/** Plays the attacker's `hit` rules, and returns the strike with them and with what they give its weapon. */
export function asLanded(strike: Strike, degrees: number, ctx: Context): Strike {
  const result = { passed: true, degrees, roll: null }
  const onHit = activate('hit', { ...attackerMoment(strike), result }, ctx)
  if (onHit.length + strike.abilities.length === 0) return strike
  const abilities = [...withDegrees(strike, degrees).abilities, ...onHit]
  return withGivenQualities({ ...strike, abilities }, ctx)
}

/** The strike with the qualities that abilities give its weapon. One that the weapon has already stays as it is. */
function withGivenQualities(strike: Strike, ctx: Context): Strike {
  for (const { effect, active } of effectsIn(strike.abilities, 'quality')) {
    const { what: id, rating } = effect as { op: string; what: string; rating?: Amount }
    const { attacker, weapon, declared } = strike
    if (hasQuality(weapon, id)) continue
    const quality = { id, rating: rating === undefined ? undefined : numberOf(rating, active) }
    credit(active, say('harm.gains-quality', { what: catalogueOf(attacker).featureName(quality) }), ctx)
    const armed = { ...weapon, qualities: [...weapon.qualities, quality] }
    const answers = qualitiesOf(attacker, armed).at(-1)?.effects.declare?.(strike, ctx.at(id))
    strike = { ...strike, weapon: armed, declared: { ...declared, ...answers } }
  }
  return strike
}
