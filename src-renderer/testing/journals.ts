import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { produce } from 'immer'
import { diff } from '@shared/campaign/change'
import { Campaigns } from '../../src-main/storage/campaigns/campaigns'

const folderOf = (muster) => readdirSync(join(muster.home, 'campaigns'))[0]

/** The lines of the one campaign's journals, once all is saved. */
export async function journalLines(muster) {
  await muster.saved()
  const path = join(muster.home, 'campaigns', folderOf(muster), 'journal')
  const text = readdirSync(path).map((file) => readFileSync(join(path, file), 'utf8'))
  return text
    .join('')
    .split('\n')
    .filter((line) => line.startsWith('{"sum"'))
}

/** Another computer edits the campaign in the same folder. */
export async function editElsewhere(muster, label, recipe, scope = 'campaign') {
  await muster.saved()
  const campaigns = new Campaigns(muster.home)
  const store = await campaigns.store(folderOf(muster))
  const writes = diff(
    store.records,
    produce(structuredClone(store.records), (draft) => void recipe(draft)),
  )
  await store.append({
    id: crypto.randomUUID(),
    parent: store.head,
    scope,
    at: Date.now(),
    label,
    steps: [],
    writes,
  })
  await campaigns.close()
}
