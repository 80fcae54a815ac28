import { say } from '../../locales/message'
import { writeFormula } from '../dice/formula'
import type { Context } from '../fight/context'
import { chooseOne, chooseSome, everyone, isActing, type FighterOf } from '../fight/fighter'
import { roundOf, type Game } from '../fight/scene'
import { isWithin } from '../space/positions'
import { isVehicle } from '../vehicles/aboard'
import type { ActiveRule } from './ability'
import { applyEffects, prompt } from './activate'
import { formulaOf, numberOf, rollAmount } from './amount'
import { giveBonus } from './bonus'
import { hasPrompt } from './compile'
import { assume, asker, doubtsAbout } from './facts'
import { GROUP_OPTIONS, GROUPS, type Group } from './groups'
import type { Amount, Rule } from './schema'
import { BONUS_SPAN_OPTIONS, timerOfBonus } from './spans'
import { defineEffect, type Words } from './vocabulary'

export const RECIPIENTS = [
  ...(['other', 'ally', 'foe'] as const).map((value) => ({ value, text: say(`ability-to.${value}`) })),
  ...GROUP_OPTIONS,
]

/** What abilities can say in every game. `fight/turns.ts` and `buttons.ts` fire these triggers. */
export function commonWords<G extends Game>(): Partial<Words<G>> {
  const effect = defineEffect<G>()
  return {
    triggers: {
      always: { text: 'ability-on.always', passive: true },
      action: { text: 'ability-on.action', gives: ['other'] },
      'any-time': { text: 'ability-on.any-time', gives: ['other'] },
      'first-turn': { text: 'ability-on.first-turn' },
      'turn-start': { text: 'ability-on.turn-start' },
      'turn-end': { text: 'ability-on.turn-end' },
      'round-start': { text: 'ability-on.round-start' },
      'round-end': { text: 'ability-on.round-end' },
      'fight-end': { text: 'ability-on.fight-end' },
    },
    facts: {
      ask: { text: 'ability-if.ask', values: 'text', holds: () => ({ guess: false }) },
      'own-turn': { text: 'ability-if.own-turn', holds: ({ self }) => isActing(self) },
      'first-round': { text: 'ability-if.first-round', holds: ({ self }) => roundOf(self.situation) <= 1 },
    },
    effects: {
      modify: effect({
        name: 'ability-op.modify',
        text: 'ability-do.modify',
        params: {
          by: { kind: 'amount' },
          what: { kind: 'stats' },
          max: { kind: 'number', optional: true, label: say('ability.at-most') },
        },
      }),
      offset: effect({
        name: 'ability-op.offset',
        text: 'ability-do.offset',
        params: { what: { kind: 'penalties' }, by: { kind: 'number', optional: true } },
      }),
      grant: effect({
        name: 'ability-op.grant',
        text: 'ability-do.grant',
        params: { what: { kind: 'flags' } },
      }),
      prompt: effect({
        name: 'ability-op.prompt',
        text: 'ability-do.prompt',
        params: {},
        apply: (_values, active, ctx) => prompt(active, ctx),
      }),
      bonus: effect({
        name: 'ability-op.bonus',
        text: 'ability-do.bonus',
        params: {
          span: { kind: 'option', options: BONUS_SPAN_OPTIONS },
          rounds: { kind: 'amount', optional: true, label: say('span.round') },
          rules: { kind: 'rules' },
        },
        apply({ span, rounds = 1, rules }, active, ctx) {
          const { self } = active.moment
          const { name, text } = active.ability
          const bonus = {
            name,
            rules: rules.map((rule) => withNumbers(rule, active)),
            ...(text && hasPrompt(rules) && { text }),
            ...(span === 'once' && { once: true }),
          }
          const count = Math.max(0, rollAmount(rounds, active, ctx))
          giveBonus(self, bonus, timerOfBonus(span, self, active.owner, count), ctx)
        },
      }),
      to: effect({
        name: 'ability-op.to',
        text: 'ability-do.to',
        params: {
          who: { kind: 'option', options: RECIPIENTS },
          within: { kind: 'number', optional: true, label: say('ability.within') },
          if: { kind: 'facts', optional: true },
          do: { kind: 'effects' },
        },
        apply(values, active, ctx) {
          for (const each of recipients(values, active, ctx))
            applyEffects(values.do, turnedTo(each, active), ctx.at(each.id))
        },
      }),
      if: effect({
        name: 'ability-op.if',
        text: 'ability-do.if',
        params: { if: { kind: 'facts' }, do: { kind: 'effects' }, else: { kind: 'effects', optional: true } },
        apply(values, active, ctx) {
          const [doubts, ask] = [doubtsAbout(values.if, active), asker(ctx, 'then')]
          const holds = doubts && doubts.every((doubt) => ask(doubt, active.ability))
          applyEffects(holds ? values.do : values.else, active, ctx)
        },
      }),
      roll: effect({
        name: 'ability-op.roll',
        text: 'ability-do.roll',
        params: {
          dice: { kind: 'amount' },
          least: { kind: 'number', label: say('ability.at-least') },
          do: { kind: 'effects', optional: true },
          else: { kind: 'effects', optional: true },
        },
        apply(values, active, ctx) {
          const isEnough = rollAmount(values.dice, active, ctx, 'dice') >= numberOf(values.least, active)
          const effects = isEnough ? values.do : values.else
          if (!effects) ctx.tell(active.ability.page, say('ability.nothing'))
          applyEffects(effects, active, ctx)
        },
      }),
    },
  }
}

/** A bonus keeps the numbers that its giver had, whoever holds it and whatever changes later. */
export function withNumbers<G extends Game>(rule: Rule, active: ActiveRule<G>): Rule {
  const fixed = (amount: unknown): string => writeFormula(formulaOf(amount as Amount, active))
  return {
    ...rule,
    do: rule.do.map((effect) => (effect.by === undefined ? effect : { ...effect, by: fixed(effect.by) })),
  }
}

/** The same moment from the side of `self`, for whom the other is now the one who caused it. */
function turnedTo<G extends Game>(self: FighterOf<G>, active: ActiveRule<G>): ActiveRule<G> {
  return { ...active, moment: { ...active.moment, self, other: active.moment.self } }
}

/** Whom an effect reaches. The GM picks among those who are `eligible`. */
export function recipients<G extends Game>(
  { who, within, if: facts }: { who: string; within?: Amount; if?: string[] },
  active: ActiveRule<G>,
  ctx: Context,
  eligible: (each: FighterOf<G>) => boolean = () => true,
): FighterOf<G>[] {
  const { self, other } = active.moment
  const group = who === 'ally' ? 'side' : who === 'foe' || who === 'other' ? 'foes' : (who as Group)
  const standing = everyone(self.situation).filter((each) => !self.situation.rules.isOut(each))
  const doubtsOf = (each: FighterOf<G>): ReturnType<typeof doubtsAbout> =>
    doubtsAbout(facts, turnedTo(each, active))
  if (who === 'other' && other) {
    const [doubts, ask] = [doubtsOf(other), asker(ctx, 'to')]
    return doubts && doubts.every((doubt) => ask(doubt, active.ability)) ? [other] : []
  }

  const able = standing.filter((each) => GROUPS[group](self, each) && eligible(each) && doubtsOf(each))
  const metres = within === undefined ? undefined : numberOf(within, active)
  const likely = able.filter(
    (each) =>
      (doubtsOf(each) || []).every(assume) && (metres === undefined || isWithin(self, each, metres).initial),
  )
  const question = {
    name: 'who',
    text: say('ability.who', { metres: metres ?? 'none' }),
    rule: active.ability.page,
  }
  if (able.length === 0) ctx.tell(active.ability.page, say('ability.nobody'))
  if (group === who) return chooseSome(able, ctx, { ...question, initial: likely.map(({ id }) => id) })
  const others = likely.filter(({ id }) => id !== self.id)
  // A vehicle has no turn and takes no tests, so most effects would be wasted on it.
  const usual = others.find((each) => !isVehicle(each)) ?? others[0]
  const initial = (likely.find(({ id }) => id === other?.id) ?? usual)?.id
  const chosen = chooseOne(able, ctx, { ...question, initial })
  return chosen ? [chosen] : []
}
