import { join } from 'node:path'
import { withApp, type App, type Rig } from './app'
import { Desk } from './desk'
import { LAST_FIGHT, Saga, USUAL_SIZE } from './saga'

/** Muster's time or size, and its baseline's. */
export interface Reading {
  measured: number
  baseline: number
}

/** The apps and fixtures of one run of the benchmark, each made when it is first needed. */
export class Lab {
  private readonly known = new Map<unknown, Promise<unknown>>()

  constructor(
    private readonly rig: Rig,
    readonly folder: string,
  ) {}

  desk(name: string): Desk {
    return new Desk(this.rig, join(this.folder, name))
  }

  /**
   * Holds a campaign of about `changes` changes, with a fight running. To alter it, pass a `name` and get a
   * separate copy.
   */
  veteran(changes: number, { size = USUAL_SIZE, name = 'untouched' } = {}): Promise<Desk> {
    return this.desk(`${name}-${changes}-${size}`).furnish(
      () => new Saga('d100').playUntil(changes).plan(LAST_FIGHT, size).start(LAST_FIGHT).changes,
    )
  }

  empty<Value>(work: (app: App) => Promise<Value>, env?: Record<string, string>): Promise<Value> {
    const launch = {
      entry: join(this.rig.root, 'bench/empty/main.cjs'),
      profile: join(this.folder, 'empty'),
      env,
    }
    return withApp(this.rig, launch, work)
  }

  /** Caches the result of `work`, so that two figures can share the same runs. */
  once<Value>(work: (lab: Lab) => Promise<Value>): Promise<Value> {
    if (!this.known.has(work)) this.known.set(work, work(this))
    return this.known.get(work) as Promise<Value>
  }
}
