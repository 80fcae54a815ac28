import { say } from '../../locales/message'
import { abilityOffers } from '../abilities/buttons'
import { offered, playRuling, rulingTitle } from '../fight/actions/definition'
import type { Context } from '../fight/context'
import { fighterById } from '../fight/fighter'
import type { Offer, RuleSet } from '../fight/rule-set'
import { required } from '../fight/scene'
import { conditionsOf } from '../fight/timer'
import { VOCABULARY } from './abilities/vocabulary'
import { GM_COMMANDS } from './actions/commands'
import { comesIntoSight, playSightings } from './actions/fear'
import { FIGURES } from './actions/figures'
import { MANOEUVRES, playManoeuvre } from './actions/manoeuvres'
import { testMorale } from './actions/mobs'
import { RULINGS } from './actions/rulings'
import { choicesForLine } from './actions/typed-line'
import { activeOn, cure, afterConditionEnds, trigger } from './afflict'
import { attack } from './attack/attack'
import { bodyOf, isAlive, isOut } from './bodies/body'
import { CATALOGUE } from './catalogue'
import { iconsOf } from './dice'
import { hasToken } from './economy'
import type { Wng, WngAction, WngSituation } from './game'
import { freshState } from './lasting'
import { movePool } from './pools'
import { powerOf } from './psychic/library'
import { chooseAim, isAimed } from './psychic/targets'
import { usePower } from './psychic/use'
import { ACTION_TOKENS } from './state'
import { closeRound, giveUpHold, isRolled, nextToAct, takePlaces } from './turns'
import { armsOf } from './vehicles/mounts'
import { leaveMeleeToBoard } from './attack/leave-melee'
import { onSeatChange } from './vehicles/occupants'
import { comingUp, gauge, pools, tags } from './view'

export const wng: RuleSet<Wng> = {
  catalogue: CATALOGUE,
  vocabulary: VOCABULARY,
  figures: FIGURES,
  opening: say('wng.start'),
  driver: { title: say('seat.pilot'), missing: say('aboard.no-pilot') },
  // A pistol has no penalty there, and a grenade reaches.
  openingRange: 12,
  freeDice: {
    usual: '6d6',
    pool: {
      sides: 6,
      text: say('dice.count-icons'),
      score: iconsOf,
      sayTotal: (n) => say('dice.icons', { n }),
    },
  },
  freshState,
  freshStance: () => ({
    system: 'wng',
    spent: [],
    reflex: 0,
    forfeits: false,
    multi: null,
    turn: 0,
    seized: false,
    next: false,
    engaged: [],
    stealth: 'unhidden',
    forgiven: [],
    conditions: [],
  }),
  play,

  alternates: (situation) => !isRolled(situation),
  takePlaces,
  nextToAct,
  onTurnStart(actor, ctx) {
    const stance = actor.combatant?.stance
    if (stance?.forfeits)
      ctx.tell('wng.full-defence', say('wng.soon.forfeits', { who: actor.name }), 'warning')
    const turn = actor.situation.scene.fight?.encounter.turn ?? 0
    if (stance)
      Object.assign(stance, {
        spent: stance.forfeits ? [...ACTION_TOKENS] : [],
        forfeits: false,
        multi: null,
        turn,
      })
    // If the GM has not played its sighting, nobody can overlook it now.
    if (comesIntoSight(actor)) playSightings(actor.situation, ctx.at('sight'))
    trigger('onTurnStart', actor, ctx)
  },
  onTurnEnd(actor, ctx) {
    if (actor.combatant?.stance.multi) actor.combatant.stance.multi = null
    trigger('onTurnEnd', actor, ctx)
  },
  onRoundEnd(each, ctx) {
    closeRound(each, ctx)
    trigger('onRoundEnd', each, ctx)
    if (!isOut(each)) bodyOf(each).onRoundEnd?.(each, ctx)
    testMorale(each, ctx.at('morale'))
  },
  onExpire: afterConditionEnds,
  onBoarding: leaveMeleeToBoard,
  onSeatChange,
  ongoing: (each) =>
    (isOut(each) ? [] : activeOn(each))
      .filter(({ entry }) => entry.ongoing)
      .map(({ self, name }) => ({ text: name, end: (ctx) => cure(each, self, ctx) })),

  isOut,
  canAct: (actor) =>
    !isOut(actor) &&
    hasToken(actor, 'combat') &&
    !activeOn(actor).some(({ entry }) => entry.bars?.includes('combat')),
  headcount: (each) => (bodyOf(each).isGroup ? bodyOf(each).gauge(each).value : 1),
  gauge,
  tags,
  comingUp,
  pools,
  attacks: (actor, target) =>
    armsOf(actor).map(({ id }) => ({
      type: 'attack',
      who: actor.id,
      target: target.id,
      weapon: id,
    })),
  manoeuvres: (actor, target) => [
    ...(isAlive(actor) ? offered(MANOEUVRES, actor) : []).map(({ id, common }): Offer<Wng> => ({
      text: say(`wng.manoeuvre.${id}`),
      action: { type: 'manoeuvre', id, who: actor.id, target: target?.id },
      common,
    })),
    ...abilityOffers(actor, target, 'action'),
    ...abilityOffers(actor, target, 'any-time'),
  ],
  rulings: (subject) => [
    ...offered(RULINGS, subject).map(({ id, common }): Offer<Wng> => ({
      text: rulingTitle(RULINGS[id], [subject], say(`wng.ruling.${id}`)),
      action: { type: 'ruling', id, who: subject.id },
      common,
    })),
    ...abilityOffers(subject, null, 'any-time'),
  ],
  choicesForLine,
  commands: (situation) =>
    offered(GM_COMMANDS, situation).map(({ id, common }) => ({
      text: say(`wng.command.${id}`),
      action: { type: 'command', id },
      common,
    })),
}

function play(situation: WngSituation, action: WngAction, ctx: Context): void {
  if (action.type === 'command') {
    ctx.heading(say(`wng.command.${action.id}`), GM_COMMANDS[action.id].rule)
    return GM_COMMANDS[action.id].play(situation, ctx)
  }
  if (action.type === 'pool') {
    ctx.heading(say('wng.by-hand', { what: say(`wng.pool.${action.pool}`) }), 'wng.pools')
    return movePool(situation, action.pool, action.by, ctx)
  }

  const fighter = fighterById(situation, action.who)
  const who = fighter.name
  switch (action.type) {
    case 'attack': {
      const weapon = required(
        armsOf(fighter).find(({ id }) => id === action.weapon),
        'such weapon',
      )
      const selected = fighterById(situation, action.target)
      if (weapon.kind !== 'power') return attack(fighter, selected, weapon, ctx)
      const target = chooseAim(fighter, selected, powerOf(weapon), ctx)
      const title = isAimed(powerOf(weapon))
        ? say('attack.title', { who, weapon: weapon.name, target: target.name })
        : say('status.gains', { who, what: weapon.name })
      ctx.heading(title)
      return usePower(fighter, target, weapon, ctx)
    }
    case 'manoeuvre':
      ctx.heading(
        say('status.gains', { who, what: say(`wng.manoeuvre.${action.id}`) }),
        MANOEUVRES[action.id].rule,
      )
      return playManoeuvre(
        MANOEUVRES[action.id],
        fighter,
        action.target ? fighterById(situation, action.target) : undefined,
        ctx,
      )
    case 'ruling':
      return playRuling(RULINGS[action.id], say(`wng.ruling.${action.id}`), fighter, ctx)
    case 'cure': {
      const condition = required(conditionsOf(fighter)[action.condition], 'such condition')
      ctx.heading(say('status.lift', { who, what: CATALOGUE.describe(condition) }))
      return condition.id === 'holding' ? giveUpHold(fighter, ctx) : cure(fighter, condition, ctx)
    }
  }
}
