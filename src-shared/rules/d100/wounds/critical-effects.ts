import { say, type IdsOf, type Text } from '../../../locales/message'
import { granting, inForce } from '../../abilities/in-force'
import { formula } from '../../dice/formula'
import type { Context } from '../../fight/context'
import { untilCured, untilFightEnds } from '../../fight/timer'
import { partOf, sideOf } from '../attack/location'
import { armourAt, characteristic } from '../characteristics'
import { isOut, type ConditionId } from '../conditions/active'
import { afflict } from '../conditions/afflict'
import { ignite } from '../conditions/hazards'
import { injure } from '../conditions/injuries'
import { CHARACTERISTICS, hasQuality, isGun, type DamageType } from '../creature'
import type { Fighter } from '../game'
import type { Options } from '../options'
import { chance, rollTest, skillTest } from '../test'
import { alter } from './characteristic-damage'
import { rollAmount, RULE, timerFor, type Critical, type Op } from './critical'
import { caughtBy, detonateAfter, followUp, grenadesOf, loseHeld, strayShot } from './critical-bystanders'
import { BUILT_IN_TABLES, ROWS, type CriticalTables, type Effect } from './critical-tables'
import { defer } from './deferred'
import { gainFatigue } from './fatigue'
import { die, stripArmour, sufferDice } from './harm'
import { credit, granted, momentOf } from './incoming'

export function criticalTablesOf({ criticalTables, rendingHead }: Options): CriticalTables {
  return criticalTables ?? BUILT_IN_TABLES[rendingHead]
}

export function applyCritical(
  { type, row, ...hit }: Omit<Critical, 'cause'> & { type: DamageType; row: number },
  ctx: Context,
): void {
  const { victim, location } = hit
  const capped = Math.min(ROWS, row)
  const cause = say('critical.row', {
    row: capped,
    type: say(`type.${type}`),
    where: say(`location.${location}`),
  })
  const effects = criticalTablesOf(victim.situation.options)[type][partOf(location)][capped - 1] ?? []
  const guards = hit.guards ?? inForce('damaged', momentOf(victim, hit))
  const shield =
    granted(victim, 'no-anatomy') ??
    (effects.some(canKill) ? undefined : granting(guards, 'ignores-criticals'))
  if (shield) return credit(shield, say('harm.ignores-row', { row: cause }), ctx)

  ctx.report(RULE, say('status.gains', { who: victim.name, what: cause }))
  applyEffects(effects, { ...hit, cause, lastRow: capped === ROWS }, ctx)
}

/** At any depth, as in "tests Toughness or dies". */
function canKill(effect: unknown): boolean {
  if (typeof effect !== 'object' || effect === null) return false
  return (effect as Effect).op === 'death' || Object.values(effect).some(canKill)
}

/** Death does not wait for the fight's end, and nor does what happens to others. */
function canWait(effect: Effect): boolean {
  return !canKill(effect) && !['area', 'detonate', 'follow_up_attack'].includes(effect.op)
}

export function applyEffects(effects: readonly Effect[], critical: Critical, ctx: Context): void {
  const { victim, location } = critical
  const waiting = granted(victim, 'defers-wounds') && !isOut(victim) ? effects.filter(canWait) : []
  const deferred = waiting.length > 0 && defer(victim, waiting, location, ctx) ? waiting : []
  for (const [index, effect] of effects.entries()) {
    if (deferred.includes(effect)) continue
    if (!isOut(critical.victim) || OUTLIVES_VICTIM.includes(effect.op))
      apply(effect, critical, ctx.at(index + 1))
  }
}

export function applyToBystanders(
  { effects }: Op<'area'>,
  near: Fighter[],
  { victim: source, cause }: Critical,
  ctx: Context,
): void {
  for (const victim of near)
    applyEffects(effects, { victim, source, cause, location: 'body' }, ctx.at(victim.id))
}

const OUTLIVES_VICTIM: Effect['op'][] = [
  'area',
  'if',
  'chance',
  'roll',
  'detonate',
  'knockback',
  'follow_up_attack',
]

const CONDITION_OF = {
  stunned: 'stunned',
  blinded: 'blinded',
  half_move: 'half-move',
  half_action_only: 'half-action',
  speech_impaired: 'speech-impaired',
  speech_drowned: 'speech-drowned',
  flee: 'fleeing',
} as const satisfies Partial<Record<Effect['op'], ConditionId>>

function apply(effect: Effect, critical: Critical, ctx: Context): void {
  const { victim, location, cause, lastRow } = critical
  const side = sideOf(location)
  switch (effect.op) {
    case 'death':
      return die(victim, RULE, ctx)
    case 'fatigue':
      return gainFatigue(victim, rollAmount(victim, effect.levels, say('stat.fatigue'), ctx), ctx)
    case 'damage': {
      const harm = { rule: RULE, text: victim.name, dice: formula(effect.dice), noCritical: lastRow } as const
      // Armour protects a bystander, but not the victim from its own wound.
      return sufferDice(
        victim,
        { ...harm, type: effect.type ?? 'impact', armour: Boolean(critical.source) },
        ctx,
      )
    }
    case 'stunned':
    case 'blinded':
    case 'half_move':
    case 'half_action_only':
    case 'speech_impaired':
    case 'speech_drowned':
    case 'flee': {
      const id = CONDITION_OF[effect.op]
      return afflict(victim, { id, until: timerFor(victim, effect, say(`condition.${id}`), ctx) }, ctx)
    }
    case 'prone':
      return afflict(victim, { id: 'prone', until: untilFightEnds() }, ctx)
    case 'stand_needs_full_action':
      return afflict(victim, { id: 'slow-to-stand', until: untilFightEnds() }, ctx)
    case 'blood_loss':
      return afflict(victim, { id: 'bleeding', until: untilCured() }, ctx, critical.strike)
    case 'on_fire':
      return ignite(victim, ctx)
    case 'test_penalty': {
      const until = timerFor(victim, effect, say('condition.penalty'), ctx)
      return afflict(
        victim,
        { id: 'penalty', tests: effect.tests, value: effect.value, location, until },
        ctx,
      )
    }
    case 'characteristic':
      return weaken(victim, effect, ctx)
    case 'deafened':
      return injure(
        victim,
        { id: 'deaf', cause, until: timerFor(victim, effect, say('injury.deaf'), ctx) },
        ctx,
      )
    case 'useless': {
      const until = timerFor(
        victim,
        effect,
        say(`maimed.${effect.part}`, { side: side ?? '', how: 'useless' }),
        ctx,
      )
      return injure(victim, { id: effect.part, how: 'useless', side, cause, until }, ctx)
    }
    case 'broken':
    case 'lose': {
      const value = effect.count ? rollAmount(victim, effect.count, say('injury.fingers'), ctx) : undefined
      const how = effect.op === 'lose' ? 'lost' : 'broken'
      return injure(victim, { id: effect.part, how, side, cause, value }, ctx)
    }
    case 'drop_held':
      return loseHeld(victim, 'dropped', ctx)
    case 'destroy_held':
      return loseHeld(victim, 'destroyed', ctx)
    case 'helmet_off':
      return stripArmour(victim, 'head', Infinity, ctx)
    case 'armour_destroyed':
      return stripArmour(victim, location, Infinity, ctx)
    case 'armour_reduced':
      return stripArmour(victim, location, effect.value, ctx)
    case 'knockback': {
      const metres = rollAmount(victim, effect.metres, say('critical.metres'), ctx)
      ctx.report(RULE, say('critical.thrown', { who: victim.name, metres }))
      return gainFatigue(victim, metres * (effect.fatigue_per_metre ?? 0), ctx)
    }
    case 'test':
      return passesEffectTest(victim, effect, ctx)
        ? applyEffects(effect.pass ?? [], critical, ctx.at('pass'))
        : applyEffects(effect.fail, critical, ctx.at('fail'))
    case 'if':
      return ctx.flag({
        name: 'if',
        text: say(`fact.${effect.cond}`),
        initial: guessFact(effect.cond, critical),
      })
        ? applyEffects(effect.then, critical, ctx.at('then'))
        : applyEffects(effect.else ?? [], critical, ctx.at('else'))
    case 'chance': {
      const happens = chance(
        victim,
        { rule: RULE, text: say('critical.mishap'), percent: effect.percent },
        ctx,
      )
      return applyEffects(happens ? effect.effects : [], critical, ctx)
    }
    case 'roll': {
      const rolled = rollAmount(victim, effect.dice, say('critical.which'), ctx)
      const row = effect.rows.find(({ min, max }) => min <= rolled && rolled <= max)
      return applyEffects(row?.effects ?? [], critical, ctx)
    }
    case 'risk_each_round': {
      const until = timerFor(victim, effect, say('condition.risk'), ctx)
      return afflict(victim, { id: 'risk', value: effect.percent, effect, until }, ctx)
    }
    case 'area':
      return applyToBystanders(effect, caughtBy(effect, critical, ctx), critical, ctx)
    case 'detonate':
      return detonateAfter(critical, effect.delay_rounds ?? 0, ctx)
    case 'follow_up_attack':
      return followUp(critical, ctx)
    case 'hit_by_held_weapon':
      return strayShot(critical, ctx)
  }
}

function weaken(victim: Fighter, effect: Op<'characteristic'>, ctx: Context): void {
  const keys = CHARACTERISTICS.filter((key) => effect.chars.some((name) => name.toLowerCase() === key))
  const names = say('list', { items: keys.map((key) => say(`characteristic.${key}`)) })
  const value = effect.value === undefined ? undefined : rollAmount(victim, effect.value, names, ctx)
  const until = timerFor(victim, effect, names, ctx)
  const mode = effect.mode === 'set_if_above_10' ? 'set' : effect.mode
  for (const key of keys) {
    if (effect.mode === 'set_if_above_10' && characteristic(victim, key) <= 10) continue
    alter(victim, { characteristic: key, mode, value, until: { ...until } }, ctx.at(key))
  }
}

function passesEffectTest(victim: Fighter, { char, fail }: Op<'test'>, ctx: Context): boolean {
  const purpose = purposeOf(fail)
  if (char === 'Dodge') return rollTest(victim, { ...skillTest('dodge', RULE), purpose }, ctx).passed
  const characteristic = ({ T: 't', Ag: 'ag', WP: 'wp' } as const)[char]
  const maims = fail.some((each) => each.op === 'lose' && ['hand', 'arm', 'foot', 'leg'].includes(each.part))
  return rollTest(victim, { rule: RULE, characteristic, tags: maims ? ['maiming'] : [], purpose }, ctx).passed
}

const PURPOSE_OF: Partial<Record<Effect['op'], IdsOf<'purpose'>>> = {
  damage: 'avoid',
  death: 'live',
  drop_held: 'grip',
  fatigue: 'fatigue',
  flee: 'flee',
  on_fire: 'fire',
  prone: 'footing',
  stunned: 'stun',
  test_penalty: 'penalty',
}

/** Names a test by what failing it causes: death if that is listed, else the first effect. */
function purposeOf(fail: readonly Effect[]): Text {
  const worst = fail.find(({ op }) => op === 'death') ?? fail[0]
  if (worst?.op === 'lose') return say('purpose.keep', { part: worst.part })
  return say(`purpose.${(worst && PURPOSE_OF[worst.op]) ?? 'worse'}`)
}

/** The default answer to a question that the stat block cannot settle. */
function guessFact(fact: Op<'if'>['cond'], { victim, location }: Critical): boolean {
  const { weapons } = victim.creature
  switch (fact) {
    case 'helmet':
      return armourAt(victim, 'head') > 0
    case 'armoured':
      return armourAt(victim, location) > 0
    case 'carries_ammo':
      return weapons.some((weapon) => isGun(weapon) && weapon.clip !== null)
    case 'carries_grenades':
      return grenadesOf(victim).length > 0
    case 'holds_powered_weapon':
      return weapons.some((weapon) => hasQuality(weapon, 'power-field'))
    case 'holds_ranged_weapon':
      return weapons.some(isGun)
    case 'hits_obstacle':
    case 'holds_explosive':
      return false
  }
}
