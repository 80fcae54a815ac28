import type { Ability, Status } from '../../abilities/ability'
import { compile } from '../../abilities/compile'
import type { Rule } from '../../abilities/schema'
import type { Words } from '../../abilities/vocabulary'
import { writeFormula } from '../../dice/formula'
import { memo } from '../../memo'
import { psyRatingOf } from '../abilities/names/features'
import { bonusFor } from '../characteristics'
import { hasQuality, type Creature, type PowerFields, type Weapon } from '../creature'
import type { D100 } from '../game'
import type { Options } from '../options'
import { bindPower, POWERS, type PowerKey, type PowerRecord } from './library'
import { formulaAt, numberAt, type Scale } from './scaling'

/** A stat block's power, with the gaps in its figures filled from the listed power of its name. */
export interface Power
  extends
    Omit<PowerRecord, 'action' | 'test' | 'shape' | 'rules' | 'sustain'>,
    Required<Pick<PowerFields, 'action' | 'test' | 'shape' | 'rules' | 'sustain'>> {
  /** As the stat block has it. */
  weapon: Weapon
  key?: PowerKey
}

/** The trigger of what a power does at once. Its other rules are held by those it affects, while it is sustained. */
export const TAKES_EFFECT = 'power'

export function isLasting({ on }: Rule): boolean {
  return on !== TAKES_EFFECT
}

export function isPower(weapon: Weapon): boolean {
  return weapon.class === 'psychic'
}

const powersUnder = memo((options: Options) => memo((weapon: Weapon) => readPower(weapon, options)))

export function powerOf(weapon: Weapon, options: Options): Power {
  return powersUnder(options)(weapon)
}

function readPower(weapon: Weapon, options: Options): Power {
  const key = bindPower(weapon.name, options)
  const own = Object.entries(weapon.power ?? {}).filter(([, value]) => value !== undefined)
  const listed = key && POWERS[key]
  const printed = listed?.helpful ? undefined : printedIn(weapon)
  return completed({ ...listed, ...printed, ...Object.fromEntries(own) }, weapon, key)
}

/** Fills in what holds unless a power says otherwise. */
export function completed(record: PowerRecord, weapon: Weapon, key?: PowerKey): Power {
  const { action = 'half', test = 'wp', rules = [], sustain = rules.some(isLasting) ? 'free' : 'no' } = record
  const { shape = shapeOf(weapon, record), helpful = shape === 'self' } = record
  return { ...record, weapon, key, action, test, shape, helpful, rules, sustain }
}

/** The figures that a power has in a weapon's own fields, which never scale. */
function printedIn({ damage, penetration, range, type, qualities, power }: Weapon): PowerRecord {
  const blast = qualities.find(({ id }) => id === 'blast')
  return {
    ...(damage !== null && { damage }),
    ...((damage !== null || power?.damage) && { type }),
    ...(penetration !== '0' && { penetration }),
    ...(range && { range: String(range) }),
    ...(blast && { radius: String(blast.rating ?? 1) }),
  }
}

function shapeOf(weapon: Weapon, { damage, radius }: PowerRecord): Power['shape'] {
  if (!damage) return 'target'
  if (radius) return 'blast'
  if (hasQuality(weapon, 'spray')) return 'cone'
  return weapon.rate.full ? 'storm' : weapon.rate.semi ? 'barrage' : 'bolt'
}

/** The power as the weapon that one use of it strikes with. */
export function weaponAt(power: Power, scale: Scale): Weapon {
  const { weapon, damage, penetration = '0', range, radius, shape, type = weapon.type } = power
  const listed = (power.qualities ?? []).filter(({ id }) => !hasQuality(weapon, id))
  const blast = radius && (shape === 'blast' || shape === 'nova') ? [{ id: 'blast', rating: radius }] : []
  const qualities = [...blast, ...listed].map(({ id, rating }) =>
    rating ? { id, rating: numberAt(rating, scale) } : { id },
  )
  return {
    ...weapon,
    damage: damage ? writeFormula(formulaAt(damage, scale)) : null,
    type,
    penetration: writeFormula(formulaAt(penetration, scale)),
    range: range ? numberAt(range, scale) : null,
    qualities: [...qualities, ...weapon.qualities.filter(({ id }) => id !== 'blast' || blast.length === 0)],
  }
}

const profilesOf = memo((creature: Creature) =>
  memo((power: Power) =>
    weaponAt(power, { PR: Math.max(1, psyRatingOf(creature)), WPB: bonusFor(creature, 'wp') }),
  ),
)

/** A weapon as it is, or a power at its psyker's own rating. */
export function scaledProfile(weapon: Weapon, creature: Creature, options: Options): Weapon {
  return isPower(weapon) ? profilesOf(creature)(powerOf(weapon, options)) : weapon
}

const abilitiesIn = memo((words: Words<D100>) =>
  memo(({ weapon: { id, name, notes }, rules, key }: Power) => {
    return compile([{ id: `power-${id}`, name, text: notes, rules, page: key, isPower: true }], words)
  }),
)

/** The power's rules as an ability, so that the interpreter plays and words them. */
export function abilityOf(power: Power, words: Words<D100>): Ability {
  return abilitiesIn(words)(power).abilities[0] as Ability
}

/** Its test and its phenomena are always rolled, so a power is at least prompted. */
export function statusOf(power: Power, words: Words<D100>): Extract<Status, 'played' | 'prompted'> {
  const { key, damage, rules, weapon } = power
  if (rules.length > 0) return abilityOf(power, words).status === 'played' ? 'played' : 'prompted'
  return key || (damage && !weapon.notes) ? 'played' : 'prompted'
}
