import { tableOf } from '../../../../lists'
import type { Query, Stat, Words } from '../../../abilities/vocabulary'
import { CHARACTERISTICS } from '../../creature'
import type { D100 } from '../../game'
import { COSTS } from './costs'
import { EFFECTS } from './effects'
import { FACTS } from './facts'
import { QUANTITIES } from './quantities'

/** The flags of `has` that an ability can grant. */
const STANDING_FLAGS = [
  'ambidextrous',
  'braced',
  'fearless',
  'lightning-attack',
  'no-dodge',
  'no-parry',
  'no-run',
  'swift-attack',
  'tireless',
  'wielder-melee',
  'wielder-ranged',
] as const

export const CREATURE_WORDS: Partial<Words<D100>> = {
  triggers: {
    // A test has an opponent and a strike only if it is part of an attack or an ability.
    test: { text: 'd100-on.test', gives: ['test', 'other', 'strike'] },
    'test-failed': { text: 'd100-on.test-failed', gives: ['test', 'result', 'other', 'strike'] },
    condition: { text: 'd100-on.condition', gives: ['condition'] },
  },
  facts: FACTS,
  effects: EFFECTS,
  stats: {
    ...tableOf(CHARACTERISTICS, (key): Stat => ({ text: `d100-stat.${key}`, on: ['always'] })),
    speed: { text: 'd100-stat.speed', on: ['always'] },
  },
  flags: tableOf(STANDING_FLAGS, (flag): Query => ({ text: `d100-flag.${flag}`, on: ['always'] })),
  quantities: QUANTITIES,
  costs: COSTS,
}
