import type { Words } from '../../../abilities/vocabulary'
import type { D100 } from '../../game'

export const ATTACK_WORDS: Partial<Words<D100>> = {}
