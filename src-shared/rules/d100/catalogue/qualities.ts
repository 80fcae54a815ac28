import { say, type IdsOf } from '../../../locales/message'
import { formula } from '../../dice/formula'
import { memoryOf } from '../../fight/fighter'
import { RULE, type Quality } from '../attack/quality'
import { RANGE_MODIFIERS, rangeBand } from '../attack/range'
import type { Strike } from '../attack/strike'
import { armourAt } from '../characteristics'
import { avoidCatchingFire } from '../conditions/hazards'
import { familyOf } from '../family'
import { shakeOffFlame } from '../vehicles/damage/fire'
import { AFTER_HIT_QUALITIES } from './after-hit-qualities'
import { WARP_QUALITIES } from './warp-qualities'

const isClose = (strike: Strike): boolean => ['point-blank', 'short'].includes(rangeBand(strike))
const onMaximal = ({ declared }: Strike): boolean => declared?.maximal === true

export const QUALITIES: Record<IdsOf<'quality'>, Quality> = {
  accurate: {
    aliases: ['Меткое'],
    toHit: ({ aim }) => aim > 0 && 10,
    extraDice: ({ aim, mode, weapon }, degrees) =>
      aim > 0 &&
      weapon.class === 'basic' &&
      mode !== 'semi' &&
      mode !== 'full' &&
      Math.min(2, Math.floor(degrees / 2)),
  },
  balanced: { parry: 10 },
  blast: {
    rated: true,
    area: true,
    hordeHits: (hits, strike, x = 1) => hits * Math.max(0, x + (onMaximal(strike) ? 2 : 0) - 1),
  },
  defensive: { parry: 15, toHit: () => -10 },
  devastating: { rated: true, aliases: ['Опустошительное'], devastates: (x = 1) => x },
  duelling: {
    aliases: ['Dueling', 'Dueling Weapon', 'Duelling Weapon'],
    parry: 10,
    declare({ attacker }, ctx) {
      const question = { name: 'duel', rule: RULE, text: say('qualities.duel'), initial: false } as const
      return { duel: ctx.flag({ ...question, memory: memoryOf(attacker, 'duel') }) }
    },
    toHit: ({ declared }) => declared?.duel === true && 5,
  },
  felling: {
    rated: true,
    aliases: ['Валящее'],
    first: { ignoresUnnatural: (natural, x = 1) => natural * x },
    second: { ignoresUnnatural: (_natural, x = 1) => x },
  },
  flame: {
    aliases: ['Зажигательное', 'Огнемётное', 'Огонь', 'Пламя'],
    first: { cone: true, area: true },
    onHit: ({ victim }, _x, ctx) => avoidCatchingFire(victim, ctx),
    onVehicle: ({ target }, facing, _x, ctx) => shakeOffFlame(target, facing, ctx),
    hordeHits(hits, { attacker, weapon }, _x, ctx) {
      const spec = { name: 'flame', rule: 'horde.flame', text: say('quality.flame'), by: attacker } as const
      return ctx.roll({ ...spec, dice: formula('1d5') }).total + Math.ceil((weapon.range ?? 0) / 4) - hits
    },
  },
  flexible: { unparried: true },
  graviton: {
    aliases: ['Гравитационное'],
    damage: ({ target, facing }, location) => armourAt(target, location, facing),
  },
  'gyro-stabilised': {
    aliases: ['Gyro-stabilized'],
    unbraced: -20,
    toHit: (strike) => rangeBand(strike) === 'extreme' && RANGE_MODIFIERS.long - RANGE_MODIFIERS.extreme,
  },
  inaccurate: { aliases: ['Innacurate', 'Неприцельное'], toHit: ({ aim }) => -aim },
  lance: { aliases: ['Лэнс'], penetration: (penetration, degrees) => penetration * (1 + degrees) },
  'living-ammunition': { aliases: ['Living Ammo'], neverJams: true, ammunition: () => 0 },
  maximal: {
    aliases: ['Максимум'],
    declare: (_strike, ctx) => ({
      maximal: ctx.flag({ name: 'maximal', rule: RULE, text: say('qualities.maximal'), initial: false }),
    }),
    ammunition: (strike) => (onMaximal(strike) ? 3 : 1),
    recharges: onMaximal,
    extraDice: (strike) => onMaximal(strike) && 1,
    penetration: (penetration, _degrees, strike) => penetration + (onMaximal(strike) ? 2 : 0),
  },
  melta: {
    penetration: (penetration, _degrees, strike) => (isClose(strike) ? 2 * penetration : penetration),
  },
  overheats: { aliases: ['Overheat', 'Перегрев'], overheatsOn: 91 },
  'power-field': {
    aliases: ['Силовое'],
    sunders: 75,
    unbreakable: true,
    hordeHits: (_hits, { weapon }) => Number(weapon.class === 'melee'),
  },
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
  recharge: { aliases: ['Recharges', 'Перезаряжаемое', 'Перезарядка'], recharges: () => true },
  reinforced: { aliases: ['Shatter Resistant'], unbreakable: true },
  reliable: { first: { confirmsJam: true }, second: { jamsOn: 100 } },
  scatter: {
    aliases: ['Разброс', 'Рассеивание'],
    first: {
      extraHits: (_hits, degrees, strike) => rangeBand(strike) === 'point-blank' && Math.floor(degrees / 2),
      armour: (armour, strike) =>
        ['long', 'extreme', 'beyond'].includes(rangeBand(strike)) ? 2 * armour : armour,
    },
    second: {
      toHit: (strike) => isClose(strike) && 10,
      damage: (strike) => (rangeBand(strike) === 'point-blank' ? 3 : rangeBand(strike) !== 'short' && -3),
    },
  },
  shield: {},
  spray: { aliases: ['Распыление'], cone: true, area: true },
  'step-by-step': { parry: 10, toHit: ({ weapon }) => weapon.class === 'melee' && 10 },
  storm: {
    rated: true,
    aliases: ['Шторм'],
    ammunition: (_strike, x = 2) => Math.max(1, x),
    extraHits: (hits, _degrees, _strike, x = 2) => hits * Math.max(0, x - 1),
  },
  tearing: { aliases: ['Разрывное', 'Рвущее'], dropsLowest: true },
  'twin-linked': {
    aliases: ['Сдвоенное'],
    ammunition: () => 2,
    toHit: () => 20,
    extraHits: (_hits, degrees) => degrees >= 2 && 1,
  },
  'two-handed': {},
  unbalanced: { parry: -10 },
  unreliable: { jamsOn: 91 },
  unwieldy: { parry: 'never' },
  vengeful: {
    rated: true,
    aliases: ['Extreme', 'Экстремальное', 'Отмщающее'],
    furyOn: (_strike, x = 9) => x,
  },
  volatile: { aliases: ['Нестабильное'], sureFury: true },
  ...AFTER_HIT_QUALITIES,
  ...WARP_QUALITIES,
}
