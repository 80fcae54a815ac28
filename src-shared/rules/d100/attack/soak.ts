import { best } from '../../../lists'
import { say } from '../../../locales/message'
import { formula } from '../../dice/formula'
import { sumOf, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { bodyOf } from '../bodies/body'
import { armourAt, characteristic, tens, unnaturalPart } from '../characteristics'
import { armourTerm } from '../wounds/harm'
import type { Hit } from './damage'
import { qualitiesOf, qualityTerms } from './quality'
import type { Strike } from './strike'

/** What armour, cover and Toughness take off one hit. */
export function soakTerms({ strike, degrees, location }: Hit, inline: boolean, ctx: Context): Term[] {
  const { attacker, target, weapon, cover } = strike
  const dice = formula(weapon.penetration)
  const spec = { name: 'penetration', rule: 'd100.damage', text: say('stat.penetration') } as const
  const rolled = dice.count > 0 ? ctx.roll({ ...spec, dice, inline, by: attacker }).total : 0

  let penetration = Math.max(0, dice.bonus + rolled)
  let worn = armourAt(target, location)
  let shelter = cover && bodyOf(target).isCovered(cover.hides, location) ? cover.armour : 0
  for (const { effects, x } of qualitiesOf(attacker, weapon)) {
    penetration = effects.penetration?.(penetration, degrees, strike, x) ?? penetration
    worn = effects.armour?.(worn, strike) ?? worn
    shelter = effects.cover?.(shelter, strike, x) ?? shelter
  }
  return [armourTerm(worn + shelter, penetration), ...toughnessAgainst(strike)]
}

function toughnessAgainst(strike: Strike): Term[] {
  const { target } = strike
  const toughness = bodyOf(target).toughness(target)
  // Holy qualities do not stack: only the best counts.
  const holy = qualityTerms(strike, ({ effects }) => effects.ignoresDaemonic?.(target))
  const holiest = best(holy, ({ value }) => value)
  const left = holiest ? [...toughness, holiest] : toughness
  const felled = qualityTerms(
    strike,
    ({ effects, x }) =>
      effects.ignoresUnnatural &&
      Math.min(
        -sumOf(left),
        unnaturalPart(target, 't'),
        effects.ignoresUnnatural(tens(characteristic(target, 't')), x),
      ),
  )
  return [...left, ...felled]
}
