import { starterPack } from '../bestiary/starter'
import { findById } from '../bestiary/starter/common'
import { planEncounter, saveCharacter } from '../campaign/edits'
import { NOTES_SCOPE, writeNote } from '../campaign/notes'
import { SINGLETON_ID, type Records, type Settings } from '../campaign/records'
import type { Language } from '../locales/languages'
import { say } from '../locales/message'
import { everyone, fighterById } from '../rules/fight/fighter'
import { encounterOf } from '../rules/fight/turns'
import { RULE_SETS, type System } from '../rules/games'
// One of the samples has a map, so the map's rules must be loaded.
import '../rules/space/map'
import { ScriptedCampaign, type ScriptedChange } from './scripted-campaign'
import { readSample, statBlockOf, type WrittenEncounter, type WrittenMap } from './sample-files'

/** The ids of a sample's two encounters. */
export const [PLANNED, PAUSED] = ['planned', 'paused']

const PAUSED_IN_ROUND = 2

export interface SampleCampaign {
  settings: Settings
  /** Every change after the campaign's creation. `records` is the state that they produce. */
  changes: ScriptedChange[]
  records: Records
}

/** A campaign to try Muster on. Its fight is played by the real rules, so its log can be read and undone. */
export function sampleCampaign(system: System, language: Language): SampleCampaign {
  const { name, notes, options, party, planned, paused, seed } = readSample(system)
  const { creatures } = starterPack(system, language)
  const settings: Settings = { name: name[language], options, typedDice: 'none' }
  const campaign = new ScriptedCampaign(settings, seed)

  const note = (subject: string, text: string): void =>
    campaign.edit(say('encounter.notes'), (records) => writeNote(records, subject, text), NOTES_SCOPE)

  function plan(id: string, encounter: WrittenEncounter): void {
    const title = encounter.name[language]
    campaign.edit(say('encounter.planned', { name: title }), (records) => planEncounter(records, id, title))
    note(id, encounter.notes[language])
    campaign.play(id, {
      type: 'add-characters',
      id: `${id}-party`,
      characters: party.map((each) => each.id),
    })
    for (const { creature: kind, ...how } of encounter.foes) {
      const creature = findById(creatures, `starter-${kind}`)
      campaign.play(id, { type: 'add-creatures', id: `${id}-${kind}`, creature, side: 'foes', ...how })
    }
  }

  note(SINGLETON_ID, notes[language])
  for (const character of party) {
    const creature = statBlockOf(system, character, language)
    campaign.edit(say('party.saved', { name: creature.name }), (records) =>
      saveCharacter(records, character.id, creature, true),
    )
    note(character.id, character.notes[language])
  }
  plan(PLANNED, planned)
  plan(PAUSED, paused)
  fightUntilPause(campaign)
  if (planned.map) layOut(campaign, planned.map)
  return { settings, changes: campaign.changes, records: campaign.records }
}

function layOut(campaign: ScriptedCampaign, { grid, sketches, places }: WrittenMap): void {
  campaign.play(PLANNED, { type: 'start-map', id: `${PLANNED}-map`, grid, sketches })
  for (const [index, who] of Object.keys(campaign.situation(PLANNED).scene.fight?.combatants ?? {}).entries())
    campaign.play(PLANNED, { type: 'move-figure', who, path: places.slice(index, index + 1), free: true })
}

/** Each fighter attacks with its first weapon, and each side spreads its attacks evenly over its enemies. */
function fightUntilPause(campaign: ScriptedCampaign): void {
  const attacksBySide = new Map<string, number>()
  campaign.play(PAUSED, { type: 'start-fight' })
  for (;;) {
    const situation = campaign.situation(PAUSED)
    const rules = RULE_SETS[situation.options.system]
    const { acting, round } = encounterOf(situation)
    if (!acting || round > PAUSED_IN_ROUND) return
    const actor = fighterById(situation, acting)
    if (round === PAUSED_IN_ROUND && actor.player) return

    const enemies = everyone(situation).filter((each) => each.side !== actor.side && !rules.isOut(each))
    const attacksMade = attacksBySide.get(actor.side) ?? 0
    attacksBySide.set(actor.side, attacksMade + 1)
    const target = enemies[attacksMade % enemies.length]
    const [attack] = target ? rules.attacks(actor, target) : []
    if (attack) campaign.play(PAUSED, attack)
    campaign.play(PAUSED, { type: 'next-turn' })
  }
}
