import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { inverse, obstacles, type Change, type Write } from '@shared/campaign/change'
import type { Entry, Stacks } from '@shared/campaign/undo'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { useNavigation } from '../app/navigation'
import { useNotices } from '../app/notices'
import { useCampaign } from './campaign'
import { unwinding } from './unwinding'

type Way = 'undo' | 'redo'

const STACK = { undo: 'done', redo: 'undone' } as const

const writesOf = ({ writes }: Change, way: Way): Write[] => (way === 'undo' ? inverse(writes) : writes)

/** Undo and redo for the scope on screen. Both are changes, so they survive a restart. */
export const useUndo = defineStore('undo', () => {
  const [campaign, navigation, notices] = [useCampaign(), useNavigation(), useNotices()]
  const stacks = computed(
    (): Stacks => campaign.history?.stacks.get(navigation.scope) ?? { done: [], undone: [] },
  )
  watch([() => campaign.history, () => navigation.scope], ([history, scope]) => history?.load(scope), {
    immediate: true,
  })

  function revert(change: Change, way: Way): void {
    const { id, scope, label } = change
    campaign.commit({
      scope,
      label,
      steps: [],
      writes: writesOf(change, way),
      reverts: { change: id, as: way },
    })
  }

  /** Takes one step, or returns the later change from elsewhere that is in the way. */
  async function step(scope: string, way: Way): Promise<Entry | undefined> {
    const { history } = campaign
    const top = async (): Promise<Entry | undefined> => (await history?.load(scope))?.[STACK[way]].at(-1)
    const entry = await top()
    if (!history || !entry) return undefined
    const change = await history.change(entry.id)
    if (!campaign.records || campaign.history !== history || (await top()) !== entry) return undefined

    const keys = obstacles(campaign.records, writesOf(change, way))
    if (keys.length === 0) return void revert(change, way)
    const later = way === 'undo' ? await history.lastToWrite(keys) : undefined
    if (!later || later.scope === scope) throw new Refusal(say(`${way}.impossible`, { what: change.label }))
    return later
  }

  // Keys held down must not overtake each other.
  let work: Promise<unknown> = Promise.resolve()
  function inTurn(task: () => Promise<void>): void {
    work = work.then(task).catch(notices.fail)
  }

  async function offerAll(entry: Entry, later: Entry, through = entry): Promise<void> {
    const { history, records } = campaign
    if (!history || !records) return
    const changes = await unwinding(history, records, through)
    const where = records.encounter[later.scope]?.name ?? say('undo.in-campaign')
    // The plan holds only for the records that it was made from.
    const run = (): unknown => campaign.records === records && changes.forEach((each) => revert(each, 'undo'))
    notices.show({
      tone: 'warning',
      text: say('undo.blocked', { what: entry.label, later: later.label, where }),
      remedy: { text: changes.length > 2 ? say('undo.all', { n: changes.length }) : say('undo.both'), run },
    })
  }

  function take(way: Way): void {
    const { scope } = navigation
    inTurn(async () => {
      const later = await step(scope, way)
      const entry = campaign.history?.stacks.get(scope)?.done.at(-1)
      if (later && entry) await offerAll(entry, later)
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
          if (later) return offerAll(last, later, next)
        } else if (undone.some((entry) => entry.id === id)) await step(scope, 'redo')
        else return
      }
    })
  }

  return { stacks, take, goTo }
})
