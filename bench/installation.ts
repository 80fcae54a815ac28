import { existsSync } from 'node:fs'
import { cp, mkdir, readdir, rm, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Change } from '@shared/campaign/change'
import { stamp } from '@shared/formats/stamp'
import type { Preferences } from '@shared/preferences'
import { Campaigns } from '../src-main/storage/campaigns/campaigns'
import { packFolderIn } from '../src-main/storage/packs/pack-folder'
import { packsOf } from '../src-main/storage/packs/packs'
import { withApp, type RunningApp, type ElectronSetup } from './app'
import { inventCreatures } from './creatures'
import { LAST_FIGHT } from './long-campaign'
import { ON_SCREEN } from './screen'

export const CREATURES = 10_000
const PACK = 'invented.json'

/** One GM's installation: Muster's data folder, and the Electron profile that holds its indexes. */
export class Installation {
  private readonly home: string

  constructor(
    private readonly setup: ElectronSetup,
    private readonly folder: string,
  ) {
    this.home = join(folder, 'home')
  }

  async clear(): Promise<this> {
    await rm(this.folder, { recursive: true, force: true })
    await mkdir(this.home, { recursive: true })
    return this
  }

  /** Fills it, unless an earlier run has. */
  private async populate(fill: () => Promise<void>): Promise<this> {
    const done = `${this.folder}.populated`
    if (existsSync(done)) return this
    await this.clear()
    await fill()
    await writeFile(done, '')
    return this
  }

  /** Stores the bestiary, and opens it once so that its index is already built. */
  withBestiary(): Promise<this> {
    return this.populate(async () => {
      const creatures = inventCreatures(CREATURES)
      await packsOf(this.home).write(PACK, { ...stamp('pack'), name: 'Invented', creatures, problems: [] })
      // A copy keeps a whole second exactly. With any other time, the pack would be indexed again.
      await utimes(join(packFolderIn(this.home), PACK), 1, 1)
      await this.use({ screen: 'bestiary' }, ({ page }) => page.until(ON_SCREEN.creatures(CREATURES)))
    })
  }

  /** Copies `original`, then adds one campaign and opens it once, likewise. */
  withCampaign(original: Installation, history: () => Change[]): Promise<this> {
    return this.populate(async () => {
      await cp(original.folder, this.folder, { recursive: true, preserveTimestamps: true })
      await this.store(history())
      await this.use({ screen: 'tracker' }, ({ page }) => page.until(ON_SCREEN.logLine))
    })
  }

  /** Creates a campaign through the app's own storage, which validates each change. */
  async store([first, ...rest]: Change[]): Promise<void> {
    const campaigns = new Campaigns(this.home)
    const store = await campaigns.store(await campaigns.create(first as Change))
    while (rest.length > 0) await Promise.all(rest.splice(0, 1000).map((change) => store.append(change)))
    await campaigns.close()
  }

  async campaign(): Promise<string | undefined> {
    return (await readdir(join(this.home, 'campaigns')).catch(() => []))[0]
  }

  /** Launches Muster for `work`. `overrides` are preferences, which choose the screen that it opens on. */
  async use<Value>(
    overrides: Partial<Preferences>,
    work: (app: RunningApp) => Promise<Value>,
  ): Promise<Value> {
    const preferences = {
      language: 'en',
      campaign: await this.campaign(),
      encounter: LAST_FIGHT,
      ...overrides,
    }
    await writeFile(join(this.home, 'preferences.json'), JSON.stringify(preferences))
    const launch = {
      entry: this.setup.root,
      profile: join(this.folder, 'profile'),
      env: { MUSTER_HOME: this.home },
    }
    return withApp(this.setup, launch, work)
  }
}
