import { say } from '../../../locales/message'
import { granting, inForce } from '../../abilities/in-force'
import type { Context } from '../../fight/context'
import { untilCured, untilFightEnds } from '../../fight/timer'
import { sayWording } from '../../tables/wording'
import { mapOf } from '../../space/map-rules'
import { partOf, sideOf } from '../attack/hit/location'
import { isInanimate } from '../bodies/body'
import { isOut } from '../conditions/active'
import { afflict } from '../conditions/afflict'
import { ignite } from '../conditions/hazards'
import { injure } from '../conditions/injuries'
import type { DamageType } from '../creature'
import { testFear } from '../fear'
import type { Fighter } from '../game'
import type { Options } from '../options'
import { guessFact, passesEffectTest } from '../tables/checks'
import type { Effect } from '../tables/effect'
import { destroyGear, jamGuns } from '../tables/gear'
import { drop, hurt, kill, taint, weaken } from '../tables/harms'
import { setStatus } from '../tables/status'
import { chance } from '../test'
import { rollAmount, RULE, timerFor, type Critical, type Op } from './critical'
import { caughtBy, detonateAfter, followUp, loseHeld, strayShot } from './critical-bystanders'
import { BUILT_IN_TABLES, ROWS, type CriticalTables } from './critical-tables'
import { defer } from './deferred'
import { gainFatigue } from './fatigue'
import { stripArmour } from './harm'
import { credit, granted, momentOf } from './incoming'

export function criticalTablesOf({ criticalTables, criticals, rendingHead }: Options): CriticalTables {
  return criticalTables ?? BUILT_IN_TABLES[criticals === 'second' ? criticals : rendingHead]()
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

  const label = effects.find((each): each is Op<'label'> => each.op === 'label')
  const what = label ? say('tables.named', { row: cause, label: sayWording(label) }) : cause
  ctx.report(RULE, say('status.gains', { who: victim.name, what }))
  applyEffects(
    effects.filter((each) => each !== label),
    { ...hit, cause, lastRow: capped === ROWS },
    ctx,
  )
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
  const defers = !critical.rule && granted(victim, 'defers-wounds') && !isOut(victim)
  const waiting = defers ? effects.filter(canWait) : []
  const deferred = waiting.length > 0 && defer(victim, waiting, location, ctx) ? waiting : []
  for (const [index, effect] of effects.entries()) {
    if (deferred.includes(effect) || (isInanimate(victim) && !REACHES_THINGS.includes(effect.op))) continue
    if (!isOut(critical.victim) || OUTLIVES_VICTIM.includes(effect.op))
      apply(effect, critical, ctx.at(index + 1))
  }
}

export function applyToBystanders(
  { effects }: Op<'area'>,
  near: Fighter[],
  { victim: source, cause, rule, lastRow }: Critical,
  ctx: Context,
): void {
  for (const victim of near)
    applyEffects(
      effects,
      { victim, source, cause, rule, location: 'body', lastRow: lastRow && victim.id === source.id },
      ctx.at(victim.id),
    )
}

/** The only effects that apply to a vehicle, as when it is caught in the area of a creature's critical. */
const REACHES_THINGS: Effect['op'][] = [
  'damage',
  'fall',
  'on_fire',
  'jam',
  'note',
  'if',
  'chance',
  'roll',
  'area',
]

const OUTLIVES_VICTIM: Effect['op'][] = [
  'area',
  'if',
  'chance',
  'roll',
  'detonate',
  'knockback',
  'follow_up_attack',
  'note',
]

function apply(effect: Effect, critical: Critical, ctx: Context): void {
  const { victim, location, cause, rule = RULE } = critical
  const side = sideOf(location)
  switch (effect.op) {
    case 'death':
      return kill(effect, critical, ctx)
    // Whoever rolls on the table reads these two.
    case 'label':
    case 'roll_perils':
      return
    case 'note':
      return ctx.report(rule, say('status.gains', { who: victim.name, what: sayWording(effect) }), 'plain')
    case 'damage':
      return hurt(effect, critical, ctx)
    case 'fall':
      return drop(effect, critical, ctx)
    case 'insanity':
    case 'corruption':
      return taint(effect, critical, ctx)
    case 'fear_test':
      // A GM's Shock table could otherwise call for itself without end.
      if (ctx.isCausedBy(effect.op)) return
      return testFear(victim, critical.source ?? victim, effect.rating, ctx.causedBy(effect.op))
    case 'fatigue':
      return gainFatigue(victim, rollAmount(critical, effect.levels, say('stat.fatigue'), ctx), ctx)
    case 'prone':
      return afflict(victim, { id: 'prone', until: untilFightEnds() }, ctx)
    case 'stand_needs_full_action':
      return afflict(victim, { id: 'slow-to-stand', until: untilFightEnds() }, ctx)
    case 'blood_loss':
      return afflict(victim, { id: 'bleeding', until: untilCured() }, ctx, critical.strike)
    case 'on_fire':
      return ignite(victim, ctx)
    case 'characteristic':
      return weaken(effect, critical, ctx)
    case 'deafened':
      return injure(
        victim,
        { id: 'deaf', cause, until: timerFor(critical, effect, say('injury.deaf'), ctx) },
        ctx,
      )
    case 'useless': {
      const until = timerFor(
        critical,
        effect,
        say(`maimed.${effect.part}`, { side: side ?? '', how: 'useless' }),
        ctx,
      )
      return injure(victim, { id: effect.part, how: 'useless', side, cause, until }, ctx)
    }
    case 'broken':
    case 'lose': {
      const value = effect.count ? rollAmount(critical, effect.count, say('injury.fingers'), ctx) : undefined
      const how = effect.op === 'lose' ? 'lost' : 'broken'
      return injure(victim, { id: effect.part, how, side, cause, value }, ctx)
    }
    case 'drop_held':
      return loseHeld(victim, 'dropped', ctx)
    case 'destroy_held':
      return loseHeld(victim, 'destroyed', ctx)
    case 'disable_held':
      return loseHeld(victim, 'disabled', ctx)
    case 'jam':
      return jamGuns(victim, rule, ctx)
    case 'destroy_gear':
      return destroyGear(victim, rule, ctx)
    case 'helmet_off':
      return stripArmour(victim, 'head', Infinity, ctx)
    case 'armour_destroyed':
      return stripArmour(victim, location, Infinity, ctx)
    case 'armour_reduced':
      return stripArmour(
        victim,
        location,
        rollAmount(critical, String(effect.value), say('tables.armour-lost'), ctx),
        ctx,
      )
    case 'knockback': {
      const metres = rollAmount(critical, effect.metres, say('critical.metres'), ctx)
      ctx.report(
        rule,
        say(effect.direction ? 'critical.thrown-anywhere' : 'critical.thrown', { who: victim.name, metres }),
      )
      if (critical.strike && !effect.direction)
        mapOf(victim)?.push(victim, critical.strike.attacker, metres, ctx)
      return gainFatigue(victim, metres * (effect.fatigue_per_metre ?? 0), ctx)
    }
    case 'test':
      return passesEffectTest(effect, critical, ctx)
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
      const happens = chance(victim, { rule, text: say('critical.mishap'), percent: effect.percent }, ctx)
      return applyEffects(happens ? effect.effects : [], critical, ctx)
    }
    case 'roll': {
      const rolled = rollAmount(critical, effect.dice, say('critical.which'), ctx)
      const row = effect.rows.find(({ min, max }) => min <= rolled && rolled <= max)
      return applyEffects(row?.effects ?? [], critical, ctx)
    }
    case 'risk_each_round': {
      const until = timerFor(critical, effect, say('condition.risk'), ctx)
      return afflict(victim, { id: 'risk', value: effect.percent, effect, until }, ctx)
    }
    case 'each_turn': {
      const until = timerFor(critical, effect, say('condition.beset'), ctx)
      return afflict(victim, { id: 'beset', effect, until }, ctx)
    }
    case 'area':
      return applyToBystanders(effect, caughtBy(effect, critical, ctx), critical, ctx)
    case 'detonate':
      return detonateAfter(critical, effect.delay_rounds ?? 0, ctx)
    case 'follow_up_attack':
      return followUp(critical, ctx)
    case 'hit_by_held_weapon':
      return strayShot(critical, ctx)
    default:
      return setStatus(effect, critical, ctx)
  }
}
