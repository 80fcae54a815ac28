import { spendXp, treat, type Treatment } from '@shared/campaign/character-events'
import { deleteCharacter, saveCharacter } from '@shared/campaign/edits'
import { say } from '@shared/locales/message'
import type { Injury } from '@shared/rules/fight/lasting'
import type { AnyGame, Creature, AnyFighter } from '@shared/rules/games'
import { useCampaign } from '../core/campaign/campaign'

// Changes to characters that are made directly, not through an action card.

export function keepCharacter(id: string, creature: Creature, player: boolean): void {
  const label = say('party.saved', { name: creature.name })
  useCampaign().edit(label, (records) => saveCharacter(records, id, creature, player))
}

export async function discardCharacter({ id, name }: AnyFighter): Promise<void> {
  // The character is removed from finished fights too, so they must be loaded.
  await useCampaign().loadFights()
  useCampaign().edit(say('common.deleted', { name }), (records) => deleteCharacter(records, id))
}

export function treatInjury({ id, name: who }: AnyFighter, injury: Injury<AnyGame>, how: Treatment): void {
  const label = say('status.gains', { who, what: say(`annals.${how}`, { what: injury.text }) })
  useCampaign().edit(label, (records) => treat(records, id, injury, how))
}

export function recordXp({ id, name: who }: AnyFighter, xp: number, what: string): void {
  const label = say('status.gains', { who, what: say('annals.xp', { xp }) })
  useCampaign().edit(label, (records) => spendXp(records, id, xp, what))
}
