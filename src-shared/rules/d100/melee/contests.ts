import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import type { RuleKey, Term } from '../../fight/step'
import { untilFightEnds } from '../../fight/timer'
import { setAdjacent } from '../../space/positions'
import { unarmedOf } from '../abilities/attack/granted-weapons'
import { chooseWeapon } from '../abilities/attack/extra-attack'
import { asLanded } from '../attack/armed'
import { chooseOther } from '../attack/setup'
import { plainStrike } from '../attack/strike'
import { withAbilities } from '../attack/strike-abilities'
import { surroundingsTerms } from '../attack/surroundings'
import { isNatural } from '../attack/weapon-kind'
import { setTrouble, troubleWith } from '../attack/weapon-state'
import { bodyOf } from '../bodies/body'
import { invokes, isOut } from '../conditions/active'
import { afflict } from '../conditions/afflict'
import type { Weapon } from '../creature'
import type { Fighter } from '../game'
import { opposedTest, type Contender, type Contest } from '../opposed'
import { isUnarmed } from './unarmed'

// The melee actions that one opposed test settles.

function crossBlades(actor: Fighter, foe: Fighter, rule: RuleKey, ctx: Context): Contest {
  const strike = plainStrike(actor, foe, unarmedOf(actor))
  const side = (fighter: Fighter, more: Term[]): Contender => ({
    fighter,
    test: { rule, characteristic: 'ws', modifiers: [...more, ...surroundingsTerms(fighter, strike, 'ws')] },
  })
  setAdjacent(actor, foe, true)
  return opposedTest(side(actor, chooseOther(ctx)), side(foe, []), ctx)
}

export function feint(actor: Fighter, foe: Fighter, ctx: Context): void {
  if (crossBlades(actor, foe, 'd100.feint', ctx).won)
    afflict(actor, { id: 'feinting', foe: foe.id, cause: foe.name, until: untilFightEnds() }, ctx)
}

export function outmanoeuvre(actor: Fighter, foe: Fighter, ctx: Context): void {
  if (crossBlades(actor, foe, 'd100.manoeuvre', ctx).won)
    ctx.report('d100.manoeuvre', say('melee.moved', { who: actor.name, foe: foe.name }), 'good')
}

/** The weapons that can be struck from its hands. */
export function heldWeapons(foe: Fighter): Weapon[] {
  if (!bodyOf(foe).hasLocations) return []
  return foe.creature.weapons.filter((weapon) => {
    const trouble = troubleWith(foe, weapon)
    const isGone = trouble === 'dropped' || trouble === 'destroyed'
    if (weapon.upgrades?.includes('forearm-mount')) return false
    return !isGone && weapon.class !== 'psychic' && !isNatural(weapon) && !isUnarmed(weapon)
  })
}

export function disarm(actor: Fighter, foe: Fighter, ctx: Context): void {
  const rule = 'd100.disarm'
  invokes(actor, 'may-disarm', ctx)
  const weapon = chooseWeapon(heldWeapons(foe), ctx)
  const { won, degrees } = crossBlades(actor, foe, rule, ctx)
  if (!weapon || !won) return
  setTrouble(foe, weapon, 'dropped', rule, ctx)
  if (degrees >= 3 && ctx.flag({ name: 'take', rule, text: say('melee.take'), initial: true }))
    ctx.report(rule, say('melee.taken', { who: actor.name, weapon: weapon.name }), 'good')
}

/** Opposed Strength, which leaves the foe Prone if it loses. */
export function topple(actor: Fighter, foe: Fighter, modifiers: Term[], ctx: Context): Contest {
  const test = { rule: 'd100.knock-down', characteristic: 's' } as const
  const contest = opposedTest(
    { fighter: actor, test: { ...test, modifiers } },
    { fighter: foe, test: { ...test, tags: ['knock-down'] } },
    ctx,
  )
  if (contest.won) afflict(foe, { id: 'prone', until: untilFightEnds() }, ctx)
  return contest
}

export function knockDown(actor: Fighter, foe: Fighter, ctx: Context, charging = false): void {
  const rule = 'd100.knock-down'
  const { family } = actor.situation.options
  const moved = actor.combatant?.stance.taken.some(({ name }) => name === 'move') ?? false
  const text = say(`melee.run-up-${family}`)
  const hasRunUp = ctx.flag({ name: 'run-up', rule, text, initial: family === 'first' ? moved : charging })
  setAdjacent(actor, foe, true)

  const { won, margin } = topple(actor, foe, [...term(text, hasRunUp && 10, rule), ...chooseOther(ctx)], ctx)
  if (margin < 2) return
  if (won) batter(actor, foe, ctx)
  else afflict(actor, { id: 'prone', until: untilFightEnds() }, ctx)
}

/** Unarmed damage to the body with no test to hit, and 1 Fatigue in all. */
export function batter(actor: Fighter, foe: Fighter, ctx: Context): void {
  if (isOut(foe)) return
  const strike = withAbilities({ ...plainStrike(actor, foe, unarmedOf(actor)), tiring: true })
  bodyOf(foe).landHits(asLanded(strike, 0, ctx), { count: 1, degrees: 0, first: 'body' }, ctx)
}
