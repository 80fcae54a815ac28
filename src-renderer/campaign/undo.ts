import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { inverse, obstacles } from '@shared/campaign/change'
import type { Entry, Stacks } from '@shared/campaign/undo'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { useNavigation } from '../app/navigation'
import { useNotices } from '../app/notices'
import { useCampaign } from './campaign'

type Way = 'undo' | 'redo'

const STACK = { undo: 'done', redo: 'undone' } as const

/** Undo and redo for the scope on screen. Both are changes, so they survive a restart. */
export const useUndo = defineStore('undo', () => {
  const [campaign, navigation, notices] = [useCampaign(), useNavigation(), useNotices()]
  const stacks = computed(
    (): Stacks => campaign.history?.stacks.get(navigation.scope) ?? { done: [], undone: [] },
  )
  watch([() => campaign.history, () => navigation.scope], ([history, scope]) => history?.load(scope), {
    immediate: true,
  })

  /** Takes one step, or returns the later change from elsewhere that is in the way. */
  async function step(scope: string, way: Way): Promise<Entry | undefined> {
    const { history } = campaign
    const top = async (): Promise<Entry | undefined> => (await history?.load(scope))?.[STACK[way]].at(-1)
    const entry = await top()
    if (!history || !entry) return undefined
    const change = await history.change(entry.id)
    if (!campaign.records || campaign.history !== history || (await top()) !== entry) return undefined

    const writes = way === 'undo' ? inverse(change.writes) : change.writes
    const keys = obstacles(campaign.records, writes)
    if (keys.length === 0) {
      campaign.commit({
        scope,
        label: change.label,
        steps: [],
        writes,
        reverts: { change: change.id, as: way },
      })
      return undefined
    }
    const later = way === 'undo' ? await history.lastToWrite(keys) : undefined
    if (!later || later.scope === scope) throw new Refusal(say(`${way}.impossible`, { what: change.label }))
    return later
  }

  /** Undoes a change, with all that came after it in its scope and all that rests on those. */
  async function undoThrough({ scope, id }: Entry, waiting: string[] = []): Promise<void> {
    while ((await campaign.history?.load(scope))?.done.some((entry) => entry.id === id)) {
      const later = await step(scope, 'undo')
      if (later && waiting.includes(later.id))
        throw new Refusal(say('undo.impossible', { what: later.label }))
      if (later) await undoThrough(later, [...waiting, id])
    }
  }

  // Keys held down must not overtake each other.
  let work: Promise<unknown> = Promise.resolve()
  function inTurn(task: () => Promise<void>): void {
    work = work.then(task).catch(notices.fail)
  }

  function offerBoth(entry: Entry, later: Entry, through = entry): void {
    const where = campaign.records?.encounter[later.scope]?.name ?? say('undo.in-campaign')
    notices.show({
      tone: 'warning',
      text: say('undo.blocked', { what: entry.label, later: later.label, where }),
      remedy: { text: say('undo.both'), run: () => inTurn(() => undoThrough(through)) },
    })
  }

  function take(way: Way): void {
    const { scope } = navigation
    inTurn(async () => {
      const later = await step(scope, way)
      const entry = campaign.history?.stacks.get(scope)?.done.at(-1)
      if (later && entry) offerBoth(entry, later)
    })
  }

  /** Undoes or redoes until a line of the log is the last thing done. */
  function goTo({ scope, id }: Entry): void {
    const { history } = campaign
    inTurn(async () => {
      while (history && history === campaign.history) {
        const { done, undone } = await history.load(scope)
        const index = done.findIndex((entry) => entry.id === id)
        const [next, last] = [index < 0 ? undefined : done[index + 1], done.at(-1)]
        if (next && last) {
          const later = await step(scope, 'undo')
          if (later) return offerBoth(last, later, next)
        } else if (undone.some((entry) => entry.id === id)) await step(scope, 'redo')
        else return
      }
    })
  }

  return { stacks, take, goTo }
})
