import { keysOf, tableOf } from '../../../../lists'
import type { Query, Words } from '../../../abilities/vocabulary'
import { SURROUNDINGS } from '../../attack/surroundings'
import type { D100 } from '../../game'
import { CONTEST_EFFECTS } from '../../melee/effects'
import { ATTACK_EFFECTS } from './effects'
import { ATTACK_FACTS } from './facts'

const PENALTIES = [
  'range',
  'called-shot',
  'into-melee',
  'two-weapons',
  'off-hand',
  'outnumbering',
  'size',
  'stun',
  'armed-foe',
  'unbraced',
  'untrained',
] as const

const ATTACK_STATS = [
  'attacks',
  'actions',
  'rate',
  'degrees',
  'outnumbering',
  'evasion',
  'avoidance',
] as const
const ATTACK_FLAGS = [
  'unavoidable',
  'unbreakable',
  'either-location',
  'one-test',
  'not-unreliable',
  'senses',
] as const
const STANDING_FLAGS = [
  'no-natural-parry',
  'flurry-charge',
  'far-targets',
  'many-armed',
  'energy-cache',
] as const

/** What abilities can say of making an attack. `attack/strike-abilities.ts` and `attack/strike.ts` fire these. */
export const ATTACK_WORDS: Partial<Words<D100>> = {
  triggers: {
    attack: { text: 'd100-on.attack', gives: ['other', 'strike'] },
    attacked: { text: 'd100-on.attacked', gives: ['other', 'strike'] },
    // After evasion, and before damage.
    hit: { text: 'd100-on.hit', gives: ['other', 'strike', 'result'] },
    missed: { text: 'd100-on.missed', gives: ['other', 'strike', 'result'] },
    'attack-ends': { text: 'd100-on.attack-ends', gives: ['other', 'strike', 'result'] },
    surroundings: { text: 'd100-on.surroundings', gives: ['other', 'strike'], passive: true },
  },
  facts: ATTACK_FACTS,
  effects: { ...ATTACK_EFFECTS, ...CONTEST_EFFECTS },
  stats: {
    test: { text: 'd100-stat.test', on: ['test', 'attack', 'attacked'] },
    hits: { text: 'd100-stat.hits', on: ['attack'], dice: true },
    ...tableOf(ATTACK_STATS, (id): Query => ({ text: `d100-stat.${id}`, on: ['attack'] })),
  },
  penalties: {
    ...tableOf(PENALTIES, (id): Query => ({ text: `d100-penalty.${id}`, on: ['attack', 'attacked'] })),
    ...tableOf(keysOf(SURROUNDINGS), (id): Query => ({ text: `d100-penalty.${id}`, on: ['surroundings'] })),
    'past-thirty': { text: 'd100-penalty.past-thirty', on: ['test'] },
  },
  flags: {
    ...tableOf(ATTACK_FLAGS, (id): Query => ({ text: `d100-flag.${id}`, on: ['attack'] })),
    ...tableOf(STANDING_FLAGS, (id): Query => ({ text: `d100-flag.${id}`, on: ['always'] })),
    'rerolls-damage': { text: 'd100-flag.rerolls-damage', on: ['attack', 'hit'] },
    'double-charge': { text: 'd100-flag.double-charge', on: ['move'] },
  },
  quantities: {
    pairs: {
      text: 'd100-amount.pairs',
      of: (_owner, _moment, { rating }) => Math.floor(Number(rating) / 2) || 0,
    },
  },
}
