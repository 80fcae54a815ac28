import { produce } from 'immer'
import { CAMPAIGN_SCOPE, diff, withWrites, type Change } from '../campaign/change'
import { initCampaign, noRecords, type Records, type Settings } from '../campaign/records'
import { sceneOf, settingsOf, writesBetween } from '../campaign/scene'
import type { Text } from '../locales/message'
import { forHistory, titleOf, type Answers } from '../rules/fight/step'
import { withRules, type Action, type AnySituation } from '../rules/games'
import { resolve } from '../rules/resolve'

export type ScriptedChange = Omit<Change, 'id' | 'parent' | 'at'>

/** A campaign played by code, with no window. Records the changes that a GM's actions would make after creating it. */
export class ScriptedCampaign {
  readonly changes: ScriptedChange[] = []
  records: Records

  constructor(
    settings: Settings,
    private readonly seed: string,
  ) {
    this.records = produce(noRecords(), (draft) => initCampaign(draft, settings))
  }

  situation(scope: string): AnySituation {
    return withRules({ scene: sceneOf(this.records, scope), options: settingsOf(this.records).options })
  }

  edit(label: Text, recipe: (draft: Records) => void, scope = CAMPAIGN_SCOPE): void {
    const after = produce(this.records, (draft) => void recipe(draft))
    this.record({ scope, label, steps: [], writes: diff(this.records, after) })
  }

  play(scope: string, action: Action, answers: Answers = {}): void {
    const { scene: before, options } = this.situation(scope)
    const seed = `${this.seed}/${this.changes.length}`
    const { scene, steps } = resolve(before, action, { options, seed, answers })
    this.record({
      scope,
      label: titleOf(steps),
      round: scene.fight?.encounter.round || undefined,
      steps: forHistory(steps),
      writes: writesBetween(before, scene),
    })
  }

  private record(change: ScriptedChange): void {
    this.records = withWrites(this.records, change.writes)
    this.changes.push(change)
  }
}
