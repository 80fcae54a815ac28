import { produce } from 'immer'
import { DEFAULT_OPTIONS } from '../../rules/d100/options'
import { diff } from '../change'
import { planEncounter } from '../edits'
import { initCampaign, noRecords } from '../records'

/** Builds a campaign's changes as the window does, and keeps the resulting records. */
export class CampaignBuilder {
  records = noRecords()
  changes = []

  constructor(name = 'Sump Road') {
    this.edit((draft) => initCampaign(draft, { name, options: DEFAULT_OPTIONS, typedDice: 'none' }))
  }

  edit(recipe) {
    const after = produce(this.records, (draft) => void recipe(draft))
    const id = `c${this.changes.length + 1}`
    const parent = this.changes.at(-1)?.id ?? null
    const writes = diff(this.records, after)
    this.records = after
    this.changes.push({ id, parent, scope: 'campaign', at: 0, label: id, steps: [], writes })
    return this.changes.at(-1)
  }

  tick(clock) {
    return this.edit((draft) => (draft.world.campaign.clock = clock))
  }

  plan(id) {
    return this.edit((draft) => planEncounter(draft, id, `Засада ${id}`))
  }
}
