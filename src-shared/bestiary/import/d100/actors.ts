import type { ActorFormat } from '../foundry'
import { deathwatch } from './deathwatch'

/** The Foundry systems of the d100 games. */
export const D100_ACTORS: ActorFormat[] = [deathwatch]
