import { createServer } from 'vite'
import { ROOT } from './muster'

// The rules import their tables as only Vite can.
const vite = await createServer({
  root: ROOT,
  configFile: false,
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
})
const load = (path) => vite.ssrLoadModule(`/src-shared/${path}.ts`)
const { starterPack } = await load('bestiary/starter/index')
const { CAMPAIGN_SCOPE, diff } = await load('campaign/change')
const { everyone } = await load('rules/fight/participant')
const { PAUSED, sampleCampaign } = await load('samples/index')
const { Rehearsal } = await load('samples/rehearsal')
await vite.close()

/** A sample's paused fight, to be changed by the real rules with no window and then opened in one. */
export class Stage {
  constructor(system, language) {
    const { settings, records } = sampleCampaign(system, language)
    this.language = language
    this.pack = starterPack(system, language)
    this.starters = this.pack.creatures
    this.rehearsal = Object.assign(new Rehearsal(settings, 'stage'), { records })
  }

  get figures() {
    return everyone(this.rehearsal.table(PAUSED))
  }

  starter(id) {
    return this.starters.find((each) => each.id === `starter-${id}`)
  }

  play(action) {
    this.rehearsal.play(PAUSED, action)
  }

  /** Their ids are `id-1`, `id-2` and so on. */
  add(id, creature, { count = 1, group } = {}) {
    this.play({ type: 'add-creatures', id, creature, count, group, side: 'foes' })
  }

  edit(recipe) {
    this.rehearsal.edit('', recipe)
  }

  /** As a new campaign with no history. */
  async open(muster) {
    const writes = diff({}, this.rehearsal.records)
    const change = {
      id: crypto.randomUUID(),
      parent: null,
      scope: CAMPAIGN_SCOPE,
      at: 0,
      label: '',
      steps: [],
      writes,
    }
    const place = { language: this.language, screen: 'tracker', encounter: PAUSED }
    await muster.page.evaluate(
      async ({ change, place }) => {
        const created = await window.muster.call('campaigns:create', { first: change })
        if (created.reason) throw new Error(JSON.stringify(created.reason))
        await window.muster.call('preferences:write', { ...place, campaign: created.value })
      },
      { change, place },
    )
    muster.language = this.language
    await muster.page.reload()
    await muster.acting.waitFor()
  }
}
