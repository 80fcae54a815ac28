import { produce } from 'immer'
import { defineStore } from 'pinia'
import { computed, onScopeDispose, shallowRef } from 'vue'
import { CAMPAIGN_SCOPE, diff, firstInvalidKey, withWrites, type Change } from '@shared/campaign/change'
import { initCampaign, noRecords, type Records, type Settings } from '@shared/campaign/records'
import { settingsOf } from '@shared/campaign/scene'
import type { BranchChoice, SyncConflict, MovedCampaign, SentCampaign } from '@shared/channels/campaigns'
import { say, type Message, type Text } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { notableIn } from '@shared/rules/fight/step'
import { useNotices } from '../notices'
import { call } from '../bridge'
import { newId } from '../ids'
import { useFinishedFights } from './finished-fights'
import { History } from './history'
import { loadMapRules } from './map-rules'
import { beforeClosing, startSaving } from './saving'

/** The delay before older history is checked for damage, so that the check does not slow the opening. */
const VERIFY_MS = 3_000

type BusyReason = 'save.moving' | 'save.syncing'

export type NewChange = Omit<Change, 'id' | 'parent' | 'at'>

/** The open campaign. A change shows at once, and counts as saved only when main has synced it to disk. */
export const useCampaign = defineStore('campaign', () => {
  const notices = useNotices()
  const {
    status: saveStatus,
    unsaved,
    drafts,
    ...saving
  } = startSaving((folder) => followSync(folder, { hasOwnChanges: true }))
  const records = shallowRef<Records | null>(null)
  const history = shallowRef<History | null>(null)
  /** The damage found in the campaign, until the GM dismisses the report. */
  const report = shallowRef<Message[]>([])
  /** A campaign that was not opened, because the GM must decide something first. */
  const syncConflict = shallowRef<SyncConflict | null>(null)
  const settings = computed(() => records.value && settingsOf(records.value))
  /** Set while main is about to send new records. Changes are refused meanwhile. */
  const busy = shallowRef<BusyReason | null>(null)
  const status = computed(() => (busy.value && saveStatus.value === 'saved' ? 'saving' : saveStatus.value))
  const fights = useFinishedFights(records, history)
  let verifying: number | undefined
  let following: Promise<void> | undefined

  void beforeClosing(untilIdle)
  window.addEventListener('focus', lookForSync)
  onScopeDispose(() => window.removeEventListener('focus', lookForSync))

  function adopt(campaign: SentCampaign, sent: Records): void {
    const { folder } = campaign
    records.value = sent
    history.value = new History(folder, campaign.head)
    fights.reset()
    if (campaign.reindex) history.value.dropIndex().catch(console.warn)
    report.value = campaign.report
    saving.acknowledge(folder, campaign)
    clearTimeout(verifying)
    verifying = window.setTimeout(() => verify(folder).catch(console.warn), VERIFY_MS)
  }

  async function verify(folder: string): Promise<void> {
    const found = await call('campaigns:verify', { folder })
    if (found.length > 0 && history.value?.folder === folder) report.value = found
  }

  function close(): void {
    records.value = history.value = null
    report.value = []
    clearTimeout(verifying)
  }

  /** Resolves once main has answered every change, and any sync that the answers revealed has been read. */
  async function untilIdle(): Promise<void> {
    await saving.settled()
    await following
  }

  async function requireSaved(): Promise<void> {
    await untilIdle()
    if (unsaved.value) throw new Refusal(say('save.first'))
  }

  async function load(folder: string, choice?: BranchChoice): Promise<boolean> {
    const isAnother = folder !== history.value?.folder && busy.value !== 'save.moving'
    const reply = await call('campaigns:open', { folder, choice }).catch((error: unknown) => {
      if (folder === history.value?.folder) close()
      throw error
    })
    const sent = 'records' in reply ? (JSON.parse(reply.records) as Records) : noRecords()
    await loadMapRules(Object.values(sent.encounter))
    // Changes made during the loading belong to the campaign still on screen, and must be saved first.
    if (isAnother) await requireSaved()
    syncConflict.value = 'branches' in reply ? reply : null
    if ('records' in reply) adopt(reply, sent)
    else if (folder === history.value?.folder) close()
    return 'records' in reply
  }

  /** Does nothing if the GM has left the campaign meanwhile. */
  async function reload(folder: string): Promise<void> {
    if (folder === history.value?.folder) await load(folder)
  }

  function lookForSync(): void {
    const folder = history.value?.folder
    if (!folder || busy.value || unsaved.value) return
    call('campaigns:synced', { folder })
      .then((synced) => (synced ? followSync(folder, { hasOwnChanges: false }) : undefined))
      .catch(notices.fail)
  }

  /** Reopens the campaign to show another computer's changes, or to ask which branch to continue. */
  function followSync(folder: string, how: { hasOwnChanges: boolean }): void {
    const open = history.value
    if (folder === open?.folder && !busy.value) following = reopenAfterSync(open, how).catch(notices.fail)
  }

  async function reopenAfterSync(open: History, how: { hasOwnChanges: boolean }): Promise<void> {
    const sending = saving.settled()
    const hasOwnChanges = how.hasOwnChanges || saveStatus.value !== 'saved'
    await whileBusy('save.syncing', async () => {
      await sending
      // Main may put their changes before ours, which are already indexed.
      if (hasOwnChanges) await open.dropIndex()
      await reload(open.folder)
    })
    if (history.value?.folder === open.folder) notices.tell(say('save.followed'))
  }

  /** Refuses changes while `work` replaces the records, and then saves what was typed meanwhile. */
  async function whileBusy<Value>(reason: BusyReason, work: () => Promise<Value>): Promise<Value> {
    busy.value = reason
    try {
      return await work()
    } finally {
      busy.value = null
      await saving.settled()
    }
  }

  /** False if the GM must decide something first: see `syncConflict`. */
  async function open(folder: string, choice?: BranchChoice): Promise<boolean> {
    await requireSaved()
    return load(folder, choice)
  }

  /** `place` is the handle of a folder that the GM picked. */
  async function create(initial: Settings, place?: string): Promise<void> {
    await requireSaved()
    const initialRecords = noRecords()
    initCampaign(initialRecords, initial)
    const creation = {
      scope: CAMPAIGN_SCOPE,
      label: say('campaign.founded'),
      steps: [],
      writes: diff({}, initialRecords),
    }
    const first = { ...creation, id: newId(), parent: null, at: Date.now() }
    await load(await call('campaigns:create', { first, place }))
  }

  /** Continues in a copy of the campaign, in a folder that the GM picks. Null if they cancel. */
  async function saveElsewhere(): Promise<MovedCampaign | null> {
    await untilIdle()
    const folder = history.value?.folder
    if (!folder || busy.value) return null
    return whileBusy('save.moving', async () => {
      const moved = await call('campaigns:save-elsewhere', { folder })
      if (moved && (await load(moved.folder))) report.value = moved.report
      return moved
    })
  }

  function commit(proposal: NewChange): void {
    const { writes, reverts, steps } = proposal
    // A test or a free action may write nothing, and still belongs in the log.
    const happened =
      writes.length > 0 || reverts || notableIn(steps).length > 0 || steps.some(({ kind }) => kind === 'roll')
    if (!records.value || !history.value || !happened) return
    if (busy.value) throw new Refusal(say(busy.value))
    const record = firstInvalidKey(writes)
    if (record) throw new Refusal(say('campaign.refused', { what: proposal.label, record }))

    const change = { ...proposal, id: newId(), parent: history.value.head, at: Date.now() }
    const { folder } = history.value
    records.value = withWrites(records.value, writes)
    notices.show(null)
    saving.send(folder, change, (error) => reload(folder).then(() => notices.fail(error), notices.fail))
    history.value.add(change)
  }

  /** Commits a direct edit of the records, with no game rule involved. */
  function edit(label: Text, recipe: (draft: Records) => void, scope = CAMPAIGN_SCOPE): void {
    if (!records.value) return
    const after = produce(records.value, (draft) => void recipe(draft))
    commit({ scope, label, steps: [], writes: diff(records.value, after) })
  }

  const state = { records, history, settings, status, busy, unsaved, drafts, report, syncConflict }
  const { isLoaded, loadFights, recordsFor } = fights
  return {
    ...state,
    isLoaded,
    loadFights,
    recordsFor,
    open,
    create,
    close,
    requireSaved,
    saveElsewhere,
    commit,
    edit,
  }
})
