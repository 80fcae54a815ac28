import { say } from '../../../locales/message'
import { convertBreathRounds } from '../../suffocation'
import type { Context } from '../../fight/context'
import { roundOf, ROUNDS_A_MINUTE, SECONDS } from '../../fight/scene'
import { sayDuration, untilCured } from '../../fight/timer'
import { afflict, conditionOn, cureAll, drop } from '../afflict'
import { isAlive, isOut } from '../bodies/body'
import type { ConditionId, ConditionEntry } from '../condition'
import type { ActionCost } from '../economy'
import type { Fighter } from '../game'
import { afterDeath, fall, kill, rollOwnAmount, suffer, sufferTrauma } from '../harm'
import { lossesOf } from '../injuries/traumatic'
import { SUSTAINING } from '../psychic/sustain'
import { ACTION_TOKENS, type Condition } from '../state'
import { passes } from '../test'
import { VEHICLE_CONDITIONS } from './vehicle-conditions'

const RULE = 'wng.conditions'
const EVERYTHING: ActionCost = [...ACTION_TOKENS, 'reflex']
/** A Full-Round Action, for one who has no Movement to give. */
const STRUGGLE: ActionCost = ['combat', 'simple', 'reflex']

/** A held breath lasts `roundsASpan` × `spans` × Toughness rounds, with a test after each span. */
const BREATH = {
  'holding-breath': { roundsASpan: ROUNDS_A_MINUTE, spans: 1 },
  suffocating: { roundsASpan: 1, spans: 2 },
}

const FRIGHT: ConditionEntry = {
  rule: RULE,
  tone: 'warning',
  pickable: true,
  valued: 'replaces',
  dn: () => 2,
  cureTests: ({ value = 1 }) => [{ tested: 'leadership', dn: 2 + value, cost: ['combat'], shared: true }],
}

export const CONDITIONS: Record<ConditionId, ConditionEntry> = {
  bleeding: {
    rule: RULE,
    pickable: true,
    lasts: 'cure',
    valued: 'stacks',
    ongoing: true,
    comingUp: ({ name }, { value = 1 }) => say('wng.soon.bleeding', { who: name, n: value }),
    onTurnEnd(holder, { value = 1 }, ctx) {
      ctx.report(RULE, say('wng.bleeds', { who: holder.name, n: value }))
      suffer(holder, { mortal: value }, ctx)
    },
    cureTests: () => [
      { tested: 'toughness', dn: 4, cost: ['free'] },
      { tested: 'medicae', dn: 3, cost: ['combat'], shared: true },
    ],
  },
  blinded: {
    rule: RULE,
    aliases: ['Ослеплён', 'Ослепление'],
    pickable: true,
    dn: (_self, { combat, sight }) => (combat || sight) && 4,
    cureTests: ({ dn }) => (dn ? [{ tested: 'medicae', dn, cost: ['combat'], shared: true }] : []),
  },
  fear: FRIGHT,
  terror: { ...FRIGHT, tone: 'harm', comingUp: ({ name }) => say('wng.soon.flees', { who: name }) },
  frenzied: {
    rule: RULE,
    tone: 'warning',
    pickable: true,
    prevents: ['fear', 'pinned'],
    cureTests: () => [{ tested: 'willpower', dn: 3, cost: ['free'] }],
  },
  hindered: {
    rule: RULE,
    aliases: ['Стеснён'],
    tone: 'warning',
    pickable: true,
    lasts: 'round',
    valued: 'stacks',
    dn: ({ value }) => value,
  },
  burning: {
    rule: RULE,
    pickable: true,
    lasts: 'cure',
    ongoing: true,
    comingUp: (holder) =>
      say(isAlive(holder) ? 'soon.burning' : 'wng-vehicle.soon.burning', { who: holder.name }),
    onTurnStart(holder, _self, ctx) {
      suffer(holder, { mortal: rollOwnAmount(holder, '1d3', say('wng.condition.burning'), ctx) }, ctx)
      if (!isOut(holder) && !passes(holder, 'willpower', 3, RULE, ctx, say('wng.purpose.burning')))
        afflict(holder, { id: 'hindered' }, ctx)
    },
    cureTests: () => [{ tested: 'athletics', dn: 3, cost: ['combat'], prone: true }],
  },
  pinned: {
    rule: RULE,
    aliases: ['Подавлен'],
    tone: 'warning',
    pickable: true,
    forbids: () => true,
    dn: ({ by }, { shootingAt }) => shootingAt !== undefined && (by ?? shootingAt) === shootingAt && 2,
  },
  poisoned: {
    rule: RULE,
    aliases: ['Отравлен'],
    pickable: true,
    lasts: 'cure',
    dn: () => 2,
    cureTests: ({ dn = 3 }) => [
      { tested: 'toughness', dn, cost: ['free'] },
      { tested: 'medicae', dn, cost: ['combat'], shared: true },
    ],
  },
  prone: {
    rule: RULE,
    tone: 'warning',
    pickable: true,
    forbids: (pace) => pace !== 'crawl' && pace !== 'swim',
    defence: (_self, { distance }) => (distance <= 5 ? -2 : 1),
    onBegin(holder, _self, ctx) {
      const flying = conditionOn(holder, 'flying')
      drop(holder, 'flying')
      if (flying) fall(holder, flying.value ?? 0, ctx)
    },
  },
  restrained: {
    rule: RULE,
    aliases: ['Опутан', 'Ограничен'],
    pickable: true,
    bars: ['movement'],
    defence: () => -2,
    cureTests({ dn, sustainedBy }) {
      if (!dn) return []
      if (!sustainedBy) return [{ tested: 'strength', dn, cost: ['simple'] }]
      return (['strength', 'willpower'] as const).map((tested) => ({ tested, dn, cost: STRUGGLE }))
    },
  },
  staggered: {
    rule: RULE,
    aliases: ['Ошеломлён'],
    tone: 'warning',
    pickable: true,
    lasts: 'round',
    slows: true,
    forbids: (pace) => pace === 'run' || pace === 'sprint',
  },
  vulnerable: {
    rule: RULE,
    aliases: ['Уязвим'],
    tone: 'warning',
    pickable: true,
    lasts: 'round',
    valued: 'stacks',
    defence: ({ value = 1 }) => -value,
  },

  // What a fighter chooses to do, or how a fight finds it.
  ambushed: {
    rule: 'wng.ambush',
    tone: 'warning',
    bars: EVERYTHING,
    // If the GM removes the condition, the fighter gets back the turn that it lost.
    onEnd({ combatant, situation }) {
      const round = roundOf(situation)
      if (combatant?.acted === round && combatant.begun < round) combatant.acted -= 1
    },
  },
  'all-out': { rule: 'wng.all-out', tone: 'plain' },
  'full-defence': { rule: 'wng.full-defence', tone: 'plain', valued: 'replaces' },
  holding: { rule: 'wng.hold', tone: 'plain' },
  'falling-back': { rule: 'wng.fall-back', tone: 'plain' },
  flying: { rule: 'wng.movement', tone: 'plain', valued: 'replaces' },
  swimming: { rule: 'wng.movement', tone: 'plain', onBegin: drownIfHelpless },
  fleeing: { rule: 'wng.mob' },

  sustaining: SUSTAINING,
  'warp-surge': { rule: 'wng.psychic-perils', tone: 'warning', valued: 'stacks' },
  'warp-storm': { rule: 'wng.psychic-perils', tone: 'warning' },

  /** `value` counts the Traumatic Injuries since it began. */
  dying: {
    rule: 'wng.dying',
    lasts: 'cure',
    valued: 'replaces',
    onBegin: drownIfHelpless,
    onComplication(holder, _self, ctx) {
      sufferTrauma(holder, ctx.at('trauma'))
      if (isOut(holder)) afterDeath(holder, ctx.at('trauma'))
    },
  },
  memorable: { rule: 'wng.injuries', lasts: 'cure', apart: true, tone: 'warning' },
  traumatic: {
    rule: 'wng.injuries',
    lasts: 'cure',
    apart: true,
    onEnd(holder, { part }, ctx) {
      if (part === 'eye' && lossesOf(holder, part).length === 1) cureAll(holder, 'blinded', ctx)
    },
  },
  unconscious: {
    rule: 'wng.hazards',
    pickable: true,
    bars: EVERYTHING,
    prevents: ['sustaining'],
    onBegin: drownIfHelpless,
  },

  'holding-breath': suffocation('holding-breath', 'suffocating'),
  suffocating: suffocation('suffocating', 'holding-breath'),

  ...VEHICLE_CONDITIONS,
}

function drownIfHelpless(holder: Fighter, _self: Condition, ctx: Context): void {
  const has = (...ids: ConditionId[]): boolean => ids.some((id) => conditionOn(holder, id))
  if (has('swimming') && has('dying', 'unconscious') && !has('suffocating', 'holding-breath'))
    afflict(holder, { id: 'suffocating', rounds: 0 }, ctx)
}

function suffocation(id: keyof typeof BREATH, other: keyof typeof BREATH): ConditionEntry {
  const rule = 'wng.hazards'
  const { roundsASpan } = BREATH[id]
  const breath = ({ creature }: Fighter, how = id): number =>
    BREATH[how].roundsASpan * BREATH[how].spans * creature.attributes.toughness
  const life = (holder: Fighter): number => breath(holder) + holder.creature.attributes.toughness
  return {
    rule,
    lasts: 'cure',
    ongoing: true,
    // Holding breath and suffocating exclude each other, so carry the rounds over from the other one.
    onBegin(holder, self) {
      const before = conditionOn(holder, other)
      if (before) self.rounds = convertBreathRounds(before.rounds ?? 0, breath(holder, other), breath(holder))
      drop(holder, other)
    },
    comingUp(holder, { rounds = 0 }) {
      const awake = rounds < breath(holder)
      const time = sayDuration(((awake ? breath(holder) : life(holder)) - rounds) * SECONDS.round)
      return say(awake ? 'wng.soon.breath' : 'wng.soon.dies', { who: holder.name, time })
    },
    onRoundEnd(holder, self, ctx) {
      const round = (self.rounds = (self.rounds ?? 0) + 1)
      if (
        round <= breath(holder) &&
        round % roundsASpan === 0 &&
        !passes(holder, 'toughness', 3, rule, ctx, say('wng.purpose.breath'))
      ) {
        suffer(holder, { shock: rollOwnAmount(holder, '1d3', say('wng.shock'), ctx) }, ctx)
      }
      if (round >= life(holder)) kill(holder, rule, ctx, say('wng.death.airless'))
      else if (round >= breath(holder) && !conditionOn(holder, 'unconscious') && !isOut(holder)) {
        afflict(holder, { id: 'unconscious', until: untilCured() }, ctx.at('collapse'))
      }
    },
    onEnd: (holder, _self, ctx) => cureAll(holder, 'unconscious', ctx),
  }
}
