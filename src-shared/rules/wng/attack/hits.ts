import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import type { Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { isGranted, joinRules } from '../abilities/queries'
import { fullDefence } from '../actions/defence'
import { bodyOf, isAlive, isOut } from '../bodies/body'
import { hasToken, spend } from '../economy'
import type { Fighter } from '../game'
import type { TestResult } from '../test'
import { throughHulls } from '../vehicles/exposure'
import { askByHand } from './by-hand'
import { harmBystanders, rollCritical } from './critical'
import { rollDamage, type Shifts } from './damage'
import { guardsOf } from './prepare'
import type { Strike } from './strike'
import { blastOf, isArea } from './to-hit'
import { wound, type Landed } from './wound'

/** An area wider than this may be too wide to leave. */
const WIDEST_ESCAPE = 10

export interface Hit {
  victim: Fighter
  needed: number
  /** How many members are hit, if the victim is a mob. */
  members: Term[]
}

interface Roll {
  result: TestResult
  shifts: Shifts
  critical: boolean
}

/** Damage and the critical are rolled once, for all who were hit. */
export function landHits(strike: Strike, struck: Hit[], roll: Roll, ctx: Context): void {
  const hits = (isArea(strike) ? throughHulls(struck, strike.attacker) : struck)
    .filter(({ victim }) => !isOut(victim) && !escapesArea(strike, victim, ctx.at('dodge', victim.id)))
    .map((hit) => land(strike, hit, roll, ctx.at('hit', hit.victim.id)))
  const [first] = hits
  if (!first) return
  const { result, shifts } = roll
  const damage =
    strike.weapon.damage === null ? undefined : rollDamage(strike, shifts, result.rules, first.rules, ctx)
  const rolled = hits.some(({ victim, deadly }) => deadly && bodyOf(victim).takesCritical(strike))
  const critical = rolled
    ? rollCritical(strike, joinRules(result.rules, first.rules), ctx.at('critical'))
    : undefined
  const anyMob = hits.some(({ victim }) => bodyOf(victim).isGroup)
  const more = anyMob ? askByHand('more-members', say('wng-ability.other-members'), ctx) : []

  for (const hit of hits) {
    const felt = hit.deadly && bodyOf(hit.victim).takesCritical(strike) ? critical : undefined
    hit.members = [...hit.members, ...more]
    wound(strike, hit, { result, damage, critical: felt }, ctx.at('hit', hit.victim.id))
  }
  if (critical) harmBystanders(critical, ctx)
}

/** Plays both sides' abilities for one hit. */
function land(strike: Strike, { victim, members }: Hit, { result, critical }: Roll, ctx: Context): Landed {
  const { attacker } = strike
  const rules = activate('hit', { self: attacker, other: victim, strike, result }, ctx)
  const struck = activate('struck', { self: victim, other: attacker, strike, result }, ctx.at('struck'))
  const guards = joinRules(guardsOf(victim, strike), struck)
  return { victim, members, rules, guards, deadly: critical && !isGranted('no-critical', guards, ctx) }
}

function escapesArea(strike: Strike, victim: Fighter, ctx: Context): boolean {
  if (!isArea(strike) || !isAlive(victim)) return false
  const rule = 'wng.dodge-area'
  const options = (['none', 'defence', 'dive'] as const).map((value) => ({
    value,
    text: say(`wng.dodge.${value}`),
  }))
  const how = ctx.one({
    name: 'how',
    rule,
    text: victim.name,
    initial: 'none',
    options,
    rare: !hasToken(victim, 'reflex') || victim.combatant?.aboard !== undefined,
  })
  if (how === 'defence') fullDefence(victim, true, ctx)
  if (how !== 'dive') return false

  spend(victim, ['reflex'], ctx)
  if ((blastOf(strike) ?? 0) > WIDEST_ESCAPE)
    ctx.warn(rule, say('wng.warn.too-wide', { metres: WIDEST_ESCAPE }))
  ctx.report(rule, say('wng.dives', { who: victim.name }), 'plain')
  return true
}
