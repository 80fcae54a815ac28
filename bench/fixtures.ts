import { join } from 'node:path'
import { withApp, type RunningApp, type ElectronSetup } from './app'
import { Installation } from './installation'
import { LAST_FIGHT, LongCampaign, USUAL_SIZE } from './long-campaign'

/** Muster's time or size, and its baseline's. */
export interface Measurement {
  measured: number
  baseline: number
}

/** The apps and fixtures of one run of the benchmark, each made when it is first needed. */
export class Fixtures {
  private readonly cached = new Map<unknown, Promise<unknown>>()

  constructor(
    private readonly setup: ElectronSetup,
    readonly folder: string,
  ) {}

  installation(name: string): Installation {
    return new Installation(this.setup, join(this.folder, name))
  }

  /**
   * Holds a campaign of about `changes` changes, with a fight running. To alter it, pass a `name` and get a
   * separate copy.
   */
  async withLongCampaign(
    changes: number,
    { size = USUAL_SIZE, name = 'untouched' } = {},
  ): Promise<Installation> {
    return this.installation(`${name}-${changes}-${size}`).withCampaign(
      await this.installation('bestiary').withBestiary(),
      () => new LongCampaign('d100').playUntil(changes).plan(LAST_FIGHT, size).start(LAST_FIGHT).changes,
    )
  }

  empty<Value>(work: (app: RunningApp) => Promise<Value>, env?: Record<string, string>): Promise<Value> {
    const launch = {
      entry: join(this.setup.root, 'bench/empty/main.cjs'),
      profile: join(this.folder, 'empty'),
      env,
    }
    return withApp(this.setup, launch, work)
  }

  /** Caches the result of `work`, so that two figures can share the same runs. */
  once<Value>(work: (fixtures: Fixtures) => Promise<Value>): Promise<Value> {
    if (!this.cached.has(work)) this.cached.set(work, work(this))
    return this.cached.get(work) as Promise<Value>
  }
}
