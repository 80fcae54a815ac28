import { say, type Text } from '../../../locales/message'
import { granting } from '../../abilities/in-force'
import { formula } from '../../dice/formula'
import type { Context } from '../../fight/context'
import type { RuleKey } from '../../fight/step'
import { isGroup } from '../bodies/body'
import { mainHand } from '../conditions/injuries'
import { hasQuality, isGranted, isGun } from '../creature'
import { isFitted } from '../gear/carried'
import { isMounted } from '../vehicles/guns'
import { sufferDice } from '../wounds/harm'
import { credit } from '../wounds/incoming'
import { effectOf, qualityWith, RULE } from './quality'
import type { Strike } from './strike'
import { setTrouble } from './weapon-state'

const JAMS_ON = { single: 96, burst: 94 }

function mayMalfunction({ attacker, weapon }: Strike): boolean {
  return !isGroup(attacker) && isGun(weapon) && !isGranted(weapon)
}

const usualJam = ({ mode }: Strike): number =>
  mode === 'semi' || mode === 'full' ? JAMS_ON.burst : JAMS_ON.single

/** A roll that jams has failed however high the need, so that it can be rerolled. */
export function failsFrom(strike: Strike): number | undefined {
  const { attacker, weapon } = strike
  if (!mayMalfunction(strike) || effectOf(attacker, weapon, 'neverJams')) return undefined
  return Math.max(usualJam(strike), effectOf(attacker, weapon, 'jamsOn') ?? 0)
}

/** True if the shot is lost to a jam or the like. */
export function malfunctions(strike: Strike, roll: number, passed: boolean, ctx: Context): boolean {
  const { attacker, weapon } = strike
  if (!mayMalfunction(strike)) return false
  const fault = faultOn(strike, roll, passed, ctx)
  if (!fault) return false
  const flawless = qualityWith(attacker, weapon, 'onlyMisses')
  if (flawless) ctx.tell(flawless.rule, say('gear.only-misses', { what: flawless.name }), 'good')
  else fault(strike, ctx)
  return true
}

type Fault = (strike: Strike, ctx: Context) => void

function faultOn(strike: Strike, roll: number, passed: boolean, ctx: Context): Fault | undefined {
  const { attacker, weapon } = strike
  if (roll >= (effectOf(attacker, weapon, 'backfires')?.from ?? Infinity)) return backfire
  if (roll >= (effectOf(attacker, weapon, 'overheatsOn') ?? Infinity)) return overheat
  if (effectOf(attacker, weapon, 'neverJams')) return undefined
  const usual = usualJam(strike)
  const isShoddy = !passed && effectOf(attacker, weapon, 'jamsOnMiss')
  if (!isShoddy && roll < (effectOf(attacker, weapon, 'jamsOn') ?? usual)) return undefined
  const sound =
    roll < usual && hasQuality(weapon, 'unreliable') && granting(strike.abilities, 'not-unreliable')
  if (!sound) return jam
  credit(sound, say('attack.no-jam'), ctx)
  return undefined
}

function jam({ attacker, weapon }: Strike, ctx: Context): void {
  const confirm = { name: 'jam', rule: RULE, text: say('weapon.jams-on-ten'), by: attacker } as const
  if (effectOf(attacker, weapon, 'confirmsJam') && ctx.roll({ ...confirm, dice: formula('1d10') }).total < 10)
    return
  const shoddy = qualityWith(attacker, weapon, 'jamsOnMiss')
  if (shoddy) ctx.tell(shoddy.rule, say('gear.miss-jams', { what: shoddy.name }))
  setTrouble(attacker, weapon, 'jammed', 'd100.jam', ctx)
}

function overheat(strike: Strike, outer: Context): void {
  const [{ attacker, weapon }, ctx] = [strike, outer.at('overheat')]
  const text = say('weapon.overheats', { weapon: weapon.name })
  ctx.report(RULE, text)
  if (
    !isMounted(weapon) &&
    ctx.flag({ name: 'drop', text: say('weapon.drop-it'), initial: true, inline: true })
  )
    setTrouble(attacker, weapon, 'dropped', RULE, ctx)
  else hurtFirer(strike, { rule: RULE, text }, ctx)
}

function backfire(strike: Strike, ctx: Context): void {
  const { attacker, weapon } = strike
  const [rule, text] = ['d100.ammunition-types', say('gear.backfires', { weapon: weapon.name })] as const
  setTrouble(attacker, weapon, 'jammed', rule, ctx)
  const penetration = effectOf(attacker, weapon, 'backfires')?.penetration
  hurtFirer(strike, { rule, text, penetration }, ctx.at('backfire'))
}

function hurtFirer(
  { attacker, weapon }: Strike,
  cause: { rule: RuleKey; text: Text; penetration?: number },
  ctx: Context,
): void {
  const { damage } = isFitted(weapon) ? weapon.fitted.totals : weapon
  const harm = { dice: formula(damage ?? '0'), type: weapon.type, armour: true }
  sufferDice(attacker, { ...cause, location: `${mainHand(attacker)}Arm`, ...harm }, ctx)
}
