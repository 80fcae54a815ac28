import { keysOf, tableOf } from '../../../../lists'
import type { Query, Words } from '../../../abilities/vocabulary'
import { SURROUNDINGS } from '../../attack/surroundings'
import type { D100 } from '../../game'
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
  'unbraced',
  'untrained',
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
  effects: ATTACK_EFFECTS,
  stats: {
    test: { text: 'd100-stat.test', on: ['test', 'attack', 'attacked'] },
    hits: { text: 'd100-stat.hits', on: ['attack'], dice: true },
    evasion: { text: 'd100-stat.evasion', on: ['attack'] },
  },
  penalties: {
    ...tableOf(PENALTIES, (id): Query => ({ text: `d100-penalty.${id}`, on: ['attack', 'attacked'] })),
    ...tableOf(keysOf(SURROUNDINGS), (id): Query => ({ text: `d100-penalty.${id}`, on: ['surroundings'] })),
  },
  flags: {
    unavoidable: { text: 'd100-flag.unavoidable', on: ['attack'] },
    unbreakable: { text: 'd100-flag.unbreakable', on: ['attack'] },
    'no-natural-parry': { text: 'd100-flag.no-natural-parry', on: ['always'] },
  },
}
