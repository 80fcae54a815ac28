import { say } from '../../../locales/message'
import type { Context } from '../../fight/context'
import type { Term } from '../../fight/step'
import { vehicleOf } from '../../vehicles/aboard'
import type { Strike } from '../attack/strike'
import { activeOn, termsFrom } from '../conditions/active'
import { isMelee } from '../creature'
import type { Fighter } from '../game'
import type { Test } from '../test'
import { isMounted, keeperOf, listedId } from './guns'
import { isOpenTopped } from './status'

// All that being aboard does to a fighter's own tests, and to attacks on it.

const RULE = 'vehicle.passengers'

/** What the tester's vehicle adds to a test, and what the vehicle of an attack's target does. */
export function ridingTerms(tester: Fighter, test: Test): Term[] {
  const { strike, tags } = test
  const own = vehicleOf(tester)
  const theirs = strike && tags.includes('attack') ? vehicleOf(strike.target) : undefined
  if (own?.id === theirs?.id) return []
  return [
    ...(own ? termsFrom(own, ({ entry, self }) => entry.modifyAboard?.(test, self, tester)) : []),
    ...(theirs && strike ? termsFrom(theirs, ({ entry, self }) => entry.modifyIncoming?.(strike, self)) : []),
  ]
}

/** Warns of a hull that stands between the attacker and its target. */
export function warnOfHulls({ attacker, target, weapon, mode }: Strike, ctx: Context): void {
  const [own, theirs] = [vehicleOf(attacker), vehicleOf(target)]
  if (own?.id === theirs?.id) return
  if (own && !isOpenTopped(own) && !isMounted(weapon))
    ctx.warn(RULE, say('d100-vehicle.needs-hatch', { who: attacker.name }))
  if (!theirs) return
  const names = { who: target.name, vehicle: theirs.name }
  if (!isOpenTopped(theirs)) ctx.warn(RULE, say('d100-vehicle.enclosed', names))
  else if (mode !== 'called' && !isMelee(weapon)) ctx.warn(RULE, say('d100-vehicle.needs-called-shot', names))
}

/** Plays the damage that a vehicle's weapon has taken, as it is fired. */
export function fireMounted(strike: Strike, ctx: Context): void {
  const { attacker, weapon } = strike
  if (!isMounted(weapon)) return
  const vehicle = keeperOf(attacker, weapon)
  for (const { entry, self } of activeOn(vehicle)) {
    if (self.weapon === listedId(weapon)) entry.onFired?.(vehicle, self, ctx.at(self.id, weapon.id))
  }
}
