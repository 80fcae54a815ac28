import { best } from '../../../lists'
import { say, type IdsOf } from '../../../locales/message'
import { sumOf, term } from '../../fight/context'
import type { Term } from '../../fight/step'
import { EMPTY_CELL } from '../../space/figures'
import { bonusTo, eased, joinRules, passiveRules } from '../abilities/queries'
import { activeOn, conditionOn } from '../afflict'
import { bodyOf } from '../bodies/body'
import { SIZE_DEFENCE, traitOf, type Creature, type Weapon } from '../creature'
import type { Fighter } from '../game'
import type { Test } from '../test'
import { poolTerms, valueOf } from '../values'
import { diceFromAboard, dnFromAboard } from '../vehicles/riding'
import { guardsOf } from './prepare'
import type { Strike } from './strike'
import { guardOf, ignores, traitsOf, traitTerms, traitWith } from './traits'

const BLAST_DN = 3

const SIZE_DICE: Partial<Record<Creature['size'], number>> = { large: 1, huge: 2, gargantuan: 3 }

export const VISION: Record<IdsOf<'wng.vision'>, { ranged: number; melee: number }> = {
  clear: { ranged: 0, melee: 0 },
  twilight: { ranged: 1, melee: 0 },
  dim: { ranged: 2, melee: 1 },
  fog: { ranged: 3, melee: 2 },
  dark: { ranged: 4, melee: 3 },
}

export function blastOf(strike: Strike): number | undefined {
  const blast = traitOf(strike.weapon, 'blast')
  if (!blast || strike.weapon.kind === 'melee') return undefined
  return (blast.rating ?? 1) + sumOf(traitTerms(strike, 'blastBonus'))
}

/** On a map, such a weapon can be aimed at a cell. */
export function fillsArea(weapon: Weapon): boolean {
  return weapon.kind !== 'melee' && (traitOf(weapon, 'blast') ?? traitOf(weapon, 'flamer')) !== undefined
}

export function isArea(strike: Strike): boolean {
  return blastOf(strike) !== undefined || traitOf(strike.weapon, 'flamer') !== undefined
}

export function attackTest(strike: Strike): Test {
  const { attacker, target, weapon, rules } = strike
  const melee = weapon.kind === 'melee'
  const skill = melee ? 'weapon' : 'ballistic'
  return {
    rule: 'wng.attack',
    of: [skill],
    text: say('wng.pool-of'),
    pool: poolTerms(attacker, skill),
    dice: [
      ...bonusDice(strike),
      ...strike.dice,
      ...traitTerms(strike, 'dice'),
      ...bonusTo('attacker-dice', guardsOf(target, strike)),
    ],
    dn: difficulty(strike, target),
    explodes: traitWith(strike, 'explodes')?.name,
    twin: weapon.mount && weapon.twin,
    combat: true,
    shootingAt: melee ? undefined : target.id,
    other: target,
    strike,
    rules,
  }
}

function bonusDice(strike: Strike): Term[] {
  const { attacker, target, weapon, way, aim, band, engaged, sneak } = strike
  const wayDice = { 'all-out': 2, charge: 1, 'full-auto': weapon.salvo ?? 0 }
  return [
    // A vehicle's weapon is one gun, however many stand behind it.
    ...((!weapon.mount && bodyOf(attacker).extraDice?.(attacker)) || []),
    ...diceFromAboard(strike),
    ...(way === 'all-out' || way === 'charge' || way === 'full-auto'
      ? term(say(`wng.way.${way}`), wayDice[way], `wng.${way}`)
      : []),
    ...term(say('wng.band.short'), band === 'short' && !engaged && 1, 'wng.range'),
    ...term(say('wng.aim'), aim === 'die' && 1, 'wng.options'),
    ...(blastOf(strike) ? [] : sizeDice(target)),
    ...term(say('wng.sneak-attack'), sneak && 2, 'wng.sneak-attack'),
  ]
}

export function sizeDice({ creature: { size } }: Fighter): Term[] {
  return term(say(`wng.size.${size}`), SIZE_DICE[size], 'wng.size')
}

/** The DN against one of the attack's targets, before the attacker's own penalties. */
export function difficulty(strike: Strike, target: Fighter): Term[] {
  const { attacker, weapon, vision, called, engaged, rules } = strike
  const melee = weapon.kind === 'melee'
  // Blindness takes the place of poor vision.
  const seeing = !conditionOn(attacker, 'blinded') && VISION[vision][melee ? 'melee' : 'ranged']
  return [
    ...(blastOf(strike)
      ? [{ label: say('wng.a-point'), value: BLAST_DN, rule: 'wng.blast' } as const]
      : [...defence(strike, target), ...multiAttackTerms(strike, target)]),
    ...eased('vision', term(say(`wng.vision.${vision}`), seeing, 'wng.vision'), rules),
    ...eased('called', term(say('wng.called'), called, 'wng.options'), rules),
    ...eased('called', strike.hull, rules),
    ...dnFromAboard(strike),
    ...eased('engaged', term(say('wng.engaged'), engaged && !melee && 2, 'wng.pistols'), rules),
    ...traitsOf(strike).flatMap(({ id, trait, name, x }) => {
      const terms = term(name, trait.dn?.(strike, x), 'wng.traits')
      return id === 'heavy' || id === 'unwieldy' || id === 'assault' ? eased(id, terms, rules) : terms
    }),
    ...strike.dn,
  ]
}

export function ownDefence(target: Fighter): Term[] {
  return (
    bodyOf(target).defence?.(target) ?? [
      { label: say('wng.derived.defence'), value: valueOf(target, 'defence') },
    ]
  )
}

export function defence(strike: Strike, target: Fighter): Term[] {
  // A cell only gives the direction. Each of those who are caught has its own Defence.
  if (target.id === EMPTY_CELL) return [{ label: say('wng.a-point'), value: 1, rule: 'map.area' }]
  const { weapon, band, cover, rules } = strike
  const passive = passiveRules(target)
  const { size, sizeInDefence } = target.creature
  const conditions = activeOn(target).flatMap(({ entry, self, name }) =>
    term(name, entry.defence?.(self, strike), entry.rule),
  )
  const worst = best(
    conditions.filter(({ value }) => value < 0),
    ({ value }) => -value,
  )
  const guard =
    target.situation.options.fullDefence === 'rulebook' &&
    !traitOf(weapon, 'flamer') &&
    conditionOn(target, 'full-defence')?.value

  const terms = [
    ...ownDefence(target),
    ...term(say(`wng.size.${size}`), !sizeInDefence && SIZE_DEFENCE[size], 'wng.size'),
    ...bonusTo('defence', joinRules(passive, guardsOf(target, strike))),
    ...eased('cover', term(say('wng.cover'), !ignores(strike, 'cover') && cover, 'wng.cover'), rules),
    ...eased(
      'range',
      term(say('wng.band.long'), band === 'long' && !ignores(strike, 'range') && 2, 'wng.range'),
      rules,
    ),
    ...(weapon.kind === 'melee' && !ignores(strike, 'guard') ? guardOf(target) : []),
    ...conditions.filter((each) => each.value > 0 || each === worst),
    ...eased(
      'all-out',
      term(say('wng.condition.all-out'), conditionOn(target, 'all-out') && -2, 'wng.all-out'),
      passive,
    ),
    ...term(say('wng.condition.full-defence'), guard, 'wng.full-defence'),
  ]
  return [...terms, ...term(say('wng.at-least-one'), Math.max(0, 1 - sumOf(terms)), 'wng.conditions')]
}

/** What a multi-attack adds to one target's Defence. */
export function multiAttackTerms(strike: Strike, target: Fighter): Term[] {
  const { target: first, more, way, weapon } = strike
  const isFurther = more.some(({ id }) => id === target.id)
  const shared = target.situation.options.multiAttack === 'rulebook' && (isFurther || target.id === first.id)
  const penalty = shared ? 2 * more.length : isFurther ? 2 : 0
  const terms = [
    ...term(say('wng.multi-attack'), penalty, 'wng.multi-attack'),
    ...term(say('wng.way.spray'), way === 'spray' && -Math.min(penalty, weapon.salvo ?? 0), 'wng.spray'),
  ]
  for (const { trait, name } of traitsOf(strike)) {
    terms.push(
      ...term(name, -Math.min(sumOf(terms), trait.multiAttackRelief?.(penalty, strike) ?? 0), 'wng.traits'),
    )
  }
  return eased('multi-attack', terms, strike.rules)
}
