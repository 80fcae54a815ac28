import { onMounted } from 'vue'
import { useImporting } from '../bestiary/importing'
import { call } from '../bridge'
import { useLibrary } from '../campaign/library'
import { useNotices } from './notices'

/** Takes in each campaign or pack that the GM opens from the desktop, for as long as the page lives. */
export function useOpenedFiles(): void {
  const [library, notices] = [useLibrary(), useNotices()]

  async function importCampaign(): Promise<void> {
    const folder = await call('opened:campaign', undefined)
    if (folder) await library.open(folder)
  }

  onMounted(async () => {
    for (;;) {
      const kind = await call('opened:wait', undefined)
      // The preview reports for itself, and a long one must not hold up the next file.
      if (kind === 'bestiary') void useImporting().read(call('opened:bestiary', undefined))
      else await importCampaign().catch(notices.fail)
    }
  })
}
