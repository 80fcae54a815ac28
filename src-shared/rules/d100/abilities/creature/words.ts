import type { Words } from '../../../abilities/vocabulary'
import type { D100 } from '../../game'

export const CREATURE_WORDS: Partial<Words<D100>> = {}
