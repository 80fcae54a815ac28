import { say, type Text } from '../../locales/message'
import { formula } from '../dice/formula'
import type { Context } from '../fight/context'
import { now } from '../fight/scene'
import { othersOf } from '../fight/sides'
import type { RuleKey } from '../fight/step'
import { removeCondition } from '../fight/timer'
import { activeOn, afflict, conditionOn, cure, cureAll } from './afflict'
import type { Fighter } from './game'
import { movePool, poolOf } from './pools'
import { isOut } from './sides'
import { BODY_PARTS } from './state'
import { rollTest } from './test'
import { classOf, isExhausted, isTroop, tierOf, valueOf } from './values'

/** What one hit does, once Resilience is past. */
export interface Harm {
  wounds?: number
  /** These ignore Determination. */
  mortal?: number
  shock?: number
  /** How many of a mob it reaches. */
  members?: number
  /** Each Wound dealt is a Shock too. */
  agonising?: boolean
}

export function rollAmount(by: Fighter, amount: string, text: Text, ctx: Context): number {
  const dice = formula(amount)
  return Math.max(0, dice.bonus + (dice.count > 0 ? ctx.roll({ name: 'amount', text, dice, by }).total : 0))
}

/** Returns the Wounds dealt. */
export function suffer(victim: Fighter, harm: Harm, ctx: Context): number {
  const { wounds = 0, mortal = 0, shock = 0, members = 1, agonising } = harm
  const { state } = victim
  if (isOut(victim)) return 0
  if (state.mob) {
    if (wounds + mortal > 0 || shock > (valueOf(victim, 'shock') ?? Infinity)) slay(victim, members, ctx)
    return wounds + mortal
  }

  const shrugged = rollDetermination(victim, wounds, ctx.at('determination'))
  const dealt = wounds - shrugged + mortal
  const overflow = takeShock(victim, shock + shrugged + (agonising ? dealt : 0), ctx)
  takeWounds(victim, dealt + overflow, ctx)
  return dealt
}

export function slay(fighter: Fighter, members: number, ctx: Context): void {
  const { mob } = fighter.state
  if (!mob || mob.size === 0) return
  mob.size = Math.max(0, mob.size - members)
  if (mob.size > 0) return
  ctx.report('wng.mob', say('wng.mob-destroyed', { who: fighter.name }))
  letGo(fighter, ctx)
}

/** The dead hold nobody. */
function letGo(grappler: Fighter, ctx: Context): void {
  for (const other of othersOf(grappler)) {
    const grip = conditionOn(other, 'restrained')
    if (grip?.by === grappler.id) cure(other, grip, ctx)
  }
}

function rollDetermination(victim: Fighter, wounds: number, ctx: Context): number {
  const rule = 'wng.determination'
  const pool = valueOf(victim, 'determination')
  const costly = ['troop', 'elite'].includes(classOf(victim))
  const unable = isExhausted(victim) || valueOf(victim, 'shock') === null || pool === 0
  if (wounds === 0 || unable || (costly && poolOf(victim.table, 'ruin') === 0)) return 0

  const text = say(costly ? 'wng.determination-ruin' : 'wng.determination', { who: victim.name })
  if (!ctx.flag({ name: 'roll', rule, text, initial: !costly })) return 0
  if (costly) movePool(victim.table, 'ruin', -1, ctx)
  const label = say('wng.derived.determination')
  const { icons } = rollTest(
    victim,
    { rule, text: victim.name, pool: [{ label, value: pool }], dn: null, bare: true },
    ctx,
  )
  const shrugged = Math.min(wounds, icons)
  ctx.tell(rule, say('wng.shrugs', { n: shrugged }))
  return shrugged
}

/** Returns what became Mortal Wounds. */
function takeShock(victim: Fighter, points: number, ctx: Context): number {
  const { state, name: who } = victim
  const max = valueOf(victim, 'shock')
  if (points === 0 || max === null) return 0
  if (isExhausted(victim)) {
    ctx.tell('wng.wounded', say('wng.shock-wounds', { who, n: points }), 'harm')
    return points
  }
  const from = state.shock
  state.shock += points
  ctx.report('wng.wounded', say('fight.gauge', { who, gauge: say('wng.shock'), from, to: state.shock }))
  if (!isExhausted(victim)) return 0
  if (isTroop(victim)) die(victim, 'wng.threats', ctx, say('wng.death.exhausted'))
  else ctx.report('wng.wounded', say('status.gains', { who, what: say('wng.exhausted') }))
  return 0
}

function takeWounds(victim: Fighter, points: number, ctx: Context): void {
  const { state } = victim
  const max = valueOf(victim, 'wounds')
  if (points === 0 || state.dead) return
  // One past its maximum, so that healing a single Wound ends Dying.
  state.wounds = Math.min(max + 1, state.wounds + points)
  if (state.wounds <= max) return

  if (points > 2 * max && !isTroop(victim))
    return die(victim, 'wng.dying', ctx, say('wng.death.outright', { n: points, max }))
  // A test with the same cause may bring a Traumatic Injury of its own.
  if (conditionOn(victim, 'dying')) return sufferTrauma(victim, ctx.at('wounds', 'trauma'))
  const question = { name: 'lingers', rule: 'wng.threats', text: say('wng.lingers'), initial: false } as const
  if (!victim.player && !(classOf(victim) === 'adversary' && ctx.flag(question)))
    return die(victim, 'wng.threats', ctx)

  afflict(victim, { id: 'dying', value: 0 }, ctx)
  afflict(victim, { id: 'memorable', since: now(victim.table.scene) }, ctx)
  afflict(victim, { id: 'prone' }, ctx)
}

export function sufferTrauma(victim: Fighter, ctx: Context): void {
  if (victim.state.dead) return
  const rule = 'wng.dying'
  const text = say('wng.condition.traumatic')
  const { total } = ctx.roll({
    name: 'part',
    rule,
    text,
    dice: { count: 1, sides: BODY_PARTS.length },
    by: victim,
  })
  afflict(victim, { id: 'traumatic', part: BODY_PARTS[total - 1], since: now(victim.table.scene) }, ctx)

  const dying = conditionOn(victim, 'dying')
  if (!dying) return
  dying.value = (dying.value ?? 0) + 1
  if (dying.value > tierOf(victim.table) + 1)
    die(victim, rule, ctx, say('wng.death.trauma', { n: dying.value }))
}

/** `why` is for a death that the loss of Wounds does not explain. */
export function die(victim: Fighter, rule: RuleKey, ctx: Context, why?: Text): void {
  if (isOut(victim)) return
  if (why) ctx.tell(rule, why, 'harm')
  if (victim.state.mob) return slay(victim, victim.state.mob.size, ctx)
  victim.state.dead = true
  ctx.report(rule, say('damage.dies', { who: victim.name }))
  for (const { entry, self } of activeOn(victim)) {
    if (entry.running || self.id === 'dying') removeCondition(victim, self)
  }
  letGo(victim, ctx)
}

export function heal(patient: Fighter, points: number, ctx: Context): void {
  const healed = Math.min(points, patient.state.wounds)
  if (healed === 0) return
  const beyond = patient.state.wounds - valueOf(patient, 'wounds')
  patient.state.wounds -= healed
  ctx.tell('wng.recovery', say('healing.healed', { who: patient.name, n: healed }), 'good')
  if (beyond > 0) ctx.append('wng.dying', say('wng.heals-beyond', { n: Math.min(beyond, healed) }))
  cureAll(patient, 'dying', ctx)
}

export function restoreShock({ state, name: who }: Fighter, points: number, ctx: Context): void {
  const from = state.shock
  state.shock = Math.max(0, from - points)
  if (from === state.shock) return
  ctx.report(
    'wng.recovery',
    say('fight.gauge', { who, gauge: say('wng.shock'), from, to: state.shock }),
    'good',
  )
}

export function fall(victim: Fighter, metres: number, ctx: Context): void {
  const steps = Math.floor(metres / 5)
  const text = say('wng.falls', { who: victim.name, metres })
  ctx.report('wng.hazards', text, steps > 0 ? 'harm' : 'plain')
  if (steps === 0) return
  const further = steps > 1 ? rollAmount(victim, `${steps - 1}d3`, say('wng.mortal'), ctx.at('fall')) : 0
  suffer(victim, { mortal: 1 + further, members: victim.state.mob?.size }, ctx.at('fall'))
}
