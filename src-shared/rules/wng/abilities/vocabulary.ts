import { commonWords } from '../../abilities/common'
import { joinWords, type Vocabulary } from '../../abilities/vocabulary'
import type { Wng } from '../game'
import { readAbilities } from './reading/read'

export const VOCABULARY: Vocabulary<Wng> = { ...joinWords(commonWords<Wng>()), read: readAbilities }
