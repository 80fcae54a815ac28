import { say } from '../../locales/message'
import { abilityOffers } from '../abilities/buttons'
import { offered, playRuling, rulingTitle } from '../fight/actions/definition'
import type { Context } from '../fight/context'
import { everyone, fighterById } from '../fight/fighter'
import type { RuleSet } from '../fight/rule-set'
import { required } from '../fight/scene'
import { conditionsOf } from '../fight/timer'
import { weaponsOf } from './abilities/attack/granted-weapons'
import { VOCABULARY } from './abilities/vocabulary'
import { FIGURES } from './actions/figures'
import { choicesForLine } from './actions/typed-line'
import { DOWNTIME } from './actions/downtime'
import { MANOEUVRES } from './actions/manoeuvres'
import { RULINGS } from './actions/rulings'
import { bodyOf, isInanimate } from './bodies/body'
import { CATALOGUE } from './catalogue'
import { activeOn, sourceOfFlag, isOut, lookUp, trigger } from './conditions/active'
import { cure, describe, afterConditionEnds } from './conditions/afflict'
import { spend } from './economy'
import type { D100, D100Action, D100Situation } from './game'
import { checkPanic } from './horde/panic'
import { takePlaces, takeSeat } from './initiative'
import { leaveMeleeToBoard } from './melee/disengage'
import { freshState } from './lasting'
import { pools } from './squad/pool'
import { snapOut } from './tables/status'
import { isFocused, powerOffers } from './psychic/offers'
import { usePower } from './psychic/use'
import { comingUp, gauge, tags } from './view'
import { crossDangerZone } from './wounds/critical-delayed'

export const d100: RuleSet<D100> = {
  catalogue: CATALOGUE,
  vocabulary: VOCABULARY,
  figures: FIGURES,
  opening: say('fight.start'),
  driver: { title: say('seat.driver'), missing: say('aboard.no-driver') },
  openingRange: 20,
  freeDice: { usual: '1d100' },
  freshState,
  freshStance: () => ({ system: 'd100', taken: [], used: {}, losses: [], facedFear: false, conditions: [] }),
  play,

  alternates: () => false,
  takePlaces,
  nextToAct: ([first]) => first,
  onTurnStart(actor, ctx) {
    if (actor.combatant?.stance.taken.length) actor.combatant.stance.taken = []
    trigger('onTurnStart', actor, ctx)
    snapOut(actor, ctx.at('snap'))
    checkPanic(actor, ctx.at('panic'))
    const cause = actor.combatant && !isOut(actor) && sourceOfFlag(actor, 'no-actions', 'no-turn')
    if (cause)
      ctx.tell(cause.entry.rule, say('status.loses-turn', { who: actor.name, why: cause.name }), 'warning')
  },
  onTurnEnd(actor, ctx) {
    trigger('onTurnEnd', actor, ctx)
    // Only horde traits have this hook, and a forecast ends many turns.
    for (const each of everyone(actor.situation)) {
      if (each.state.horde) trigger('onAnyTurnEnd', each, ctx.at(each.id))
    }
  },
  onRoundEnd: (each, ctx) => trigger('onRoundEnd', each, ctx),
  onExpire(holder, condition, ctx) {
    afterConditionEnds(holder, condition, ctx)
    lookUp(holder, condition.id)?.entry.onExpire?.(holder, condition, ctx)
  },
  onBoarding: leaveMeleeToBoard,
  onSeatChange: takeSeat,
  ongoing: (each) =>
    (isOut(each) ? [] : activeOn(each))
      .filter(({ entry }) => entry.ongoing)
      .map(({ self }) => ({ text: describe(each, self), end: (ctx) => cure(each, self, ctx) })),

  isOut,
  canAct: (actor) => !isOut(actor) && !sourceOfFlag(actor, 'no-actions'),
  headcount: (each) => (bodyOf(each).isGroup ? bodyOf(each).gauge(each).value : 1),
  gauge,
  tags,
  comingUp,
  pools,
  attacks: (actor, target) =>
    (isInanimate(actor) ? [] : weaponsOf(actor)).map(({ id }) => ({
      type: 'attack',
      who: actor.id,
      target: target.id,
      weapon: id,
    })),
  manoeuvres: (actor, target) => [
    ...(isInanimate(actor) ? [] : offered(MANOEUVRES, actor)).map(({ id, common }) => ({
      text: say(`manoeuvre.${id}`),
      action: { type: 'manoeuvre', id, who: actor.id, target: target?.id } as const,
      common,
    })),
    ...powerOffers(actor),
    ...abilityOffers(actor, target, 'action'),
    ...abilityOffers(actor, target, 'any-time'),
  ],
  rulings: (subject) => [
    ...offered(RULINGS, subject).map(({ id, common }) => ({
      text: rulingTitle(RULINGS[id], [subject], say(`ruling.${id}`)),
      action: { type: 'ruling', id, who: subject.id } as const,
      common,
    })),
    ...abilityOffers(subject, null, 'any-time'),
  ],
  choicesForLine,
  commands: (situation) =>
    offered(DOWNTIME, situation).map(({ id, common }) => ({
      text: say(`downtime.${id}`),
      action: { type: 'downtime', id },
      common,
    })),
}

function play(situation: D100Situation, action: D100Action, ctx: Context): void {
  if (action.type === 'downtime') {
    ctx.heading(say(`downtime.${action.id}`), DOWNTIME[action.id].rule)
    return DOWNTIME[action.id].play(situation, ctx)
  }

  const fighter = fighterById(situation, action.who)
  const who = fighter.name
  switch (action.type) {
    case 'attack': {
      const weapon = required(
        weaponsOf(fighter).find(({ id }) => id === action.weapon),
        'such weapon',
      )
      const attack = isFocused(fighter, weapon) ? usePower : bodyOf(fighter).attack
      return attack(fighter, fighterById(situation, action.target), weapon, ctx)
    }
    case 'power': {
      const power = fighter.creature.weapons.find(({ id }) => id === action.power)
      return usePower(fighter, fighter, required(power, 'such power'), ctx)
    }
    case 'manoeuvre': {
      const { rule, halves, play } = MANOEUVRES[action.id]
      ctx.heading(say('status.gains', { who, what: say(`manoeuvre.${action.id}`) }), rule)
      if (halves) spend(fighter, action.id, halves, ctx)
      return play(fighter, action.target ? fighterById(situation, action.target) : undefined, ctx)
    }
    case 'ruling':
      return playRuling(RULINGS[action.id], say(`ruling.${action.id}`), fighter, ctx)
    case 'cure': {
      const condition = required(conditionsOf(fighter)[action.condition], 'such condition')
      ctx.heading(say('status.lift', { who, what: describe(fighter, condition) }))
      return cure(fighter, condition, ctx)
    }
    case 'cross':
      return crossDangerZone(
        fighter,
        required(conditionsOf(fighter)[action.condition], 'such condition'),
        ctx,
      )
  }
}
