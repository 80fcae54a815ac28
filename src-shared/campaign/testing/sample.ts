import { PAUSED, sampleCampaign } from '../../samples'
import { ScriptedCampaign } from '../../samples/scripted-campaign'
import { entryOf } from '../undo'

const samples = {}

/** A sample campaign to play on from its pause, which reads back as the window's history does. */
export class Sample extends ScriptedCampaign {
  constructor(system) {
    const { settings, records, changes } = (samples[system] ??= sampleCampaign(system, 'en'))
    super(settings, 'test')
    this.records = records
    this.changes.push(...changes)
  }

  /** `choices` are answers by their whole ids. */
  rule(id, who, choices, scope = PAUSED) {
    const answers = Object.entries(choices).map(([name, choice]) => [name, { choice }])
    this.play(scope, { type: 'ruling', id, who }, Object.fromEntries(answers))
  }

  get history() {
    return this.changes.map((change, index) => ({ ...change, id: `c${index}`, parent: 'founded', at: 0 }))
  }

  activeEntries = async () => this.history.map(entryOf)
  changesOf = async (scope) => this.history.filter((change) => change.scope === scope)
  change = async (id) => this.history.find((change) => change.id === id)
}
