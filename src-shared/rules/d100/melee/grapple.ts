import { keysOf } from '../../../lists'
import { say, type IdsOf } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { fighterById, isPresent, memoryOf } from '../../fight/fighter'
import { roundOf } from '../../fight/scene'
import type { Term } from '../../fight/step'
import { untilFightEnds } from '../../fight/timer'
import { unarmedOf } from '../abilities/attack/granted-weapons'
import { immunityTo, reportImmunity } from '../abilities/creature/threats'
import { attack } from '../attack/attack'
import { chooseOther } from '../attack/setup'
import type { Strike } from '../attack/strike'
import { isGroup } from '../bodies/body'
import { movement } from '../characteristics'
import { conditionOn, isOut } from '../conditions/active'
import { afflict, cure, cureAll, drop } from '../conditions/afflict'
import { spend } from '../economy'
import type { Fighter } from '../game'
import { opposedTest, type Contender, type Contest } from '../opposed'
import type { Condition } from '../state'
import { rollTest, skillTest } from '../test'
import { batter } from './contests'

const rule = 'd100.grapple'

const SLIPS_WITH = { first: 'contortionist', second: 'acrobatics' } as const

type Move = (actor: Fighter, foe: Fighter, ctx: Context) => void

const CONTROLLER_MOVES = {
  damage(actor, foe, ctx) {
    if (struggle(actor, foe, ctx).won) batter(actor, foe, ctx)
  },
  throw(actor, foe, ctx) {
    if (struggle(actor, foe, ctx).won) afflict(foe, { id: 'prone', until: untilFightEnds() }, ctx)
  },
  push(actor, foe, ctx) {
    const { won, degrees } = struggle(actor, foe, ctx)
    const metres = Math.min(1 + degrees, movement(actor).half)
    if (won) ctx.report(rule, say('grapple.pushed', { who: actor.name, foe: foe.name, metres }), 'good')
  },
  stand: (actor, _foe, ctx) => cureAll(actor, 'prone', ctx),
  item: (actor, _foe, ctx) => ctx.report(rule, say('grapple.item', { who: actor.name }), 'plain'),
  release: (actor, _foe, ctx) => endGrapple(actor, ctx),
} satisfies Partial<Record<IdsOf<'grapple-move'>, Move>>

const HELD_MOVES = {
  break(actor, foe, ctx) {
    if (struggle(actor, foe, ctx).won) endGrapple(actor, ctx)
  },
  slip(actor, foe, ctx) {
    const test = skillTest(SLIPS_WITH[actor.situation.options.family], rule, chooseOther(ctx))
    const tags = [...(test.tags ?? []), 'grapple'] as const
    if (rollTest(actor, { ...test, tags, other: foe }, ctx).passed) endGrapple(actor, ctx)
    else ctx.report(rule, say('qualities.held-fast', { who: actor.name }), 'plain')
  },
  control(actor, foe, ctx) {
    if (!struggle(actor, foe, ctx).won) return
    drop(actor, 'grappled')
    drop(foe, 'grappling')
    if (!seize(actor, foe, ctx)) return
    const then = ctx.at('then')
    CONTROLLER_MOVES[chooseMove(CONTROLLER_MOVES, then)](actor, foe, then)
  },
} satisfies Partial<Record<IdsOf<'grapple-move'>, Move>>

/** Its side of the grapple that it is in. */
export function gripOn(fighter: Fighter): Condition | undefined {
  return conditionOn(fighter, 'grappling') ?? conditionOn(fighter, 'grappled')
}

/** The other one in its grapple, unless that one has left the fight. */
export function partnerOf({ situation }: Fighter, { foe }: Condition): Fighter | undefined {
  return foe && isPresent(situation, foe) ? fighterById(situation, foe) : undefined
}

export function startGrapple(actor: Fighter, foe: Fighter, ctx: Context): void {
  const onHit = ({ target }: Strike, here: Context): void => {
    if (isOut(target) || isOut(actor) || isGroup(target)) return
    // Each fighter is in one grapple at most.
    for (const each of [actor, target]) endGrapple(each, here.at(each.id))
    seize(actor, target, here)
  }
  attack(actor, foe, unarmedOf(actor), ctx, {
    modes: ['standard', 'charge'],
    intent: { id: 'grapple', onHit },
  })
}

/** False if the foe cannot be held. */
function seize(actor: Fighter, foe: Fighter, ctx: Context): boolean {
  const immunity = immunityTo(foe, ['grapple'])
  if (immunity) reportImmunity(immunity, say('threat.grapple'), ctx)
  if (immunity) return false
  afflict(foe, { id: 'grappled', foe: actor.id, cause: actor.name, until: untilFightEnds() }, ctx)
  if (!conditionOn(foe, 'grappled')) return false
  afflict(actor, { id: 'grappling', foe: foe.id, cause: foe.name, until: untilFightEnds() }, ctx)
  keepHold(actor)
  return true
}

function keepHold(controller: Fighter): void {
  const memory = memoryOf(controller, 'kept-hold')
  if (memory) memory.store[memory.key] = roundOf(controller.situation)
}

/** A controller that has not spent its turn on the grapple lets go. */
export function letGoIfIdle(controller: Fighter, ctx: Context): void {
  const memory = memoryOf(controller, 'kept-hold')
  if (memory?.store[memory.key] === roundOf(controller.situation)) return
  const text = say('grapple.idle', { who: controller.name })
  if (ctx.flag({ name: 'lets-go', rule, text, initial: true })) endGrapple(controller, ctx)
}

export function endGrapple(fighter: Fighter, ctx: Context): void {
  const grip = gripOn(fighter)
  if (grip) cure(fighter, grip, ctx)
}

/** One turn's choice, by either of the two. */
export function wrestle(actor: Fighter, ctx: Context): void {
  const grip = gripOn(actor)
  const foe = grip && partnerOf(actor, grip)
  if (!foe || isOut(foe)) return endGrapple(actor, ctx)
  if (grip.id === 'grappled') {
    const move = chooseMove(HELD_MOVES, ctx)
    spend(actor, 'grapple', 1, ctx)
    return HELD_MOVES[move](actor, foe, ctx)
  }
  const move = chooseMove(CONTROLLER_MOVES, ctx)
  if (move !== 'release') spend(actor, 'grapple', 2, ctx)
  keepHold(actor)
  CONTROLLER_MOVES[move](actor, foe, ctx)
}

function chooseMove<Id extends IdsOf<'grapple-move'>>(moves: Record<Id, Move>, ctx: Context): Id {
  const options = keysOf(moves).map((value) => ({
    value,
    text: say(`grapple-move.${value as IdsOf<'grapple-move'>}`),
  }))
  return ctx.one({ name: 'move', rule, text: '', initial: keysOf(moves)[0] as Id, options })
}

/** Opposed Strength. Only the one who is held is resisting a grapple. */
function struggle(actor: Fighter, foe: Fighter, ctx: Context): Contest {
  const side = (fighter: Fighter, modifiers: Term[]): Contender => ({
    fighter,
    test: { rule, characteristic: 's', modifiers, tags: conditionOn(fighter, 'grappled') ? ['grapple'] : [] },
  })
  return opposedTest(side(actor, chooseOther(ctx)), side(foe, []), ctx)
}
