import pLimit from 'p-limit'
import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { STACK, type Direction, type HistoryEntry, type Stacks } from '@shared/campaign/undo'
import { say } from '@shared/locales/message'
import { useNavigation } from '../navigation'
import { useNotices } from '../notices'
import { useCampaign } from './campaign'
import type { History } from './history'
import { RevertPlan } from './revert-plan'

/** What to undo or redo. The entries above a target on its stack are reverted with it. */
interface Request {
  direction: Direction
  targets: Pick<HistoryEntry, 'scope' | 'id'>[]
}

/** Undo and redo for the scope on screen. Both are changes, so they survive a restart. */
export const useUndo = defineStore('undo', () => {
  const [campaign, navigation, notices] = [useCampaign(), useNavigation(), useNotices()]
  const stacks = computed(
    (): Stacks => campaign.history?.stacks.get(navigation.scope) ?? { done: [], undone: [] },
  )
  watch([() => campaign.history, () => navigation.scope], ([history, scope]) => history?.load(scope), {
    immediate: true,
  })

  // A held key repeats quickly, and each undo must finish before the next starts.
  const queue = pLimit(1)

  function revert(scope: string, choose: (history: History) => Promise<Request>): void {
    queue(async () => {
      const { history } = campaign
      if (!history) return
      const { head } = history
      const { direction, targets } = await choose(history)
      const plan = new RevertPlan(direction, history, campaign.recordsFor)
      for (const target of targets) await plan.add(target)

      // A plan is valid only if the history has not changed since it was made.
      const run = (): unknown => campaign.history === history && history.head === head && commit(plan, scope)
      if (plan.blocked) offer(plan, plan.blocked, run)
      else run()
    }).catch(notices.fail)
  }

  function commit({ direction, changes, writes }: RevertPlan, scope: string): void {
    const last = changes.at(-1)
    if (!last) return
    const reverts = { as: direction, changes: changes.map((each) => ({ id: each.id, scope: each.scope })) }
    campaign.commit({ scope, label: last.label, steps: [], writes, reverts })
  }

  /** Offers a plan that reverts changes outside the scope on screen, instead of running it unasked. */
  function offer(
    { direction, changes }: RevertPlan,
    { change, by }: Required<RevertPlan>['blocked'],
    run: () => unknown,
  ): void {
    const where = campaign.records?.encounter[by.scope]?.name ?? say('undo.in-campaign')
    const n = changes.length
    notices.show({
      tone: 'warning',
      text: say(`${direction}.blocked`, { what: change.label, later: by.label, where }),
      remedy: { text: n > 2 ? say(`${direction}.all`, { n }) : say(`${direction}.both`), run },
    })
  }

  function take(direction: Direction): void {
    const { scope } = navigation
    revert(scope, async (history) => {
      const top = (await history.load(scope))[STACK[direction]].at(-1)
      return { direction, targets: top ? await withEntriesUndoneTogether(top, history) : [] }
    })
  }

  /** Undoes or redoes until a line of the log is the last thing done. */
  function goTo(line: HistoryEntry): void {
    revert(line.scope, async (history) => {
      const { done } = await history.load(line.scope)
      const index = done.findIndex(({ id }) => id === line.id)
      if (index < 0) return { direction: 'redo', targets: [line] }
      return { direction: 'undo', targets: done.slice(index + 1, index + 2) }
    })
  }

  return { stacks, take, goTo }
})

/** An undo that spanned several scopes is redone as a whole, unless one of them has changed since. */
async function withEntriesUndoneTogether(entry: HistoryEntry, history: History): Promise<Request['targets']> {
  const undone = entry.undoneBy ? ((await history.change(entry.undoneBy)).reverts?.changes ?? []) : []
  const scopes = [...new Set(undone.map(({ scope }) => scope))]
  const tops = await Promise.all(scopes.map(async (scope) => (await history.load(scope)).undone.at(-1)))
  const isWhole = scopes.length > 1 && tops.every((top) => top?.undoneBy === entry.undoneBy)
  return isWhole ? undone.toReversed() : [entry]
}
