import { say, type Text } from '../../locales/message'
import { formula } from '../dice/formula'
import { term, type Context } from '../fight/context'
import { now } from '../fight/scene'
import { othersOf } from '../fight/sides'
import type { RuleKey, Term } from '../fight/step'
import { afflict, conditionOn, cure, cureAll } from './afflict'
import { bodyOf, isOut } from './bodies/body'
import type { Fighter } from './game'
import { BODY_PARTS } from './state'
import { tierOf, valueOf } from './values'

/** The harm of one hit, after Resilience. */
export interface Harm {
  wounds?: number
  /** Mortal Wounds, which ignore Determination. */
  mortal?: number
  shock?: number
  /** How many members of a mob are hit. */
  members?: number
  /** Each Wound dealt is a Shock too. */
  agonising?: boolean
}

export function rollAmount(by: Fighter, amount: string, text: Text, ctx: Context): number {
  const dice = formula(amount)
  return Math.max(0, dice.bonus + (dice.count > 0 ? ctx.roll({ name: 'amount', text, dice, by }).total : 0))
}

/** What an attack brings against Resilience. */
export interface Piercing {
  ap: number
  area: boolean
  /** The victim's armour is Invulnerable, and the attack does not ignore that. */
  invulnerable: boolean
}

export function resilienceTerms(victim: Fighter, { ap, area, invulnerable }: Piercing): Term[] {
  const { armour } = victim.creature
  const { ap: reading, fullDefence } = victim.situation.options
  const resilience = valueOf(victim, 'resilience')
  const pierced = invulnerable ? 0 : Math.min(ap, reading === 'armour' ? armour : resilience)
  const defending = (fullDefence === 'source' || area) && conditionOn(victim, 'full-defence')?.value
  return [
    { label: say('wng.derived.resilience'), value: 0 - resilience },
    ...term(say('wng.ap'), pierced, 'wng.damage'),
    ...term(say('wng.condition.full-defence'), defending && -defending, 'wng.full-defence'),
  ]
}

/** Returns the Wounds dealt. */
export function suffer(victim: Fighter, harm: Harm, ctx: Context): number {
  return isOut(victim) ? 0 : bodyOf(victim).suffer(victim, harm, ctx)
}

/** Frees anyone that a dead fighter was grappling. */
export function releaseGrappled(grappler: Fighter, ctx: Context): void {
  for (const other of othersOf(grappler)) {
    const grip = conditionOn(other, 'restrained')
    if (grip?.by === grappler.id) cure(other, grip, ctx)
  }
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
  afflict(victim, { id: 'traumatic', part: BODY_PARTS[total - 1], since: now(victim.situation.scene) }, ctx)

  const dying = conditionOn(victim, 'dying')
  if (!dying) return
  dying.value = (dying.value ?? 0) + 1
  if (dying.value > tierOf(victim.situation) + 1)
    die(victim, rule, ctx, say('wng.death.trauma', { n: dying.value }))
}

/** `why` is for a death that the loss of Wounds does not explain. */
export function die(victim: Fighter, rule: RuleKey, ctx: Context, why?: Text): void {
  if (isOut(victim)) return
  if (why) ctx.tell(rule, why, 'harm')
  bodyOf(victim).die(victim, rule, ctx)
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
  suffer(victim, { mortal: 1 + further, members: bodyOf(victim).members(victim.state) }, ctx.at('fall'))
}
