import type { ActorFormat } from '../foundry'

export const foundryWng: ActorFormat = { reads: () => false, read: () => null as never }
