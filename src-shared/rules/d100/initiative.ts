import { groupBy } from '../../lists'
import { say } from '../../locales/message'
import type { ActiveRule } from '../abilities/ability'
import { activate } from '../abilities/activate'
import { numberOf } from '../abilities/amount'
import { effectsIn, granting, modifiersOf, switchOf, termOf } from '../abilities/in-force'
import type { Amount } from '../abilities/schema'
import type { Context } from '../fight/context'
import { placeBefore } from '../fight/order'
import { chooseSome, everyone, isActing, kindOf } from '../fight/fighter'
import { required } from '../fight/scene'
import type { Term } from '../fight/step'
import { untilRoundEnds } from '../fight/timer'
import { isVehicle } from '../vehicles/aboard'
import type { Aboard } from '../vehicles/schema'
import { isGroup } from './bodies/body'
import { bonus, characteristic } from './characteristics'
import { afflict } from './conditions/afflict'
import type { D100, Fighter } from './game'
import { keepCrewsTogether } from './vehicles/crew'
import { offerFate } from './wounds/fate'

const D10 = { count: 1, sides: 10 }

export function takePlaces(newcomers: Fighter[], ctx: Context): void {
  const [first] = newcomers
  if (!first) return
  const arrivals = newcomers.filter((each) => !isVehicle(each))
  const arriving = new Set(arrivals.map(({ id }) => id))
  const order = everyone(first.situation).filter((each) => !arriving.has(each.id) && !isVehicle(each))

  for (const group of chooseGroups(arrivals, ctx)) {
    const [leader] = group
    const initiative = rollInitiative(group, ctx.at('initiative', leader.id))
    for (const { combatant } of group) required(combatant, 'combatant').initiative = initiative
    const index = placeIn(order, leader, ctx)
    order.splice(index, 0, ...group)
  }
  // Place from last to first, so that the fighter to stand before is already placed.
  for (const [index, each] of [...order.entries()].reverse()) {
    if (arriving.has(each.id)) placeBefore(each, order[index + 1])
  }
  keepCrewsTogether(first.situation)

  const question = { name: 'surprised', text: say('condition.surprised'), rule: 'd100.surprise' } as const
  // An arrival placed before the actor first acts next round, so its surprise lasts a round longer.
  const passed = order.slice(0, Math.max(0, order.findIndex(isActing)))
  for (const each of chooseSome(arrivals, ctx, question)) {
    const until = untilRoundEnds(each, Number(passed.includes(each)))
    afflict(each, { id: 'surprised', until }, ctx.at('surprise', each.id))
  }
}

/** Sets an initiative by hand and moves the fighter to match, after any that it ties with. */
export function setInitiative(fighter: Fighter, initiative: number): void {
  required(fighter.combatant, 'combatant').initiative = initiative
  // A vehicle has no initiative, and its crew stand at their driver's.
  const others = everyone(fighter.situation).filter(
    (each) => each.id !== fighter.id && !isVehicle(each) && each.combatant?.aboard?.seat !== 'crew',
  )
  placeBefore(
    fighter,
    others.find((other) => lead(fighter, other) > 0),
  )
  keepCrewsTogether(fighter.situation)
}

/** One who joins a crew acts with its driver, and one who leaves it goes back to its own initiative. */
export function takeSeat(fighter: Fighter, ctx: Context, before: Aboard | undefined): void {
  const initiative = fighter.combatant?.initiative
  if (typeof initiative !== 'number') return
  if (before?.vehicle !== fighter.combatant?.aboard?.vehicle)
    ctx.tell('vehicle.passengers', say('d100-vehicle.part-of-move', { who: fighter.name }))
  if (before?.seat === 'crew') setInitiative(fighter, initiative)
  else keepCrewsTogether(fighter.situation)
}

function chooseGroups(arrivals: Fighter[], ctx: Context): [Fighter, ...Fighter[]][] {
  const kinds = groupBy(arrivals, (each) => (isGroup(each) ? each.id : kindOf(each)))
  const question = {
    name: 'share',
    text: say('initiative.share'),
    rule: 'd100.initiative',
    initial: true,
  } as const
  return kinds.length === arrivals.length || ctx.flag(question) ? kinds : arrivals.map((each) => [each])
}

function rollInitiative(group: [Fighter, ...Fighter[]], ctx: Context): number {
  const [leader] = group
  const rule = 'd100.initiative'
  const text = group.length > 1 ? `${leader.creature.name} ×${group.length}` : leader.name
  const rules = activate<D100>('initiative', { self: leader }, ctx)
  const terms = [initiativeBonus(leader, rules), ...modifiersOf(rules, 'initiative')]
  const twice = granting(rules, 'two-dice')
  if (twice) {
    const { ability, owner } = twice
    ctx.cause(ability.page, say('status.gains', { who: text, what: ability.name }), switchOf(owner, ability))
  }
  const dice = twice
    ? { dice: { ...D10, count: 2 }, score: keepHighest, totals: { min: 1, max: D10.sides } }
    : { dice: D10 }
  const rolled = ctx.roll({ name: 'roll', rule, text, ...dice, by: leader }).total
  const initiative = ctx.sum(rule, terms, { from: rolled })
  if (!offerFate(leader, 'initiative', ctx)) return initiative
  return ctx.sum('d100.fate', [{ label: say('fate.die'), value: D10.sides }, ...terms], { text })
}

/** The Agility Bonus, or what an ability puts in its place. */
function initiativeBonus(fighter: Fighter, rules: readonly ActiveRule<D100>[]): Term {
  let used: Term = { label: say('stat.agility-bonus'), value: bonus(fighter, 'ag') }
  for (const { effect, active } of effectsIn(rules, 'initiative-of')) {
    const value = numberOf(effect.amount as Amount, active)
    if (effect.when !== 'higher' || value > used.value) used = termOf(active, value)[0] ?? { ...used, value }
  }
  return used
}

function keepHighest(faces: number[]): number[] {
  const kept = faces.indexOf(Math.max(...faces))
  return faces.map((face, index) => (index === kept ? face : 0))
}

function lead(a: Fighter, b: Fighter): number {
  const initiative = (a.combatant?.initiative ?? 0) - (b.combatant?.initiative ?? 0)
  return initiative || characteristic(a, 'ag') - characteristic(b, 'ag')
}

function placeIn(order: Fighter[], arrival: Fighter, ctx: Context): number {
  const index = order.findIndex((other, at) => {
    const gap = lead(arrival, other)
    if (gap !== 0 || kindOf(arrival) === kindOf(other)) return gap > 0
    // One roll-off settles a tie against a whole run of identical foes.
    const previous = order[at - 1]
    if (previous && kindOf(previous) === kindOf(other) && lead(previous, other) === 0) return false
    return winsRollOff(arrival, other, ctx.at('roll-off', arrival.id, other.id))
  })
  return index < 0 ? order.length : index
}

function winsRollOff(a: Fighter, b: Fighter, ctx: Context): boolean {
  const rule = 'd100.initiative'
  const text = say('initiative.roll-off', { who: a.name })
  const mine = ctx.roll({ name: 'a', rule, text, dice: D10, by: a }).total
  const theirs = ctx.roll({ name: 'b', rule, text: b.name, inline: true, dice: D10, by: b }).total
  return mine === theirs ? winsRollOff(a, b, ctx.at('again')) : mine > theirs
}
