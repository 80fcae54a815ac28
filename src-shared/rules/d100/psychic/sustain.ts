import { say, type Text } from '../../../locales/message'
import { BONUS } from '../../abilities/bonus'
import { withNumbers } from '../../abilities/common'
import type { Bonus } from '../../abilities/schema'
import { vocabularyOf } from '../../abilities/vocabulary'
import type { Context } from '../../fight/context'
import { everyone } from '../../fight/fighter'
import { othersOf } from '../../fight/sides'
import { addCondition, conditionsOf, removeCondition, untilFightEnds } from '../../fight/timer'
import { psyRatingOf } from '../abilities/names/features'
import { bonus } from '../characteristics'
import { conditionOn, has, isOut } from '../conditions/active'
import { afflict, cure } from '../conditions/afflict'
import type { ConditionEntry } from '../conditions/entry'
import type { Fighter } from '../game'
import type { Condition } from '../state'
import { abilityOf, isLasting, powerOf, type Power } from './power'
import { sustainedBy } from './psyker'
import { numberAt } from './scaling'
import { idsInArea } from './targets'
import { rollAgainstThreshold } from './threshold'

const RULE = 'psychic.sustain'
const MOST_ON_THRESHOLD = 4
const ROUNDS_TO_A_ROLL = 10

export const PSYCHIC_CONDITIONS = {
  /** `weapon` is the power, and `value` the rating that it was used at. */
  sustaining: {
    rule: RULE,
    tone: 'good',
    stacks: true,
    describe: (self, psyker) =>
      say('psy.sustains', { name: nameOf(psyker, self), rating: ratingOf(psyker, self) }),
    onTurnStart: keepUp,
    onGain(psyker, self, ctx) {
      if (!canSustain(psyker)) cure(psyker, self, ctx)
    },
    onDeath: cure,
    onEnd(psyker, self) {
      for (const [holder, held] of heldFrom(psyker, self)) removeCondition(holder, held)
    },
    afterChange: rebalance,
  },
  invoked: { rule: 'psychic.threshold', tone: 'good' },
  /** `value` is the Magnitude that it had before. Losses come off the gain first. */
  swollen: {
    rule: 'psychic.catalyst',
    tone: 'good',
    onEnd({ state: { horde } }, { value = 0 }) {
      if (horde) horde.magnitude = Math.min(horde.magnitude, value)
    },
  },
} satisfies Record<string, ConditionEntry>

export function canSustain(psyker: Fighter): boolean {
  return !isOut(psyker) && !has(psyker, 'no-actions') && !conditionOn(psyker, 'no-powers')
}

/** Keeps the power up, and gives its lasting rules to `holders`. A second use of it replaces the first. */
export function sustain(
  psyker: Fighter,
  power: Power,
  rating: number,
  holders: Fighter[],
  ctx: Context,
): void {
  const weapon = power.weapon.id
  const earlier = sustainedBy(psyker).find((each) => each.weapon === weapon)
  if (earlier) cure(psyker, earlier, ctx.at('earlier'))
  if (psyker.situation.options.focus === 'threshold' && sustainedBy(psyker).length >= MOST_ON_THRESHOLD)
    ctx.warn(RULE, say('psy.too-many-up', { who: psyker.name, most: MOST_ON_THRESHOLD }))

  const self = { id: 'sustaining', weapon, value: rating, until: untilFightEnds() } as const
  afflict(psyker, self, ctx)
  if (!sustainedBy(psyker).some((each) => each.weapon === weapon)) return
  for (const holder of holders) {
    if (power.rules.some(isLasting) || (isOnlyText(power) && holder.id !== psyker.id))
      bestow(psyker, power, self, holder, ctx)
  }
}

function isOnlyText({ key, damage, rules, weapon }: Power): boolean {
  return !key && !damage && rules.length === 0 && weapon.notes !== ''
}

function bestow(psyker: Fighter, power: Power, self: Condition, holder: Fighter, ctx: Context): void {
  const given = bonusOf(psyker, power, ratingOf(psyker, self))
  addCondition(holder, {
    id: BONUS,
    bonus: given,
    sustainer: sustainerOf(psyker, self),
    until: untilFightEnds(),
  })
  if (holder.id !== psyker.id)
    ctx.report(RULE, say('status.gains', { who: holder.name, what: power.weapon.name }), 'plain')
}

/** On a map, a power that surrounds its psyker goes with it: whoever crosses its edge gains or loses it. */
export function followSustained(was: Fighter, psyker: Fighter, ctx: Context): void {
  for (const self of sustainedBy(psyker)) {
    const power = powerIn(psyker, self)
    const earlier = sustainedBy(was).find(({ weapon }) => weapon === self.weapon)
    if (!earlier || !power || !surroundsPsyker(power)) continue
    const [before, now] = [idsInside(was, power, earlier), idsInside(psyker, power, self)]

    for (const other of othersOf(psyker).filter(({ id }) => before.includes(id) !== now.includes(id))) {
      const [, held] = heldFrom(psyker, self).find(([{ id }]) => id === other.id) ?? []
      if (now.includes(other.id) && !held) bestow(psyker, power, self, other, ctx)
      if (before.includes(other.id) && held) {
        removeCondition(other, held)
        ctx.report(RULE, say('psy.left-area', { who: other.name, name: power.weapon.name }), 'plain')
      }
    }
  }
}

function surroundsPsyker({ helpful, shape, range, rules }: Power): boolean {
  return Boolean(helpful) && shape === 'area' && !range && rules.some(isLasting)
}

function idsInside(psyker: Fighter, power: Power, self: Condition): string[] {
  const metres = numberAt(power.radius ?? '0', { PR: ratingOf(psyker, self), WPB: bonus(psyker, 'wp') })
  return idsInArea(psyker, power, metres)
}

/** Undefined once the power has been edited out of the stat block. */
function powerIn({ creature, situation }: Fighter, self: Condition): Power | undefined {
  const weapon = creature.weapons.find(({ id }) => id === self.weapon)
  return weapon && powerOf(weapon, situation.options)
}

function nameOf(psyker: Fighter, self: Condition): Text {
  return powerIn(psyker, self)?.weapon.name ?? say('class.psychic')
}

function sustainerOf(psyker: Fighter, { weapon }: Condition): string {
  return `${psyker.id}/${weapon}`
}

/** With two or more up, each drops by their number. Against a threshold, the psyker's rolls suffer instead. */
function ratingOf(psyker: Fighter, { value = 0 }: Condition): number {
  const up = sustainedBy(psyker).length
  return up < 2 || psyker.situation.options.focus === 'threshold' ? value : Math.max(0, value - up)
}

function heldFrom(psyker: Fighter, self: Condition): [Fighter, Condition][] {
  const sustainer = sustainerOf(psyker, self)
  return everyone(psyker.situation).flatMap((holder) =>
    conditionsOf(holder).flatMap((each): [Fighter, Condition][] =>
      each.sustainer === sustainer ? [[holder, each]] : [],
    ),
  )
}

/** A power that the GM applies reminds them of its text as each turn of its holder starts. */
function bonusOf(psyker: Fighter, power: Power, rating: number): Bonus {
  const { name, notes: text } = power.weapon
  if (isOnlyText(power)) return { name, text, rules: [{ on: 'turn-start', do: [{ op: 'prompt' }] }] }
  const ability = { ...abilityOf(power, vocabularyOf(psyker)), rating }
  const rules = ability.rules
    .filter(isLasting)
    .map((rule, index) =>
      withNumbers(rule, { ability, rule, index, owner: psyker, moment: { self: psyker } }),
    )
  return { name: ability.name, rules, group: 'power' }
}

/** Ends a power that has dropped to 0, and renews the figures of the rest. */
function rebalance(psyker: Fighter, ctx: Context): void {
  const spent = sustainedBy(psyker).find((each) => ratingOf(psyker, each) === 0)
  if (spent) return cure(psyker, spent, ctx)
  for (const self of sustainedBy(psyker)) {
    const power = powerIn(psyker, self)
    if (!power) continue
    for (const [, held] of heldFrom(psyker, self)) held.bonus = bonusOf(psyker, power, ratingOf(psyker, self))
  }
}

function keepUp(psyker: Fighter, self: Condition, ctx: Context): void {
  const power = powerIn(psyker, self)
  const isKept =
    power && canSustain(psyker) && paysUpkeep(psyker, power, ctx) && holds(psyker, power, self, ctx)
  if (!isKept) cure(psyker, self, ctx)
}

/** One payment serves for all the powers that cost the same. */
function paysUpkeep(psyker: Fighter, { sustain: cost, weapon }: Power, ctx: Context): boolean {
  if (cost !== 'half' && cost !== 'full') return true
  const name = `upkeep-${cost}`
  if (psyker.combatant?.stance.taken.some((each) => each.name === name)) return true
  const text = say('psy.upkeep', { who: psyker.name, name: weapon.name, cost: say(`psy-action.${cost}`) })
  if (!ctx.flag({ name: 'upkeep', rule: RULE, text, initial: true })) return false
  // Not `spend`, which counts nothing until the turn has begun.
  psyker.combatant?.stance.taken.push({ name, halves: cost === 'half' ? 1 : 2 })
  return true
}

/** Against a threshold, a power is rolled again every ten rounds, with no phenomena. */
function holds(psyker: Fighter, power: Power, self: Condition, ctx: Context): boolean {
  if (psyker.situation.options.focus !== 'threshold') return true
  self.rounds = (self.rounds ?? 0) + 1
  if (self.rounds % ROUNDS_TO_A_ROLL > 0) return true
  ctx.tell(RULE, say('status.gains', { who: psyker.name, what: power.weapon.name }))
  const rating = psyRatingOf(psyker.creature) || (self.value ?? 1)
  const sustained = sustainedBy(psyker).length - 1
  return rollAgainstThreshold(psyker, { power, rating, sustained, terms: [] }, ctx).over >= 0
}
