import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { isActing } from '../../fight/fighter'
import { untilNextTurn, untilRoundEnds } from '../../fight/timer'
import { engagedWith, isEngagedWith } from '../../space/engagement'
import { mapOf } from '../../space/map-rules'
import { isGranted, passiveRules } from '../abilities/queries'
import { chargeMetres } from '../actions/speed'
import { makeNoise } from '../actions/stealth'
import { engage } from '../actions/engage'
import { afflict, conditionOn } from '../afflict'
import { isOut } from '../bodies/body'
import { traitOf, type Weapon } from '../creature'
import { countAttack, FULL_ROUND, hasToken, spend, warnIfExhausted, type ActionCost } from '../economy'
import { catalogueOf, type Fighter } from '../game'
import { handsLost } from '../injuries/traumatic'
import { ambush } from '../turns'
import { isUnarmed, weaponName } from '../values'
import { declare } from './declare'
import { noiseOf, tellCharge } from './free-attack'
import { leaveMelee } from './leave-melee'
import { resolveStrike } from './resolve-strike'
import type { Strike } from './strike'
import { fillsArea } from './to-hit'
import { traitWith } from './traits'
import { grenadesLeft, sayTrouble, setTrouble, troubleWith, weaponState } from './weapon-state'

export function attack(attacker: Fighter, selected: Fighter, weapon: Weapon, ctx: Context): void {
  const target = (fillsArea(weapon) && mapOf(attacker)?.chooseCell(attacker, ctx)) || selected
  ctx.heading(say('attack.title', { who: attacker.name, weapon: weaponName(weapon), target: target.name }))
  const strike = declare(attacker, target, weapon, ctx)
  const { way } = strike
  const opensFight = attacker.situation.scene.fight?.encounter.turn === 1 && hasToken(attacker, 'combat')
  const ambushes =
    strike.sneak &&
    ctx.flag({ name: 'opens', rule: 'wng.sneak-attack', text: say('wng.opens-fight'), initial: opensFight })

  warnAboutAttack(strike, ctx)
  if (attacker.combatant?.stance.multi && isActing(attacker)) {
    countAttack(attacker, ctx)
    if (way === 'all-out') ctx.warn('wng.all-out', say('wng.warn.all-out-multi'))
  }
  spend(attacker, costOf(strike), ctx)
  if (way === 'all-out') {
    const until =
      attacker.situation.options.allOut === 'source' ? untilRoundEnds(attacker) : untilNextTurn(attacker)
    afflict(attacker, { id: 'all-out', until }, ctx)
  }
  if (way === 'charge') {
    const left = engagedWith(attacker).filter(({ id }) => id !== target.id)
    leaveMelee(attacker, left, ctx.at('leave'))
    if (isOut(attacker)) return
  }
  if (weapon.kind === 'melee') {
    // A charge engages first, while the map still shows whom it had not yet reached.
    engage(attacker, [target, ...strike.more], ctx)
    if (way === 'charge') mapOf(attacker)?.charge(attacker, target, chargeMetres, ctx)
    mapOf(attacker)?.warnIfOutOfReach(attacker, target, weapon.range?.[2] ?? 0, ctx)
  }
  if (weapon.kind === 'grenade' && grenadesLeft(attacker, weapon) > 0)
    weaponState(attacker, weapon).thrown += 1

  resolveStrike(strike, ctx)

  if (way === 'full-auto' || way === 'spray' || way === 'spray-mob')
    setTrouble(attacker, weapon, 'empty', 'wng.ammo', ctx)
  if (ambushes) ambush(target, ctx.at('ambush'))
  makeNoise(attacker, noiseOf(weapon), ctx)
}

function costOf({ attacker, weapon, way, aim, braced, sprinting }: Strike): ActionCost {
  if (!isActing(attacker) && weapon.kind === 'melee') return ['reflex']
  // The Sprint may have been paid for already, as a move.
  if (sprinting) return FULL_ROUND.some((token) => hasToken(attacker, token)) ? FULL_ROUND : []
  if (way === 'charge' || way === 'spray-mob') return FULL_ROUND
  return aim !== 'none' || braced ? ['combat', 'movement'] : ['combat']
}

/** Warns of anything that the rules forbid in this attack, and lists the traits that the GM must apply. */
function warnAboutAttack(strike: Strike, ctx: Context): void {
  const { attacker, target, weapon, way, aim, called, more, braced, engaged, sprinting } = strike
  const who = attacker.name
  const unknown = catalogueOf(attacker).unknownTraits(weapon)
  if (unknown.length > 0) ctx.tell('wng.traits', say('attack.by-hand', { what: unknown }))
  if (way === 'charge') tellCharge(attacker, ctx)

  const trouble = troubleWith(attacker, weapon)
  if (trouble) ctx.warn('wng.ammo', sayTrouble(attacker, weapon, trouble))
  if (weapon.kind === 'grenade' && grenadesLeft(attacker, weapon) === 0)
    ctx.warn('wng.ammo', say('wng.warn.no-grenades', { who }))
  if (engaged && !traitOf(weapon, 'pistol') && !isGranted('fires-engaged', passiveRules(attacker), ctx))
    ctx.warn('wng.pistols', say('wng.warn.pistols-only', { who }))
  if (way !== 'charge' && engagedWith(attacker).length > 0 && !isEngagedWith(attacker, target)) {
    ctx.warn('wng.engaged', say('wng.warn.out-of-reach', { who, target: target.name }))
  }
  const twoHanded = traitOf(weapon, 'two-handed') ?? (weapon.kind === 'ranged' && !traitOf(weapon, 'pistol'))
  if (twoHanded && conditionOn(attacker, 'restrained')?.by)
    ctx.warn('wng.grapple', say('warn.one-hand', { who }))
  if (!isUnarmed(weapon) && handsLost(attacker) > (twoHanded ? 0 : 1))
    ctx.warn('wng.injuries', say('wng.warn.cannot-hold', { who }))
  if (conditionOn(attacker, 'frenzied') && way !== 'all-out' && isActing(attacker))
    ctx.warn('wng.conditions', say('wng.warn.frenzied', { who }))
  const single = more.length > 0 && traitWith(strike, 'single')
  if (single) ctx.warn('wng.traits', say('wng.warn.one-target', { what: single.name }))
  if (aim !== 'none' && braced) ctx.warn('wng.options', say('wng.warn.aim-and-brace'))
  if ((aim !== 'none' || braced) && (way === 'charge' || way === 'spray-mob' || sprinting))
    ctx.warn('wng.options', say('wng.warn.no-movement-left'))
  if (way !== 'standard' || aim !== 'none' || called > 0 || more.length > 0) warnIfExhausted(attacker, ctx)
}
