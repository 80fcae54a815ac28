import { best } from '../../lists'
import { say } from '../../locales/message'
import { activate } from '../abilities/activate'
import type { Context } from '../fight/context'
import { chooseOne, chooseSome, everyone, hasActed, isActing, fighterById } from '../fight/fighter'
import { placeBefore } from '../fight/order'
import { required, isRunning, roundInPlay } from '../fight/scene'
import { untilRoundEnds } from '../fight/timer'
import { encounterOf, forgoTurn, nextTurn, suspendTurn, waiting } from '../fight/turns'
import { isGranted, passiveRules } from './abilities/queries'
import { afflict, conditionOn, cureAll, drop } from './afflict'
import { isAlive, isOut } from './bodies/body'
import { spend } from './economy'
import type { Fighter, WngSituation } from './game'
import { pay, poolFor } from './pools'
import type { Stance } from './state'
import { rollTest, testOf, winsOpposed, type Test } from './test'

export function stanceOf({ combatant }: Fighter): Stance {
  return required(combatant, 'combatant').stance
}

export function takePlaces(arrivals: Fighter[], ctx: Context): void {
  const [first] = arrivals
  if (!first || isRunning(first.situation)) return
  const question = { name: 'ambushed', rule: 'wng.ambush', text: say('wng.condition.ambushed') } as const
  for (const each of chooseSome(arrivals.filter(isAlive), ctx, question)) {
    const here = ctx.at('ambush', each.id)
    const text = say('wng.freed', { who: each.name, what: say(`wng.pool.${poolFor(each)}`) })
    const freed =
      each.situation.options.ambush === 'rulebook' && here.flag({ name: 'freed', text, initial: false })
    if (freed) pay(each, poolFor(each), 1, here)
    else ambush(each, here)
  }
  const rolled = {
    name: 'rolled',
    rule: 'wng.rolled-order',
    text: say('wng.command.roll-order'),
    initial: false,
  } as const
  if (ctx.flag(rolled)) rollOrder(first.situation, ctx)
}

/** The victim loses its turn in this round. */
export function ambush(victim: Fighter, ctx: Context): void {
  if (!victim.combatant || isOut(victim) || !isAlive(victim)) return
  victim.combatant.acted = Math.max(victim.combatant.acted, roundInPlay(victim.situation))
  afflict(victim, { id: 'ambushed', until: untilRoundEnds(victim) }, ctx)
}

/** Most Icons first. A tie goes to the party. */
export function rollOrder(situation: WngSituation, ctx: Context): void {
  const standing = everyone(situation).filter((each) => !isOut(each) && isAlive(each))
  for (const each of standing) {
    const test = { ...testOf(each, 'initiative', null, 'wng.rolled-order'), bare: true }
    required(each.combatant, 'combatant').initiative = rollTest(each, test, ctx.at('order', each.id)).icons
  }
  const score = ({ combatant, side }: Fighter): number =>
    2 * (combatant?.initiative ?? 0) + Number(side === 'party')
  for (const each of standing.sort((a, b) => score(b) - score(a))) placeBefore(each, undefined)
  ctx.report('wng.rolled-order', say('list', { items: standing.map(({ name }) => name) }), 'plain')
}

export function isRolled(situation: WngSituation): boolean {
  return everyone(situation).some(({ combatant }) => typeof combatant?.initiative === 'number')
}

/** The fighter whose turn began or resumed last in this round. */
function lastToBegin(situation: WngSituation): Fighter | undefined {
  const begun = everyone(situation).filter(({ combatant }) => combatant?.begun === roundInPlay(situation))
  return best(begun, (each) => stanceOf(each).turn)
}

const URGENCY = { after: 0, resumes: 1, now: 2 }

/** Queues a fighter to act next. Interruptions nest, so whoever was queued in the latest turn goes first. */
function putNext(fighter: Fighter, when: keyof typeof URGENCY): void {
  const priority = 3 * encounterOf(fighter.situation).turn + URGENCY[when]
  Object.assign(stanceOf(fighter), { next: true, priority })
}

export function nextToAct(candidates: Fighter[], ctx: Context): Fighter | undefined {
  const inLine = candidates.filter((each) => stanceOf(each).next)
  const next = best(inLine, (each) => stanceOf(each).priority ?? 0) ?? nextInOrder(candidates, ctx)
  // `onTurnStart` also sets `turn`, but does not run for a resumed turn.
  if (next) Object.assign(stanceOf(next), { next: false, turn: encounterOf(next.situation).turn + 1 })
  return next
}

/** The players open each round; the sides alternate, each choosing who acts. */
function nextInOrder(candidates: Fighter[], ctx: Context): Fighter | undefined {
  const swift = candidates.find((each) => isGranted('acts-first', passiveRules(each), ctx))
  if (swift) return swift
  const [first] = candidates
  if (!first || isRolled(first.situation)) return first
  // A third side shares the foes' turns.
  const isPartyDue = lastToBegin(first.situation)?.side !== 'party'
  const due = candidates.filter(({ side }) => (side === 'party') === isPartyDue)
  return chooseActor(due.length > 0 ? due : candidates, ctx)
}

function chooseActor(candidates: Fighter[], ctx: Context): Fighter | undefined {
  if (candidates.length < 2) return candidates[0]
  const initial = candidates.find((each) => !conditionOn(each, 'fleeing'))?.id
  return chooseOne(candidates, ctx, { name: 'who', rule: 'wng.turns', text: say('wng.acts-next'), initial })
}

/** Those of the actor's side who could act straight after it. */
export function ableToSeize(situation: WngSituation): Fighter[] {
  const { acting } = encounterOf(situation)
  const actor = acting ? fighterById(situation, acting) : undefined
  if (!actor || (actor.side !== 'party' && situation.options.seize === 'source')) return []
  return waiting(situation).filter(({ id, side }) => id !== actor.id && side === actor.side)
}

export function seize(situation: WngSituation, ctx: Context): void {
  const actor = fighterById(situation, required(encounterOf(situation).acting, 'actor'))
  const seizer = required(chooseActor(ableToSeize(situation), ctx), 'one to seize')
  if (situation.options.seize === 'rulebook' && stanceOf(actor).seized)
    ctx.warn('wng.seize', say('wng.warn.seized'))
  const rules = activate('seize', { self: seizer }, ctx.at('seizing'))
  if (!isGranted('seizes-free', rules, ctx)) pay(seizer, poolFor(seizer), 1, ctx)
  ctx.report('wng.seize', say('wng.seizes', { who: seizer.name }), 'plain')
  stanceOf(seizer).seized = true
  putNext(seizer, 'now')
  nextTurn(situation, ctx)
}

/** Seizes the initiative for nothing: the fighter acts once the present turn ends. */
export function actNext(fighter: Fighter, ctx: Context): void {
  const who = fighter.name
  if (hasActed(fighter) || isActing(fighter))
    return ctx.warn('wng.seize', say('wng-ability.no-turn-left', { who }))
  putNext(fighter, 'after')
  ctx.report('wng.seize', say('wng.seizes', { who }), 'plain')
}

/** Holds the actor's turn. The turn counts as taken unless the actor later interrupts. */
export function hold(actor: Fighter, ctx: Context): void {
  const { situation } = actor
  afflict(actor, { id: 'holding', until: untilRoundEnds(actor) }, ctx)
  required(actor.combatant, 'combatant').acted = roundInPlay(situation)
  suspendTurn(actor, ctx)
}

export function interrupt(holder: Fighter, ctx: Context): void {
  const { situation } = holder
  const { acting } = encounterOf(situation)
  const actor = acting ? fighterById(situation, acting) : undefined
  const test = (each: Fighter): Test => testOf(each, 'initiative', null, 'wng.hold')
  const wins = !actor || isOut(actor) || winsOpposed(holder, test(holder), actor, test(actor), ctx)

  drop(holder, 'holding')
  required(holder.combatant, 'combatant').acted = roundInPlay(situation) - 1
  putNext(holder, wins ? 'now' : 'after')
  ctx.report('wng.hold', say(wins ? 'wng.interrupts' : 'wng.acts-after', { who: holder.name }), 'plain')
  if (!wins || !actor) return
  putNext(actor, 'resumes')
  suspendTurn(actor, ctx.at('interrupt'))
}

/** Gives up a held turn, which still ends that turn for timers and ongoing harm. */
export function giveUpHold(holder: Fighter, ctx: Context): void {
  cureAll(holder, 'holding', ctx)
  forgoTurn(holder, ctx.at('forgone'))
}

/** At the end of a round, clears the queue and ends any turn that was held or given up to Deny. */
export function closeRound(fighter: Fighter, ctx: Context): void {
  const { combatant, situation } = fighter
  if (!combatant || !isRunning(situation)) return
  Object.assign(combatant.stance, { next: false, seized: false })
  const passedOver =
    combatant.begun < roundInPlay(situation) && combatant.acted >= roundInPlay(situation) && !isOut(fighter)
  if (conditionOn(fighter, 'holding')) giveUpHold(fighter, ctx)
  else if (passedOver && !conditionOn(fighter, 'ambushed')) forgoTurn(fighter, ctx.at('forgone'))
}

/** Deny the Witch costs a turn: a held one, else this round's, else next round's. */
export function spendTurnToDeny(psyker: Fighter, ctx: Context): void {
  const { combatant, situation, name: who } = psyker
  if (!combatant || isActing(psyker)) return spend(psyker, ['combat'], ctx)
  if (conditionOn(psyker, 'holding')) return giveUpHold(psyker, ctx)
  const round = roundInPlay(situation)
  const acted = combatant.acted >= round
  if (combatant.acted > round || (acted && situation.options.deny === 'rulebook'))
    ctx.warn('wng.deny', say('wng.warn.has-acted', { who }))
  combatant.acted = round + Number(acted)
  ctx.report('wng.deny', say(acted ? 'wng.gives-up-next' : 'wng.gives-up-this', { who }), 'plain')
  // The psyker's turn was interrupted and will not resume, so end it.
  if (!acted && combatant.begun === round) forgoTurn(psyker, ctx.at('forgone'))
}
