import { onMounted } from 'vue'
import { useImporting } from '../bestiary/importing'
import { call } from '../core/bridge'
import { useCampaignList } from '../campaign/campaign-list'
import { useNotices } from '../core/notices'

/** Imports each campaign or pack file that the GM opens from the desktop. */
export function useOpenedFiles(): void {
  const [campaignList, notices] = [useCampaignList(), useNotices()]

  async function importCampaign(): Promise<void> {
    const folder = await call('opened:campaign', undefined)
    if (folder) await campaignList.open(folder)
  }

  onMounted(async () => {
    for (;;) {
      const kind = await call('opened:wait', undefined)
      // Not awaited: the preview shows its own errors, and a long import must not delay the next file.
      if (kind === 'bestiary') void useImporting().read(call('opened:bestiary', undefined))
      else await importCampaign().catch(notices.fail)
    }
  })
}
