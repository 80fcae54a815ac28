import { d100Lasting } from './d100/lasting'
import type { Lasting } from './fight/lasting'
import type { AnyGame, System } from './games'
import { wngLasting } from './wng/lasting'

export const LASTING: Record<System, Lasting<AnyGame>> = { d100: d100Lasting, wng: wngLasting }
