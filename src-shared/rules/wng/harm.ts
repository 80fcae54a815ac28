import { say, type Text } from '../../locales/message'
import type { Moment } from '../abilities/ability'
import { activate } from '../abilities/activate'
import { inForce } from '../abilities/in-force'
import { formula } from '../dice/formula'
import { term, type Context } from '../fight/context'
import { required } from '../fight/scene'
import { othersOf } from '../fight/sides'
import type { RuleKey } from '../fight/step'
import { isForOneMember, worksInDeath } from './abilities/killing-blow'
import { bonusTo, isGranted, NO_RULES, sourceOf, type Rules } from './abilities/queries'
import { activeOn, conditionOn, cure, cureAll } from './afflict'
import type { Strike } from './attack/strike'
import { bodyOf, isOut } from './bodies/body'
import type { Fighter, Wng } from './game'
import { losePart } from './injuries/traumatic'
import { BODY_PARTS } from './state'
import type { TestResult } from './test'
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
  /** No Determination can be rolled against it. */
  certain?: boolean
  /** The attack that deals it. */
  strike?: Strike
  /** The roll that has lessened it. */
  determination?: TestResult
  /** What deals it, where that matters to a vehicle. A `fault` is a row of its own tables. */
  cause?: 'ram' | 'fire' | 'fault'
}

export function woundsIn({ wounds = 0, mortal = 0 }: Harm): number {
  return wounds + mortal
}

export function momentOf(self: Fighter, harm: Harm): Moment<Wng> {
  return { self, other: harm.strike?.attacker, strike: harm.strike, harm }
}

export function rollAmount(by: Fighter, amount: string, text: Text, ctx: Context): number {
  const dice = formula(amount)
  return Math.max(0, dice.bonus + (dice.count > 0 ? ctx.roll({ name: 'amount', text, dice, by }).total : 0))
}

/** For what several may roll on one card: the roll says whose it is. */
export function rollOwnAmount(victim: Fighter, amount: string, what: Text, ctx: Context): number {
  return rollAmount(victim, amount, say('status.gains', { who: victim.name, what }), ctx)
}

/** Damage that no attack deals, before Resilience. */
export function sufferDamage(
  victim: Fighter,
  {
    damage,
    ap,
    area,
    ...harm
  }: { damage: number; ap: number; area: boolean } & Pick<Harm, 'members' | 'cause'>,
  ctx: Context,
): void {
  const { invulnerable } = victim.creature
  const piercing = { ap: term(say('wng.ap'), ap, 'wng.damage'), area, invulnerable, rules: NO_RULES }
  const terms = [{ label: '', value: damage }, ...bodyOf(victim).soak(victim, piercing)]
  suffer(victim, { wounds: ctx.sum('wng.damage', terms, { text: victim.name }), ...harm }, ctx)
}

/** Returns the Wounds dealt. */
export function suffer(victim: Fighter, harm: Harm, ctx: Context): number {
  if (isOut(victim) || woundsIn(harm) + (harm.shock ?? 0) === 0) return 0
  const here = ctx.at('damaged')
  const rules = activate('damaged', momentOf(victim, harm), here)
  const shield = sourceOf('intercept', rules)?.owner
  // Nobody shields the shield in turn.
  if (shield && shield.id !== victim.id && isGranted('intercept', rules, here)) {
    const own = inForce('damaged', momentOf(shield, harm))
    endure(shield, { ...harm, members: 1 }, own, here.at(shield.id))
    return 0
  }
  return endure(victim, harm, rules, ctx)
}

function endure(victim: Fighter, harm: Harm, rules: Rules, ctx: Context): number {
  if (isOut(victim) || isGranted('no-harm', rules, ctx)) return 0
  const left = bodyOf(victim).resist(victim, lessened(harm, rules, ctx), ctx.at('determination'))
  const numb = Boolean(left.shock || left.agonising) && isGranted('no-shock', rules, ctx)
  return takeHarm(victim, numb ? { ...left, shock: 0, agonising: false } : left, ctx)
}

function lessened(harm: Harm, rules: Rules, ctx: Context): Harm {
  if (rules.length === 0) return harm
  const { wounds = 0, mortal = 0 } = harm
  const terms = wounds > 0 ? bonusTo('wounds-taken', rules) : []
  const text = say('wng.harm.wounds')
  return {
    ...harm,
    wounds:
      terms.length > 0 ? ctx.sum('wng.damage', [{ label: '', value: wounds }, ...terms], { text }) : wounds,
    mortal: mortal > 0 && isGranted('no-mortal', rules, ctx) ? 0 : mortal,
  }
}

/** Harm that nothing can lessen any more, and what it sets off. Returns the Wounds dealt. */
export function takeHarm(victim: Fighter, harm: Harm, ctx: Context): number {
  if (isOut(victim)) return 0
  const body = bodyOf(victim)
  const standing = body.members(victim.state)
  body.suffer(victim, harm, ctx)
  const moment = momentOf(victim, harm)
  const wanted = isOut(victim) ? worksInDeath : undefined
  if (harm.determination)
    activate('determined', { ...moment, result: harm.determination }, ctx.at('determined'), wanted)
  if (woundsIn(harm) > 0) activate('hurt', moment, ctx.at('hurt'), wanted)
  if (wanted) afterDeath(victim, ctx, harm.strike)
  else {
    if (!isOut(victim) && body.members(victim.state) < standing)
      activate('slain', moment, ctx.at('slain'), isForOneMember)
    const points = woundsIn(harm) + (harm.shock ?? 0) + (harm.agonising ? woundsIn(harm) : 0)
    const shaken =
      points > 0 && !isOut(victim) ? activeOn(victim).find(({ entry }) => entry.onHarm) : undefined
    shaken?.entry.onHarm?.(victim, points, ctx.at(shaken.self.id))
  }
  return woundsIn(harm)
}

/** Plays an Annihilation. Call it once the harm that killed is done, since the dead may rise. */
export function afterDeath(self: Fighter, ctx: Context, strike?: Strike): void {
  activate('slain', { self, other: strike?.attacker, strike }, ctx.at('slain'))
}

/** A death that no harm causes. */
export function kill(victim: Fighter, rule: RuleKey, ctx: Context, why?: Text): void {
  if (isOut(victim)) return
  die(victim, rule, ctx, why)
  afterDeath(victim, ctx)
}

/** Frees anyone that a dead fighter was holding, by hand or by a power. */
export function releaseHeld(grappler: Fighter, ctx: Context): void {
  cureAll(grappler, 'sustaining', ctx)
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
  losePart(victim, required(BODY_PARTS[total - 1], 'part'), ctx)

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
  activate('fall', { self: victim }, ctx.at('falling'))
  if (steps === 0) return
  const further = steps > 1 ? rollOwnAmount(victim, `${steps - 1}d3`, say('wng.mortal'), ctx.at('fall')) : 0
  suffer(victim, { mortal: 1 + further, members: bodyOf(victim).members(victim.state) }, ctx.at('fall'))
}
