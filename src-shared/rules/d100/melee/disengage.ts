import { say } from '../../../locales/message'
import { activate } from '../../abilities/activate'
import { granting } from '../../abilities/in-force'
import type { Context } from '../../fight/context'
import { chooseSome, memoryOf } from '../../fight/fighter'
import { enemiesOf } from '../../fight/sides'
import { askToLeaveCover } from '../../space/cover'
import { figureOf, mapOf } from '../../space/map-rules'
import { areAdjacent, setAdjacent } from '../../space/positions'
import { vehicleOf } from '../../vehicles/aboard'
import { extraAttack } from '../abilities/attack/extra-attack'
import { isInanimate } from '../bodies/body'
import { movement } from '../characteristics'
import { conditionOn, has, invokes, isOut } from '../conditions/active'
import type { Fighter } from '../game'
import { passes } from '../test'
import { credit } from '../wounds/incoming'

const rule = 'd100.disengage'

export function disengage(actor: Fighter, ctx: Context): void {
  const who = actor.name
  if (conditionOn(actor, 'fleeing') ?? conditionOn(actor, 'panicked'))
    ctx.warn(rule, say('disengage.must-run', { who }))
  if (has(actor, 'held-in-melee')) ctx.warn('d100.qualities', say('warn.challenged', { who }))
  if ((invokes(actor, 'fearless', ctx) || standsGround(actor, ctx)) && !testRetreat(actor, ctx)) return
  leaveMelee(actor)
  const owed = figureOf(actor) && memoryOf(actor, 'disengaged')
  if (owed) owed.store[owed.key] = turnOf(actor)
  ctx.report(rule, say('disengage.leaves', { who, metres: movement(actor).half }), 'plain')
}

function turnOf({ situation }: Fighter): number {
  return situation.scene.fight?.encounter.turn ?? 0
}

/** On a map, the Half Move of a Disengage is still to be made: it is the figure's next move in that turn. */
export function isDisengaging(actor: Fighter): boolean {
  return actor.combatant?.memory.disengaged === turnOf(actor)
}

/** Whether an ability, such as Hatred, holds it against a foe beside it. */
function standsGround(self: Fighter, ctx: Context): boolean {
  return enemiesOf(self).some((other) => {
    const active =
      areAdjacent(self, other) &&
      granting(activate('disengage', { self, other }, ctx.at(other.id)), 'stands-ground')
    if (active) credit(active, say('d100-flag.stands-ground'), ctx)
    return Boolean(active)
  })
}

/** The Willpower test of one who does not back away lightly. */
export function testRetreat(actor: Fighter, ctx: Context): boolean {
  const passed = passes(actor, 'wp', say('purpose.disengage'), rule, ctx)
  if (!passed) ctx.report(rule, say('disengage.stays', { who: actor.name }), 'plain')
  return passed
}

/** Forgets who was beside it. */
export function leaveMelee(actor: Fighter): void {
  for (const foe of enemiesOf(actor)) if (areAdjacent(actor, foe)) setAdjacent(actor, foe, false)
}

/** A Charge takes it out of its cover, and out of melee with all but the one that it charges. */
export function setOffCharging(actor: Fighter, charged: Fighter, ctx: Context): void {
  askToLeaveCover(actor, true, ctx)
  drawFreeAttacks(actor, ctx, [charged])
  if (!isOut(actor)) mapOf(actor)?.charge(actor, charged, (charger) => movement(charger).charge, ctx)
}

export function leaveMeleeToBoard(boarder: Fighter, ctx: Context): void {
  if (!isDisengaging(boarder)) drawFreeAttacks(boarder, ctx)
}

/** Asks whom it moves away from in melee, and plays their free attacks. Those in `kept`, such as one that it charges, get none. */
export function drawFreeAttacks(actor: Fighter, ctx: Context, kept: readonly Fighter[] = []): void {
  const foes = enemiesOf(actor).filter(
    (foe) =>
      !kept.some(({ id }) => id === foe.id) &&
      !has(foe, 'no-actions', 'no-reactions', 'helpless') &&
      !isInanimate(foe) &&
      !vehicleOf(foe),
  )
  const initial = foes.filter((foe) => areAdjacent(actor, foe)).map(({ id }) => id)
  const question = {
    name: 'leaves',
    rule,
    text: say('disengage.free-attacks'),
    rare: initial.length === 0,
  } as const
  const left = chooseSome(foes, ctx, { ...question, initial })
  if (left.length > 0) leaveMelee(actor)
  for (const foe of left) {
    if (!isOut(actor)) extraAttack({ self: foe, other: actor }, 'melee', [], ctx.at('free', foe.id))
  }
}
