import { isKeyOf } from '../../../lists'
import { say, type IdsOf, type Text } from '../../../locales/message'
import { formula } from '../../dice/formula'
import { term, type Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { forTurns } from '../../fight/timer'
import { armourAt } from '../characteristics'
import { afflict } from '../conditions/afflict'
import { avoidCatchingFire } from '../conditions/hazards'
import type { Location, Weapon } from '../creature'
import { familyOf } from '../family'
import type { Fighter } from '../game'
import type { Options } from '../options'
import { rollTest } from '../test'
import { takeDamage } from '../wounds/harm'
import { rangeBand } from './range'
import type { Strike } from './strike'

const RULE = 'd100.qualities'

interface Wound {
  victim: Fighter
  amount: number
  location: Location
}

/** All that one weapon quality does. `x` is its rating, where it was given one. */
interface Effects {
  toHit?(strike: Strike): number | false
  /** Targets test Agility, and the attacker tests nothing. */
  sweeps?: boolean
  /** It can catch others beside its target. */
  area?: boolean
  jamsOn?: number
  /** A jam needs a further 10 on 1d10. */
  confirmsJam?: boolean
  overheatsOn?: number
  ammunition?: number
  extraHits?(hits: number, degrees: number, strike: Strike): number | false
  /** More hits on a horde, for those that the attack has scored. */
  hordeHits?(hits: number, strike: Strike, x: number | undefined, ctx: Context): number
  /** More Magnitude lost, once an attack. */
  devastates?(x?: number): number
  dropsLowest?: boolean
  die?(face: number, x?: number): number
  extraDice?(strike: Strike, degrees: number): number | false
  damage?(strike: Strike): number | false
  penetration?(penetration: number, degrees: number, strike: Strike): number
  armour?(armour: number, strike: Strike): number
  /** How much of Unnatural Toughness it ignores, given the natural bonus. */
  fells?(natural: number, x?: number): number
  onHit?(victim: Fighter, ctx: Context): void
  onWound?(wound: Wound, x: number | undefined, ctx: Context): void
  parry?: number | 'never'
  /** The chance that its Parry destroys a plain weapon. */
  sunders?: number
}

export interface Quality extends Effects, Partial<Record<Options['family'], Effects>> {
  aliases?: string[]
  rated?: boolean
}

export const QUALITIES: Record<IdsOf<'quality'>, Quality> = {
  accurate: {
    toHit: ({ aim }) => aim > 0 && 10,
    extraDice: ({ aim, mode, weapon }, degrees) =>
      aim > 0 &&
      weapon.class === 'basic' &&
      mode !== 'semi' &&
      mode !== 'full' &&
      Math.min(2, Math.floor(degrees / 2)),
  },
  balanced: { parry: 10 },
  blast: { rated: true, area: true, hordeHits: (hits, _strike, x = 1) => hits * Math.max(0, x - 1) },
  defensive: { parry: 15, toHit: () => -10 },
  devastating: { rated: true, aliases: ['Опустошительное'], devastates: (x = 1) => x },
  felling: {
    rated: true,
    first: { fells: (natural, x = 1) => natural * x },
    second: { fells: (_natural, x = 1) => x },
  },
  flame: {
    aliases: ['Зажигательное', 'Огнемётное'],
    first: { sweeps: true, area: true },
    onHit: (victim, ctx) => avoidCatchingFire(victim, ctx),
    hordeHits(hits, { attacker, weapon }, _x, ctx) {
      const spec = { name: 'flame', rule: 'horde.flame', text: say('quality.flame'), by: attacker } as const
      return ctx.roll({ ...spec, dice: formula('1d5') }).total + Math.ceil((weapon.range ?? 0) / 4) - hits
    },
  },
  overheats: { aliases: ['Overheat'], overheatsOn: 91 },
  'power-field': { sunders: 75, hordeHits: (_hits, { weapon }) => Number(weapon.class === 'melee') },
  primitive: {
    rated: true,
    first: { armour: (armour, { target }) => (target.creature.primitiveArmour ? armour : 2 * armour) },
    second: { die: (face, x = 7) => Math.min(face, x) },
  },
  proven: { rated: true, die: (face, x = 1) => Math.max(face, x) },
  'razor-sharp': {
    aliases: ['Бритвенной остроты'],
    penetration: (penetration, degrees, { attacker }) =>
      degrees - familyOf(attacker).bareDegrees >= 2 ? 2 * penetration : penetration,
  },
  reliable: { first: { confirmsJam: true }, second: { jamsOn: 100 } },
  scatter: {
    aliases: ['Разброс'],
    first: {
      extraHits: (_hits, degrees, strike) => rangeBand(strike) === 'point-blank' && Math.floor(degrees / 2),
      armour: (armour, strike) =>
        ['long', 'extreme', 'beyond'].includes(rangeBand(strike)) ? 2 * armour : armour,
    },
    second: {
      toHit: (strike) => ['point-blank', 'short'].includes(rangeBand(strike)) && 10,
      damage: (strike) => (rangeBand(strike) === 'point-blank' ? 3 : rangeBand(strike) !== 'short' && -3),
    },
  },
  shield: {},
  shocking: {
    first: {
      onWound({ victim, amount, location }, _x, ctx) {
        const { passed } = resist(victim, say('damage.armour'), 10 * armourAt(victim, location), ctx)
        if (!passed) afflict(victim, { id: 'stunned', until: forTurns(victim, Math.ceil(amount / 2)) }, ctx)
      },
    },
    second: {
      onWound({ victim }, _x, ctx) {
        const { passed, degrees } = resist(victim, '', 0, ctx)
        if (!passed) afflict(victim, { id: 'stunned', until: forTurns(victim, degrees) }, ctx)
      },
    },
  },
  spray: { aliases: ['Распыление'], sweeps: true, area: true },
  storm: { aliases: ['Шторм'], ammunition: 2, extraHits: (hits) => hits },
  tearing: { aliases: ['Разрывное'], dropsLowest: true },
  toxic: {
    rated: true,
    aliases: ['Отравленное'],
    first: { onWound: ({ victim, amount }, _x, ctx) => poison(victim, -5 * amount, ctx) },
    second: { onWound: ({ victim }, x = 0, ctx) => poison(victim, -10 * x, ctx) },
  },
  'twin-linked': {
    aliases: ['Сдвоенное'],
    ammunition: 2,
    toHit: () => 20,
    extraHits: (_hits, degrees) => degrees >= 2 && 1,
  },
  'two-handed': {},
  unbalanced: { parry: -10 },
  unreliable: { jamsOn: 91 },
  unwieldy: { parry: 'never' },
}

export interface WeaponQuality {
  id: IdsOf<'quality'>
  name: Text
  effects: Effects
  x: number | undefined
}

/** A weapon's known qualities, as its wielder's family reads them. */
export function qualitiesOf(wielder: Fighter, weapon: Weapon): WeaponQuality[] {
  return weapon.qualities.flatMap(({ id, rating }, index) => {
    if (!isKeyOf(QUALITIES, id) || weapon.qualities.findIndex((other) => other.id === id) < index) return []
    const effects = { ...QUALITIES[id], ...QUALITIES[id][wielder.table.options.family] }
    return [{ id, name: say(`quality.${id}`), effects, x: rating }]
  })
}

export function effectOf<Name extends keyof Effects>(
  wielder: Fighter,
  weapon: Weapon,
  name: Name,
): Effects[Name] {
  return qualitiesOf(wielder, weapon).find(({ effects }) => effects[name] !== undefined)?.effects[name]
}

export function qualityTerms(
  strike: Strike,
  valueOf: (quality: WeaponQuality) => number | false | undefined,
): Term[] {
  return qualitiesOf(strike.attacker, strike.weapon).flatMap((quality) =>
    term(quality.name, valueOf(quality), RULE),
  )
}

function resist(victim: Fighter, label: Text, modifier: number, ctx: Context): ReturnType<typeof rollTest> {
  return rollTest(victim, { rule: RULE, characteristic: 't', modifiers: term(label, modifier, RULE) }, ctx)
}

function poison(victim: Fighter, modifier: number, ctx: Context): void {
  const text = say('quality.toxic')
  if (resist(victim, text, modifier, ctx).passed) return
  const amount = ctx.roll({ name: 'damage', rule: RULE, text, dice: formula('1d10'), by: victim }).total
  takeDamage(victim, { amount }, ctx)
}
