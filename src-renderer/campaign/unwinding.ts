import { inverse, obstacles, withWrites, type Change } from '@shared/campaign/change'
import type { Records } from '@shared/campaign/records'
import type { Entry } from '@shared/campaign/undo'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import type { History } from './history'

/** What must be undone, in order, to undo one change: all that came after it in its scope, and all that rests on those. */
export async function unwinding(history: History, records: Records, target: Entry): Promise<Change[]> {
  const planned = new Map<string, Change>()

  async function through({ scope, id }: Entry, waiting: string[]): Promise<void> {
    const { done } = await history.load(scope)
    const since = done.slice(done.findIndex((entry) => entry.id === id))
    for (const entry of since.filter((each) => !planned.has(each.id)).reverse()) {
      const change = await history.change(entry.id)
      const writes = inverse(change.writes)
      for (let keys = obstacles(records, writes); keys.length > 0; keys = obstacles(records, writes)) {
        const later = await history.lastToWrite(keys, [...planned.keys()])
        if (!later || [...waiting, scope].includes(later.scope))
          throw new Refusal(say('undo.impossible', { what: change.label }))
        await through(later, [...waiting, scope])
      }
      records = withWrites(records, writes)
      planned.set(change.id, change)
    }
  }

  await through(target, [])
  return [...planned.values()]
}
