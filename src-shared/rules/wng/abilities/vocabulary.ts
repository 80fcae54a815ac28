import type { IdsOf } from '../../../locales/message'
import { commonWords } from '../../abilities/common'
import { joinWords, type EffectKind, type Vocabulary } from '../../abilities/vocabulary'
import type { Wng } from '../game'
import { COSTS } from './costs'
import { ACTION_EFFECTS } from './effects/actions'
import { HARM_EFFECTS } from './effects/harm'
import { STATE_EFFECTS } from './effects/states'
import { TEST_EFFECTS } from './effects/tests'
import { FACTS } from './facts'
import { FLAGS, PENALTIES, STATS } from './modifiers'
import { QUANTITIES } from './quantities'
import { readAbilities } from './reading/read'
import { TRIGGERS } from './triggers'

const EFFECTS: Record<IdsOf<'wng-op'>, EffectKind<Wng>> = {
  ...HARM_EFFECTS,
  ...STATE_EFFECTS,
  ...TEST_EFFECTS,
  ...ACTION_EFFECTS,
}

const WORDS = joinWords(commonWords<Wng>(), {
  triggers: TRIGGERS,
  facts: FACTS,
  effects: EFFECTS,
  stats: STATS,
  penalties: PENALTIES,
  flags: FLAGS,
  quantities: QUANTITIES,
  costs: COSTS,
})

export const VOCABULARY: Vocabulary<Wng> = { ...WORDS, read: (creature) => readAbilities(creature, WORDS) }
