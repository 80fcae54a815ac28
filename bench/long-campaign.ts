import { starterPack } from '@shared/bestiary/starter'
import { findById } from '@shared/bestiary/starter/common'
import { CAMPAIGN_SCOPE, diff, type Change } from '@shared/campaign/change'
import { deleteEncounter, planEncounter, saveCharacter } from '@shared/campaign/edits'
import { say } from '@shared/locales/message'
import { everyone, fighterById } from '@shared/rules/fight/fighter'
import { encounterOf } from '@shared/rules/fight/turns'
import { RULE_SETS, type Creature, type System } from '@shared/rules/games'
import { ScriptedCampaign, type ScriptedChange } from '@shared/samples/scripted-campaign'
import { readSample, statBlockOf } from '@shared/samples/sample-files'

/** From the starter packs: a horde or mob, and two kinds of foe. */
const FOES = {
  d100: { horde: 'midnight-procession', group: 30, many: 'wick-bearer', few: 'flame-reader' },
  wng: { horde: 'wreck-picker', group: 12, many: 'boarder', few: 'hull-breaker' },
}

/** The party of four, a horde and five foes. */
export const USUAL_SIZE = 10
export const LAST_FIGHT = 'last'
const MAX_ROUNDS = 6

/** A long campaign, played by the real rules: the sample party fights, is healed, and fights again. */
export class LongCampaign {
  private readonly campaign: ScriptedCampaign
  private readonly founding: ScriptedChange
  private readonly party: Creature[]
  private readonly starters: Creature[]
  private fights = 0

  constructor(private readonly system: System) {
    const { options, party } = readSample(system)
    this.campaign = new ScriptedCampaign({ name: 'The long war', options, typedDice: 'none' }, 'saga')
    const writes = diff({}, this.campaign.records)
    this.founding = { scope: CAMPAIGN_SCOPE, label: say('campaign.founded'), steps: [], writes }
    this.party = party.map((each) => statBlockOf(system, each, 'en'))
    this.starters = starterPack(system, 'en').creatures
    for (const creature of this.party) {
      const label = say('party.saved', { name: creature.name })
      this.campaign.edit(label, (records) => saveCharacter(records, creature.id, creature, true))
    }
  }

  get changes(): Change[] {
    const idOf = (index: number): string => `change-${String(index).padStart(6, '0')}`
    return [this.founding, ...this.campaign.changes].map((change, index) => ({
      id: idOf(index),
      parent: index === 0 ? null : idOf(index - 1),
      at: Date.now(),
      ...change,
    }))
  }

  /** Whole fights, until there are at least so many changes. */
  playUntil(changes: number): this {
    while (this.campaign.changes.length < changes) {
      const id = `fight-${this.fights + 1}`
      this.plan(id, USUAL_SIZE).start(id)
      while (this.takeTurn(id));
      this.campaign.play(id, { type: 'end-fight' })
      this.heal()
      this.dropFromMemory(id)
    }
    return this
  }

  plan(id: string, size: number): this {
    const [{ campaign }, { horde, group, many, few }] = [this, FOES[this.system]]
    const name = `Fight ${++this.fights}`
    campaign.edit(say('encounter.planned', { name }), (records) => planEncounter(records, id, name))
    campaign.play(id, {
      type: 'add-characters',
      id: `${id}-party`,
      characters: this.party.map((each) => each.id),
    })

    const add = (kind: string, how: { count: number; group?: number }): void => {
      const creature = findById(this.starters, `starter-${kind}`)
      campaign.play(id, { type: 'add-creatures', id: `${id}-${kind}`, creature, side: 'foes', ...how })
    }
    add(horde, { count: 1, group })
    add(few, { count: 1 })
    add(many, { count: size - this.party.length - 2 })
    return this
  }

  start(id: string): this {
    this.campaign.play(id, { type: 'start-fight' })
    return this
  }

  /** False once the fight is over. */
  private takeTurn(id: string): boolean {
    const [situation, rules] = [this.campaign.situation(id), RULE_SETS[this.system]]
    const { acting, round, turn } = encounterOf(situation)
    if (!acting || round > MAX_ROUNDS) return false
    const actor = fighterById(situation, acting)
    const enemies = everyone(situation).filter((each) => each.side !== actor.side && !rules.isOut(each))
    const target = enemies[turn % enemies.length]
    if (!target) return false
    const [attack] = rules.attacks(actor, target)
    if (attack) this.campaign.play(id, attack)
    this.campaign.play(id, { type: 'next-turn' })
    return true
  }

  private heal(): void {
    this.campaign.edit('The party rests', (records) => {
      for (const creature of this.party) {
        Reflect.deleteProperty(records.character, creature.id)
        saveCharacter(records, creature.id, creature, true)
      }
    })
  }

  /** Drops a finished fight from the records in memory, for speed. The stored campaign keeps the fight. */
  private dropFromMemory(id: string): void {
    this.campaign.edit('', (records) => deleteEncounter(records, id))
    this.campaign.changes.pop()
  }
}
