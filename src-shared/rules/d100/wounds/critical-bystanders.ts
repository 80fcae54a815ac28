import { say } from '../../../locales/message'
import { formula } from '../../dice/formula'
import { optionsOf, type Context } from '../../fight/context'
import { chooseOne, chooseSome } from '../../fight/fighter'
import { alliesOf, othersOf, pickAtRandom } from '../../fight/sides'
import { untilRoundEnds } from '../../fight/timer'
import { chooseInArea, type Area } from '../../space/areas'
import { figureOf } from '../../space/map-rules'
import { qualitiesOf } from '../attack/quality'
import { rollDirection } from '../attack/scatter'
import { plainStrike, resolveStrike } from '../attack/strike'
import { withAbilities } from '../attack/strike-abilities'
import { isIntact, setTrouble, troubleWith } from '../attack/weapon-state'
import { bodyOf } from '../bodies/body'
import { isOut } from '../conditions/active'
import { afflict } from '../conditions/afflict'
import { hasQuality, isGun, isMelee, type Weapon } from '../creature'
import type { D100, Fighter } from '../game'
import { rollAmount, RULE, timerFor, type Critical, type Op } from './critical'
import { sufferDice } from './harm'

/** For a victim whose stat block lists no grenade. */
const ANY_GRENADE = '2d10'

/**
 * The fighters that an area effect hits now. An area that must be crossed hits nobody yet: it becomes a
 * `danger-zone` condition on the victim.
 */
export function caughtBy(effect: Op<'area'>, critical: Critical, ctx: Context): Fighter[] {
  const { victim, rule = RULE } = critical
  const { radius_m: radius, who } = effect
  const metres = radius && radius !== 'nearby' ? rollAmount(critical, radius, say('critical.metres'), ctx) : 0
  const text = say(`area.${who}`, { metres })

  if (who === 'moving_through' || who === 'running_or_charging') {
    // A danger zone belongs to this battlefield, so it never outlasts the fight.
    const until = timerFor(critical, { rounds: effect.rounds, until: 'encounter' }, text, ctx)
    ctx.tell(rule, text)
    afflict(victim, { id: 'danger-zone', value: metres, effect, until }, ctx)
    return []
  }
  const area = areaOf(effect, victim, metres, ctx)
  const [candidates, question] = [
    who === 'allies' ? alliesOf(victim) : othersOf(victim),
    { name: 'near', text },
  ]
  const near = area ? chooseInArea(area, candidates, ctx, question) : chooseSome(candidates, ctx, question)
  const caught = effect.includes_self ? [victim, ...near] : near
  return who === 'one_random' ? pickAtRandom(caught, victim, ctx) : caught
}

/** Undefined where only the GM can tell who is in the way. */
function areaOf({ who }: Op<'area'>, centre: Fighter, metres: number, ctx: Context): Area<D100> | undefined {
  if (who === 'in_knockback_path') return undefined
  if (who !== 'in_random_path') return { shape: 'radius', centre, metres: metres || undefined }
  return figureOf(centre) && { shape: 'path', centre, metres, degrees: rollDirection(centre, ctx) }
}

export function grenadesOf({ creature }: Fighter): Weapon[] {
  return creature.weapons.filter((weapon) => weapon.class === 'thrown' && hasQuality(weapon, 'blast'))
}

export function detonateAfter({ victim: carrier, lastRow }: Critical, rounds: number, ctx: Context): void {
  if (rounds === 0) detonate(carrier, ctx, lastRow)
  else afflict(carrier, { id: 'primed', until: untilRoundEnds(carrier, rounds) }, ctx)
}

export function detonate(carrier: Fighter, ctx: Context, lastRow = false): void {
  const [grenade] = grenadesOf(carrier)
  ctx.report(RULE, say('critical.detonates', { who: carrier.name }))
  const metres = grenade && qualitiesOf(carrier, grenade).find(({ id }) => id === 'blast')?.x
  const area = { shape: 'radius', centre: carrier, metres } as const
  const near = chooseInArea(area, othersOf(carrier), ctx, { name: 'near', text: say('attack.in-blast') })
  for (const victim of isOut(carrier) ? near : [carrier, ...near]) {
    const harm = { dice: formula(grenade?.damage ?? ANY_GRENADE), type: grenade?.type ?? 'explosive' }
    const netDamage = { ...harm, armour: true, noCritical: lastRow && victim === carrier }
    sufferDice(victim, { rule: RULE, text: victim.name, ...netDamage }, ctx.at(victim.id))
  }
}

export function followUp({ victim, strike }: Critical, ctx: Context): void {
  if (!strike) return
  const { attacker, weapon } = strike
  const target = chooseOne(
    othersOf(attacker).filter(({ id }) => id !== victim.id),
    ctx,
    {
      name: 'next',
      rule: RULE,
      text: say(isMelee(weapon) ? 'critical.follow-melee' : 'critical.follow-ranged'),
      nobody: say('common.nobody'),
    },
  )
  if (target)
    resolveStrike(
      withAbilities({ ...plainStrike(attacker, target, weapon), distance: strike.distance }),
      ctx.at('again'),
    )
}

export function strayShot({ victim, source, lastRow }: Critical, ctx: Context): void {
  // If a table's last row shot its own victim, it would trigger itself for ever.
  if (lastRow) return
  const shooter = source ?? victim
  const gun = shooter.creature.weapons.find(isGun)
  if (gun)
    bodyOf(victim).landHits(plainStrike(shooter, victim, gun), { count: 1, degrees: 0, first: 'body' }, ctx)
}

export function loseHeld(victim: Fighter, trouble: 'dropped' | 'destroyed' | 'disabled', ctx: Context): void {
  // One row drops what the hand holds, and then may break it.
  const wasHeld = (weapon: Weapon): boolean =>
    isIntact(victim, weapon) || (trouble === 'disabled' && troubleWith(victim, weapon) === 'dropped')
  const held = victim.creature.weapons.filter((weapon) => weapon.class !== 'psychic' && wasHeld(weapon))
  const options = [...optionsOf(held), { value: '', text: say('common.nothing') }]
  const id = ctx.one({ name: 'held', text: say('critical.holding'), initial: held[0]?.id ?? '', options })
  const weapon = held.find((each) => each.id === id)
  if (weapon) setTrouble(victim, weapon, trouble, RULE, ctx)
}
