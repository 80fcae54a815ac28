import { say, signed } from '../../../../locales/message'
import { modifiersOf } from '../../../abilities/in-force'
import { formula } from '../../../dice/formula'
import { sumOf, type Context } from '../../../fight/context'
import type { Term } from '../../../fight/step'
import { bodyOf } from '../../bodies/body'
import { armourAt, characteristic, tens, unnaturalPart } from '../../characteristics'
import type { Location } from '../../creature'
import type { Fighter } from '../../game'
import { isFitted } from '../../gear/carried'
import { craftedArmour, meetsFreshArmour } from '../../protection/armour'
import type { IncomingDamage, Rules } from '../../wounds/incoming'
import type { Hit } from './damage'
import { qualitiesOf, qualityTerms } from '../quality'

const RULE = 'd100.damage'

/** What counts against damage that comes from no weapon. By default, Toughness does and armour does not. */
export interface Soak {
  location?: Location
  armour?: boolean
  penetration?: number
  toughness?: boolean
}

export function soakOf(
  victim: Fighter,
  soak: Soak & Pick<IncomingDamage, 'origin' | 'facing'>,
  guards: Rules,
  ctx: Context,
): Term[] {
  const { armour, toughness = true, location = 'body', penetration = 0, origin } = soak
  const crafted = armour
    ? craftedArmour(victim, location, origin === 'typed' && meetsFreshArmour(victim))
    : []
  return [
    ...(armour
      ? armourTerms(armourAt(victim, location, soak.facing), penetration, {
          armour: [...crafted, ...modifiersOf(guards, 'armour')],
        })
      : []),
    ...(toughness ? [...bodyOf(victim).toughness(victim), ...extraSoak(guards)] : []),
    ...modifiersOf(guards, 'damage-taken', ctx),
  ]
}

/** What armour, cover and Toughness take off one hit. `piercing` adds to the weapon's Penetration. */
export function soakTerms(hit: Hit, piercing: Term[], inline: boolean, ctx: Context): Term[] {
  const { strike, location, guards } = hit
  const { attacker, target, weapon, cover, abilities } = strike
  const dice = formula(weapon.penetration)
  const spec = { name: 'penetration', rule: RULE, text: say('stat.penetration'), damage: true } as const
  const rolled = dice.count > 0 ? ctx.roll({ ...spec, dice, inline, by: attacker }).total : 0

  const printed = Math.max(0, dice.bonus + rolled)
  const penetration = withQualities(printed, hit)
  let worn = armourAt(target, location, strike.facing)
  let shelter = cover && bodyOf(target).isCovered(cover.hides, location) ? cover.armour : 0
  const armour = [...craftedArmour(target, location, strike.freshArmour), ...modifiersOf(guards, 'armour')]
  for (const { effects, x } of qualitiesOf(attacker, weapon)) {
    worn = effects.armour?.(worn, strike) ?? worn
    for (const each of armour) each.value = effects.armour?.(each.value, strike) ?? each.value
    shelter = effects.cover?.(shelter, strike, x) ?? shelter
  }
  if (isFitted(weapon)) {
    const all = Math.max(0, worn + sumOf(armour))
    armour.push(...qualityTerms(strike, ({ effects }) => effects.changesArmour?.(all, strike)))
  }
  const changes = {
    armour: notBelowZero(worn, armour),
    cover: shelter > 0 ? notBelowZero(shelter, modifiersOf([...guards, ...abilities], 'cover')) : [],
    penetration: notBelowZero(
      penetration,
      isFitted(weapon) ? [...gearPiercing(printed, hit), ...piercing] : piercing,
    ),
  }
  return [
    ...armourTerms(worn + shelter, penetration, changes),
    ...(hit.beforeToughness ? [] : toughnessAgainst(hit)),
  ]
}

function withQualities(penetration: number, { strike, degrees }: Hit): number {
  for (const { effects, x } of qualitiesOf(strike.attacker, strike.weapon))
    penetration = effects.penetration?.(penetration, degrees, strike, x) ?? penetration
  return penetration
}

/** Gear changes the profile, so a quality that doubles Pen doubles its share too. */
function gearPiercing(penetration: number, hit: Hit): Term[] {
  return qualityTerms(hit.strike, ({ effects }) => {
    const before = penetration
    penetration = effects.changesPenetration?.(before) ?? before
    return withQualities(penetration, hit) - withQualities(before, hit)
  })
}

/** The terms, cut short where they would take `value` below 0. */
function notBelowZero(value: number, terms: Term[]): Term[] {
  return terms.map((each) => {
    const change = Math.max(-value, each.value)
    value += change
    return { ...each, value: change }
  })
}

const CHANGES = ['armour', 'cover', 'penetration'] as const

/**
 * Armour left after Penetration, which never touches Toughness. Each change to either follows as a term of its own,
 * worth what it does to the damage.
 */
function armourTerms(
  armour: number,
  penetration: number,
  changes: Partial<Record<(typeof CHANGES)[number], Term[]>>,
): Term[] {
  const label =
    armour > 0 && penetration > 0 ? say('damage.pierced', { armour, penetration }) : say('damage.armour')
  let left = armour - penetration
  const terms: Term[] = [{ label, value: 0 - Math.max(0, left), rule: RULE }]
  for (const what of CHANGES) {
    for (const each of changes[what] ?? []) {
      const before = Math.max(0, left)
      left += what === 'penetration' ? -each.value : each.value
      const named = say('harm.change', { name: each.label, what, by: signed(each.value) })
      terms.push({ ...each, label: named, value: before - Math.max(0, left) })
    }
  }
  return terms
}

function extraSoak(guards: Rules): Term[] {
  return modifiersOf(guards, 'soak').map((each) => ({ ...each, value: -each.value }))
}

export function toughnessAgainst({ strike, guards }: Hit): Term[] {
  const { target } = strike
  const left = [
    ...bodyOf(target).toughness(target),
    ...qualityTerms(strike, ({ effects }) => effects.ignoresToughness?.(target)),
  ]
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
  return [...left, ...extraSoak(guards), ...felled]
}
