import { LIMITS } from '../../../limits'
import { total } from '../../../lists'
import { say } from '../../../locales/message'
import { addLike, remove } from '../../fight/actions/roster'
import type { Context } from '../../fight/context'
import { chooseSome, everyone, isActing } from '../../fight/fighter'
import { required } from '../../fight/scene'
import { alliesOf } from '../../fight/sides'
import { addCondition, conditionsOf } from '../../fight/timer'
import { engagedWith, setEngaged } from '../../space/engagement'
import { mapOf } from '../../space/map-rules'
import { vehicleOf } from '../../vehicles/aboard'
import { afflict, conditionOn } from '../afflict'
import { isOut } from '../bodies/body'
import type { Fighter } from '../game'
import { flatDn, rollTest, type Test } from '../test'
import { classOf } from '../values'
import { anyTest } from './any-test'

const RULE = 'wng.mob'

function statBlockOf({ combatant }: Fighter): string | undefined {
  return combatant && 'statBlock' in combatant.is ? combatant.is.statBlock : undefined
}

export function isNameless(fighter: Fighter): boolean {
  return statBlockOf(fighter) !== undefined
}

/** Merges allies with the same stat block into the leader's mob, plus any extra members that the GM adds. */
export function formMob(leader: Fighter, ctx: Context): void {
  const { state, name: who } = leader
  const ridesWith = ({ combatant }: Fighter): boolean =>
    combatant?.aboard?.vehicle === leader.combatant?.aboard?.vehicle
  const like = alliesOf(leader).filter(
    (each) => statBlockOf(each) === statBlockOf(leader) && !isActing(each) && ridesWith(each),
  )
  const joining = chooseSome(like, ctx, {
    name: 'joining',
    text: say('wng.takes-in'),
    initial: like.flatMap((each) => (vehicleOf(each)?.id === vehicleOf(leader)?.id ? each.id : [])),
  })
  const extra = ctx.number({
    name: 'extra',
    text: say('wng.newcomers'),
    initial: 0,
    min: 0,
    max: LIMITS.magnitude,
  })
  if (classOf(leader) !== 'troop') ctx.warn(RULE, say('wng.warn.not-troop', { who }))

  const sum = (part: 'size' | 'start'): number =>
    Math.min(LIMITS.magnitude, extra + total([leader, ...joining].map((each) => each.state.mob?.[part] ?? 1)))
  Object.assign(state, { mob: { size: sum('size'), start: sum('start') }, wounds: 0, shock: 0 })
  for (const each of joining) {
    for (const enemy of engagedWith(each)) setEngaged(leader, enemy, true)
    remove(each, ctx.at(each.id))
  }
  ctx.report(RULE, say('wng.mob-of', { who: renumber(leader), n: state.mob?.size ?? 0 }), 'plain')
}

/** Gives the name a number only while others of its kind are in the fight. Returns the name. */
function renumber({ situation, id, name, creature, combatant }: Fighter): string {
  const own = combatant?.is
  if (!own || !('name' in own)) return name
  const kind = creature.name
  const isKin = (other: string): boolean => other.replace(/ \d+$/, '') === kind || other === kind
  const others = everyone(situation).flatMap((each) =>
    each.id !== id && isKin(each.name) ? [each.name] : [],
  )
  if (others.length === 0 && isKin(own.name)) own.name = kind
  else if (own.name === kind && !others.includes(`${kind} 1`)) own.name = `${kind} 1`
  return own.name
}

export function splitMob(fighter: Fighter, ctx: Context): void {
  const { mob } = fighter.state
  if (!mob) return
  const size = ctx.number({
    name: 'size',
    text: say('wng.leaving'),
    initial: Math.floor(mob.size / 2),
    min: 1,
    max: mob.size - 1,
  })
  // Each part keeps its share of the losses, so that splitting does not restore morale.
  const start = Math.max(size, Math.floor((mob.start * size) / mob.size))
  Object.assign(mob, { size: mob.size - size, start: Math.max(1, mob.size - size, mob.start - start) })

  const part = addLike(fighter, ctx)
  part.state.mob = size > 1 ? { size, start } : null
  if (mob.size === 1) fighter.state.mob = null
  copySituation(fighter, part)
  renumber(fighter)
  ctx.report(RULE, say('wng.mob-of', { who: part.name, n: size }), 'plain')
}

/** The new part keeps the mob's place, engagements and conditions. */
function copySituation(mob: Fighter, part: Fighter): void {
  const [from, to] = [required(mob.combatant, 'combatant'), required(part.combatant, 'combatant')]
  to.begun = from.begun
  if (from.aboard) to.aboard = { vehicle: from.aboard.vehicle, seat: 'passenger' }
  mapOf(mob)?.setOut(mob.situation, from.figure)
  if (from.stance.seen) to.stance.seen = true
  for (const enemy of engagedWith(mob)) setEngaged(part, enemy, true)
  for (const { until, ...condition } of conditionsOf(mob)) {
    const own = 'of' in until && until.of === mob.id
    // The new part has already acted, so skip what lasts only for the mob's current or held turn.
    if (condition.id === 'holding' || (own && until.turns === 0)) continue
    addCondition(part, { ...condition, until: own ? { ...until, of: part.id } : { ...until } })
  }
}

export function moraleIsDue(fighter: Fighter): boolean {
  const { mob } = fighter.state
  return mob !== null && 2 * mob.size <= mob.start && !isOut(fighter) && !conditionOn(fighter, 'fleeing')
}

export function testMorale(fighter: Fighter, ctx: Context): void {
  if (!moraleIsDue(fighter)) return
  const test: Test = { ...anyTest(fighter, 'resolve', flatDn(3)), of: ['resolve', 'morale'], rule: RULE }
  if (rollTest(fighter, test, ctx).passed) {
    ctx.report(RULE, say('wng.stands-firm', { who: fighter.name }), 'plain')
  } else afflict(fighter, { id: 'fleeing' }, ctx)
}
