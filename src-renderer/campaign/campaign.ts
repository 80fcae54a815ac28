import { produce } from 'immer'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { applyWrites, CAMPAIGN_SCOPE, diff, malformed, type Change } from '@shared/campaign/change'
import { foundCampaign } from '@shared/campaign/edits'
import { noRecords, type Records, type Settings } from '@shared/campaign/records'
import { settingsOf } from '@shared/campaign/scene'
import type { OpenCampaign } from '@shared/channels/campaigns'
import { say, type Message, type Text } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { notableIn } from '@shared/rules/fight/step'
import { useNotices } from '../app/notices'
import { call } from '../bridge'
import { newId } from '../ids'
import { History } from './history'

const RETRY_MS = 2_000

export type Proposal = Omit<Change, 'id' | 'parent' | 'at'>

/** The open campaign. A change shows at once, and counts as saved only when main has synced it to disk. */
export const useCampaign = defineStore('campaign', () => {
  const notices = useNotices()
  const records = shallowRef<Records | null>(null)
  const history = shallowRef<History | null>(null)
  const unsaved = shallowRef<Message | null>(null)
  const inFlight = ref(0)
  let head: string | null = null
  let retry: number | undefined

  const settings = computed(() => records.value && settingsOf(records.value))
  const status = computed(() => (unsaved.value ? 'failed' : inFlight.value > 0 ? 'saving' : 'saved'))

  function adopt(campaign: OpenCampaign): void {
    records.value = campaign.records
    history.value = new History(campaign.folder, campaign.head)
    head = campaign.head
    acknowledge(campaign.folder, campaign)
  }

  function acknowledge(folder: string, reply: { unsaved: Message | null }): void {
    unsaved.value = reply.unsaved
    clearTimeout(retry)
    if (!reply.unsaved) return
    retry = window.setTimeout(
      async () => acknowledge(folder, await call('campaigns:retry', { folder })),
      RETRY_MS,
    )
  }

  function requireSaved(): void {
    if (unsaved.value) throw new Refusal(say('save.first'))
  }

  async function open(folder: string): Promise<void> {
    requireSaved()
    adopt(await call('campaigns:open', { folder }))
  }

  async function create(initial: Settings): Promise<void> {
    requireSaved()
    const founded = noRecords()
    foundCampaign(founded, initial)
    const first = {
      scope: CAMPAIGN_SCOPE,
      label: say('campaign.founded'),
      steps: [],
      writes: diff({}, founded),
    }
    adopt(await call('campaigns:create', { ...first, id: newId(), parent: null, at: Date.now() }))
  }

  function commit(proposal: Proposal): void {
    const { writes, reverts, steps } = proposal
    // A test or a free action may write nothing, and still belongs in the log.
    const happened =
      writes.length > 0 || reverts || notableIn(steps).length > 0 || steps.some(({ kind }) => kind === 'roll')
    if (!records.value || !history.value || !happened) return
    const record = malformed(writes)
    if (record) throw new Refusal(say('campaign.refused', { what: proposal.label, record }))

    const change = { ...proposal, id: newId(), parent: head, at: Date.now() }
    head = change.id
    records.value = produce(records.value, (draft) => applyWrites(draft, change.writes))
    notices.show(null)
    void send(history.value.folder, change)
    history.value.add(change)
  }

  async function send(folder: string, change: Change): Promise<void> {
    inFlight.value += 1
    try {
      acknowledge(folder, await call('campaigns:append', { folder, change }))
    } catch (error) {
      adopt(await call('campaigns:open', { folder }))
      notices.fail(error)
    } finally {
      inFlight.value -= 1
    }
  }

  /** A change that no rule plays. */
  function edit(label: Text, recipe: (draft: Records) => void, scope = CAMPAIGN_SCOPE): void {
    if (!records.value) return
    const after = produce(records.value, (draft) => void recipe(draft))
    commit({ scope, label, steps: [], writes: diff(records.value, after) })
  }

  return { records, history, settings, status, unsaved, open, create, commit, edit }
})
