import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { settingsOf } from '@shared/campaign/scene'
import type { CampaignListing, BranchChoice } from '@shared/channels/campaigns'
import { say, type Text } from '@shared/locales/message'
import { translate } from '@shared/locales/translate'
import { useNavigation } from '../core/navigation'
import { useNotices } from '../core/notices'
import { usePreferences } from '../core/preferences'
import { call } from '../core/bridge'
import { useCampaign } from '../core/campaign/campaign'

type Named = Pick<CampaignListing, 'folder' | 'name'>

/** All of the GM's campaigns, and what can be done to one as a whole. */
export const useCampaignList = defineStore('campaign-list', () => {
  const [campaign, navigation, notices, preferences] = [
    useCampaign(),
    useNavigation(),
    useNotices(),
    usePreferences(),
  ]
  const listings = shallowRef<{ kept: CampaignListing[]; trashed: CampaignListing[] }>()
  const busy = ref(false)

  const words = (text: Text): string => translate(preferences.language, text)
  const isOpen = (folder: string): boolean => folder === campaign.history?.folder

  async function refresh(): Promise<void> {
    listings.value = await call('campaigns:list', undefined)
  }

  /** Wraps an operation so that only one runs at a time, and none while a change is unsaved. */
  function job<Args extends unknown[]>(
    work: (...args: Args) => Promise<void>,
  ): (...args: Args) => Promise<void> {
    return async (...args) => {
      if (busy.value) return
      busy.value = true
      // The Campaigns screen has its own busy indicator.
      const waiting = { tone: 'warning', text: say('campaign.busy') } as const
      if (navigation.screen !== 'campaigns') notices.show(waiting)
      try {
        await campaign.requireSaved()
        await work(...args)
        await refresh()
      } finally {
        busy.value = false
        if (notices.current === waiting) notices.show(null)
      }
    }
  }

  async function enter(folder: string | null, choice?: BranchChoice): Promise<void> {
    if (folder === null) return
    if (await campaign.open(folder, choice)) navigation.enterCampaign('encounters')
    else navigation.go('campaigns')
  }

  const open = job((folder: string) => enter(folder))
  const openFolder = job(async () => enter(await call('campaigns:add-folder', undefined)))
  const importFile = job(async () => enter(await call('campaigns:import', undefined)))

  const pickBranch = job(async ({ folder, name }: Named, head: string, isFork: boolean) => {
    const otherName = words(say('fork.other-name', { name: name.slice(0, 120) }))
    await enter(folder, { head, otherName })
    if (isFork && isOpen(folder)) notices.tell(say('fork.kept', { name: otherName }))
  })

  const rename = job(async (folder: string, name: string) => {
    if (!isOpen(folder)) return void (await call('campaigns:rename', { folder, name }))
    campaign.edit(say('campaign.renamed', { name }), (records) => (settingsOf(records).name = name))
    await campaign.requireSaved()
  })

  const duplicate = job(async ({ folder, name }: Named) => {
    const copy = words(say('campaign.copy-name', { name: name.slice(0, 120) }))
    await call('campaigns:duplicate', { folder, name: copy })
    notices.tell(say('campaign.duplicated', { name: copy }))
  })

  const exportFile = job(async ({ folder, name }: Named) => {
    notices.tellSaved(await call('campaigns:export', { folder, name }))
  })

  const untrash = job(async (folder: string) => {
    await call('campaigns:untrash', { folder })
    if (isOpen(folder)) await campaign.open(folder)
    notices.show(null)
  })

  const trash = job(async ({ folder, name, place }: CampaignListing) => {
    const trashed = await call('campaigns:trash', { folder })
    if (isOpen(folder)) campaign.close()
    if (folder === campaign.syncConflict?.folder) campaign.syncConflict = null
    if (folder === preferences.current.campaign) preferences.set({ campaign: null })
    const text = say(place ? 'campaign.unlisted' : 'campaign.trashed', { name })
    notices.show({
      tone: 'good',
      text,
      remedy: { text: say('campaign.untrash'), run: () => untrash(trashed) },
    })
  })

  const backUp = job((folder: string) =>
    call('backups:make', { folder }).then(() => notices.tell(say('backup.made'))),
  )

  const restore = job(async (folder: string, file: string, at: number) => {
    await call('backups:restore', { folder, file })
    if (isOpen(folder) || folder === campaign.syncConflict?.folder) await campaign.open(folder)
    notices.tell(say('backup.done', { when: say('campaign.moment', { at }) }))
  })

  async function showFolder(folder: string): Promise<void> {
    await call('campaigns:show', { folder })
  }

  async function saveElsewhere(): Promise<void> {
    const moved = await campaign.saveElsewhere()
    if (!moved) return
    preferences.set({ campaign: campaign.history?.folder })
    if (moved.unlisted)
      notices.show({ tone: 'warning', text: say('save.moved-unlisted', { place: moved.unlisted }) })
    else notices.tell(say('save.moved'))
    // Muster’s own folder may be the one that failed.
    await refresh().catch(console.warn)
  }

  const opening = { open, openFolder, importFile, pickBranch }
  const keeping = {
    rename,
    duplicate,
    exportFile,
    trash,
    untrash,
    backUp,
    restore,
    showFolder,
    saveElsewhere,
  }
  return { listings, busy, refresh, ...opening, ...keeping }
})
