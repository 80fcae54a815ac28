import { commonWords } from '../../abilities/common'
import { joinWords, type Vocabulary } from '../../abilities/vocabulary'
import type { D100 } from '../game'
import { PSYCHIC_WORDS } from '../psychic/words'
import { ATTACK_WORDS } from './attack/words'
import { CREATURE_WORDS } from './creature/words'
import { DAMAGE_WORDS } from './damage/words'
import { readAbilities } from './read'

export const VOCABULARY: Vocabulary<D100> = {
  ...joinWords(commonWords<D100>(), ATTACK_WORDS, DAMAGE_WORDS, CREATURE_WORDS, PSYCHIC_WORDS),
  read: readAbilities,
}
