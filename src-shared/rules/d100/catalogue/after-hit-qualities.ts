import { say, type Text } from '../../../locales/message'
import { formula, writeFormula } from '../../dice/formula'
import { term, type Context } from '../../fight/context'
import { memoryOf } from '../../fight/fighter'
import { forTurns, untilFightEnds } from '../../fight/timer'
import { RULE, type LandedHit, type Quality } from '../attack/quality'
import { armourAt, bonus } from '../characteristics'
import { conditionOn } from '../conditions/active'
import { afflict, drop } from '../conditions/afflict'
import type { Characteristic } from '../creature'
import type { Fighter } from '../game'
import type { Condition } from '../state'
import { rollTest, type TestResult } from '../test'
import { loseArmour } from '../vehicles/damage/hull'
import { stripArmour, takeDamage } from '../wounds/harm'
import { poison } from '../wounds/poison'

const SEALED = 20

/** The qualities whose work begins once a hit has landed. */
export const AFTER_HIT_QUALITIES = {
  bane: {
    rated: true,
    onWound({ victim, location }, x = 0, ctx) {
      const text = say('quality.bane')
      const { passed, degrees } = resist(victim, 't', text, -10 * x, ctx)
      if (!passed)
        takeDamage(victim, { amount: ctx.sum(RULE, term('', degrees, RULE), { text }), location }, ctx)
    },
  },
  challenge: {
    rated: true,
    onHit({ victim }, x = 0, ctx) {
      if (resist(victim, 'wp', say('quality.challenge'), -10 * x, ctx).passed) return
      afflict(victim, { id: 'challenged', until: forTurns(victim, 1) }, ctx)
    },
  },
  concussive: {
    rated: true,
    aliases: ['Сотрясающее', 'Контузящее'],
    first: { onHit: (hit, _x, ctx) => concuss(hit, -10 * hit.degrees, () => 1, ctx) },
    second: { onHit: (hit, x = 0, ctx) => concuss(hit, -10 * x, (failure) => failure, ctx) },
  },
  corrosive: {
    rated: true,
    aliases: ['Едкое', 'Коррозийное'],
    onHit({ strike, victim, location }, x, ctx) {
      const text = say('quality.corrosive')
      const points = x ?? rollD10s(1, 'amount', text, strike.attacker, ctx)
      const armour = armourAt(victim, location)
      if (armour > 0) stripArmour(victim, location, points, ctx)
      if (points <= armour) return
      const terms = [{ label: '', value: points }, ...term(say('damage.armour'), -armour, RULE)]
      takeDamage(victim, { amount: ctx.sum(RULE, terms, { text }), type: strike.weapon.type, location }, ctx)
    },
    onVehicle({ attacker, target, weapon }, facing, x, ctx) {
      const points = x ?? rollD10s(1, 'amount', say('quality.corrosive'), attacker, ctx)
      const amount = points - armourAt(target, 'body', facing)
      loseArmour(target, facing, points, ctx)
      takeDamage(target, { amount, type: weapon.type, facing }, ctx)
    },
  },
  crippling: {
    rated: true,
    aliases: ['Увечащее'],
    onWound({ victim, location }, x = 1, ctx) {
      if ((conditionOn(victim, 'crippled')?.value ?? 0) >= x) return
      drop(victim, 'crippled')
      afflict(victim, { id: 'crippled', value: x, location, until: untilFightEnds() }, ctx)
    },
  },
  'deadly-snare': {
    rated: true,
    aliases: ['Смертельная ловушка', 'Смертельный силок'],
    onHit({ strike: { attacker, weapon }, victim }, x = 0, ctx) {
      const dice = formula(weapon.damage ?? '0')
      const strength = weapon.addsStrength ? bonus(attacker, 's') : 0
      const barbs = {
        dice: writeFormula({ ...dice, bonus: dice.bonus + strength }),
        type: weapon.type,
        penetration: Math.max(0, formula(weapon.penetration).bonus),
      }
      ensnare(victim, x, barbs, ctx)
    },
  },
  'drain-life': {
    aliases: ['Иссушение жизни', 'Похищение жизни'],
    onWound: (hit, _x, ctx) => dealWillpowerDamage(hit, say('quality.drain-life'), ctx),
  },
  hallucinogenic: {
    rated: true,
    aliases: ['Галлюциноген'],
    onHit({ victim }, x = 0, ctx) {
      const [text, mask] = [say('quality.hallucinogenic'), say('qualities.sealed')]
      const memory = memoryOf(victim, 'sealed')
      const sealed = ctx.flag({ name: 'sealed', rule: RULE, text: mask, initial: false, memory })
      const modifiers = [...term(text, -10 * x, RULE), ...term(mask, sealed && SEALED, RULE)]
      const { passed, degrees } = rollTest(
        victim,
        { rule: RULE, characteristic: 't', tags: ['gas'], modifiers, purpose: against(text) },
        ctx,
      )
      if (passed) return
      const value = rollD10s(1, 'row', text, victim, ctx)
      afflict(victim, { id: 'hallucinating', value, until: forTurns(victim, 1 + degrees) }, ctx)
    },
  },
  haywire: {
    rated: true,
    aliases: ['Электромагнитное', 'Помехи'],
    onImpact({ attacker }, metres = 0, ctx) {
      const n = rollD10s(1, 'row', say('quality.haywire'), attacker, ctx)
      ctx.report(RULE, say('qualities.haywire', { n, metres }), 'warning')
    },
  },
  shocking: {
    aliases: ['Шокирующее'],
    first: {
      onWound({ victim, amount, location }, _x, ctx) {
        const modifiers = term(say('damage.armour'), 10 * armourAt(victim, location), RULE)
        const purpose = against(say('quality.shocking'))
        const { passed } = rollTest(victim, { rule: RULE, characteristic: 't', modifiers, purpose }, ctx)
        if (!passed) stun(victim, Math.ceil(amount / 2), ctx)
      },
    },
    second: {
      onWound({ victim }, _x, ctx) {
        const { passed, degrees } = resist(victim, 't', say('quality.shocking'), 0, ctx)
        if (!passed) stun(victim, degrees, ctx)
      },
    },
  },
  smoke: {
    rated: true,
    aliases: ['Дым'],
    onImpact({ attacker }, metres = 0, ctx) {
      const n = 10 + rollD10s(1, 'rounds', say('quality.smoke'), attacker, ctx)
      ctx.report(RULE, say('qualities.smoke', { n, metres }), 'warning')
    },
  },
  snare: {
    rated: true,
    aliases: ['Силок', 'Ловушка', 'Обездвиживающее'],
    onHit: ({ victim }, x = 0, ctx) => ensnare(victim, x, {}, ctx),
  },
  toxic: {
    rated: true,
    aliases: ['Отравленное', 'Ядовитое'],
    onWound: ({ victim, amount }, rating, ctx) => poison(victim, { amount, rating }, ctx),
  },
} satisfies Record<string, Quality>

/** An opposed Willpower test. If the wielder wins, deals 1d10 per degree, ignoring armour and Toughness. */
export function dealWillpowerDamage(
  { strike: { attacker }, victim, location }: LandedHit,
  text: Text,
  ctx: Context,
): void {
  const purpose = say('purpose.wield', { quality: text })
  const will = rollTest(attacker, { rule: RULE, characteristic: 'wp', purpose }, ctx.at('wielder'))
  if (!will.passed || will.degrees === 0) return
  const answer = resist(victim, 'wp', text, 0, ctx.at('victim'))
  if (answer.passed && answer.degrees >= will.degrees) return
  const amount = rollD10s(will.degrees, 'damage', text, attacker, ctx)
  takeDamage(victim, { amount, type: 'energy', location }, ctx)
}

function against(quality: Text): Text {
  return say('purpose.resist', { quality })
}

function resist(
  victim: Fighter,
  key: Characteristic,
  quality: Text,
  modifier: number,
  ctx: Context,
): TestResult {
  const modifiers = term(quality, modifier, RULE)
  return rollTest(victim, { rule: RULE, characteristic: key, modifiers, purpose: against(quality) }, ctx)
}

function rollD10s(count: number, name: string, text: Text, by: Fighter, ctx: Context): number {
  return ctx.roll({ name, rule: RULE, text, dice: { count, sides: 10 }, by }).total
}

function stun(victim: Fighter, rounds: number, ctx: Context): void {
  afflict(victim, { id: 'stunned', until: forTurns(victim, rounds) }, ctx)
}

function concuss(
  { victim, amount }: LandedHit,
  modifier: number,
  rounds: (failure: number) => number,
  ctx: Context,
): void {
  const { passed, degrees } = resist(victim, 't', say('quality.concussive'), modifier, ctx)
  if (!passed) stun(victim, rounds(degrees), ctx)
  if (amount > bonus(victim, 's')) afflict(victim, { id: 'prone', until: untilFightEnds() }, ctx)
}

function ensnare(victim: Fighter, x: number, barbs: Partial<Omit<Condition, 'id'>>, ctx: Context): void {
  if (conditionOn(victim, 'snared') || resist(victim, 'ag', say('quality.snare'), -10 * x, ctx).passed) return
  afflict(victim, { id: 'snared', value: x, until: untilFightEnds(), ...barbs }, ctx)
}
