import { shell } from 'electron'
import type { CAMPAIGN_CHANNELS, SaveReply } from '@shared/channels/campaigns'
import { say, type Message } from '@shared/locales/message'
import { required } from '@shared/rules/fight/scene'
import type { HandlersOf } from './ipc'
import { ARCHIVE_ENDING } from '../storage/backups/archive-ending'
import { backUpNow } from '../storage/backups/make-backup'
import type { CampaignStore } from '../storage/campaigns/campaign-store'
import { listCampaigns } from '../storage/campaigns/listing'
import * as manage from '../storage/campaigns/manage'
import { putBack, campaignsWithOnlyBackups } from '../storage/backups/put-back'
import { restoreBackup } from '../storage/backups/restore'
import { saveElsewhere } from '../storage/recovery/save-elsewhere'
import { verifyHistory } from '../storage/recovery/verify'
import type { Services } from './services'

const done = (): null => null

export function campaignHandlers({
  campaigns,
  dialogs,
  closing,
}: Services): HandlersOf<typeof CAMPAIGN_CHANNELS> {
  /** The folders that the GM has picked for a new campaign, by handle. */
  const places = new Map<string, string>()

  async function withPicked<Value>(
    kind: 'place' | 'campaign' | 'export',
    use: (path: string) => Value | Promise<Value>,
  ): Promise<Value | null> {
    const [path] = await dialogs.pick(kind)
    return path ? use(path) : null
  }

  async function save(
    folder: string,
    write: (store: CampaignStore) => Promise<Message | null>,
  ): Promise<SaveReply> {
    const store = await campaigns.store(folder)
    return { unsaved: await write(store), synced: store.synced && !store.failure }
  }

  return {
    'campaigns:list': async () => ({
      kept: await campaigns.list(),
      trashed: [
        ...(await campaignsWithOnlyBackups(campaigns)).map((folder) => ({
          folder,
          name: folder,
          problem: say('campaign.vanished'),
        })),
        ...(await listCampaigns(campaigns.trash)),
      ],
    }),
    'campaigns:pick-place': () =>
      withPicked('place', (path) => {
        const handle = `place-${places.size}`
        places.set(handle, path)
        return { handle, shown: path }
      }),
    'campaigns:create': ({ first, place }) =>
      campaigns.create(first, place && required(places.get(place), place)),
    async 'campaigns:open'({ folder, choice }) {
      const opened = await campaigns.open(folder, choice)
      return 'records' in opened ? { ...opened, records: JSON.stringify(opened.records) } : opened
    },
    'campaigns:add-folder': () => withPicked('campaign', (path) => manage.addFolder(campaigns, path)),
    'campaigns:rename': ({ folder, name }) => manage.renameCampaign(campaigns, folder, name).then(done),
    'campaigns:duplicate': ({ folder, name }) => manage.duplicateCampaign(campaigns, folder, name),
    'campaigns:trash': ({ folder }) => manage.trashCampaign(campaigns, folder),
    'campaigns:untrash': ({ folder }) => putBack(campaigns, folder).then(done),
    'campaigns:show': ({ folder }) =>
      campaigns.registry
        .pathOf(folder)
        .then((path) => shell.showItemInFolder(path))
        .then(done),
    'campaigns:export': ({ folder, name }) =>
      dialogs.save(name, ARCHIVE_ENDING, () => manage.exportCampaign(campaigns, folder)),
    'campaigns:import': () => withPicked('export', (path) => manage.importCampaign(campaigns, path)),

    'campaigns:append': ({ folder, change }) => save(folder, (store) => store.append(change)),
    'campaigns:retry': ({ folder }) => save(folder, (store) => store.flush()),
    'campaigns:synced': async ({ folder }) => (await campaigns.store(folder)).hasSynced(),
    'campaigns:fights': async ({ folder, ids }) =>
      JSON.stringify((await campaigns.store(folder)).state.fights(ids)),
    'campaigns:save-elsewhere': ({ folder }) =>
      withPicked('place', (path) => saveElsewhere(campaigns, folder, path)),
    'campaigns:history': async ({ folder, since }) => (await campaigns.store(folder)).history(since),
    'campaigns:verify': ({ folder }) => verifyHistory(campaigns, folder),

    'backups:list': ({ folder }) => campaigns.backupsOf(folder).list(),
    'backups:make': ({ folder }) => backUpNow(campaigns, folder).then(done),
    'backups:until-failed': () => new Promise((reply) => campaigns.backupFailures.once('failure', reply)),
    'backups:restore': ({ folder, file }) => restoreBackup(campaigns, folder, file).then(done),

    'window:until-closing': () => closing.untilAsked().then(done),
  }
}
