import { cpSync, renameSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { PackWriter } from '../bestiary/pack-writer'
import { Campaigns } from '../storage/campaigns/campaigns'
import { removeUnfinishedFolders } from '../storage/campaigns/files'
import { importCampaign } from '../storage/campaigns/manage'
import { keepPicture } from '../storage/campaigns/pictures'
import { Drafts } from '../storage/drafts'
import { packTrashOf } from '../storage/packs/pack-trash'
import { packsOf } from '../storage/packs/packs'
import { backUpWhatIsDue } from '../storage/backups/make-backup'
import { changeAt, draftAt, packAt, pictureAt } from './torture'

// A program that does one kind of work with the real storage code until it is killed, and says what it has promised.

const [home, folder, work, exported, format1] = process.argv.slice(2)
const tell = (...words) => writeSync(1, `${words.join(' ')}\n`)

const campaigns = new Campaigns(home)
await removeUnfinishedFolders(campaigns.registry.root)
const store = await campaigns.store(folder)
const count = () => Number(store.head.slice(1))

async function append() {
  const change = changeAt(count() + 1)
  if (await store.append(change)) throw new Error(`${change.id} was not saved`)
  tell('change', change.id.slice(1))
}

const WORK = {
  append: () => Promise.all([append(), append(), append()]),
  checkpoint: () => store.close(),
  async backup() {
    // Each is due, and older ones are thinned.
    await backUpWhatIsDue(campaigns, count() * 25 * 60_000)
    tell('backup', count())
  },
  import: async () => tell('import', await importCampaign(campaigns, exported)),
  async pack() {
    const [packs, file] = [packsOf(home), 'foes.json']
    const write = { file, before: await packs.find(file), after: packAt(count()) }
    await new PackWriter(packs, packTrashOf(home)).apply([write])
    tell('pack', count())
  },
  async draft() {
    await new Drafts(home).write(null, 'form', draftAt(count()))
    tell('draft', count())
  },
  async picture() {
    tell('picture', await keepPicture(await campaigns.registry.pathOf(folder), pictureAt(count())))
  },
  async migration() {
    // Copying is not the app's work, so a copy is named as a home only once it is whole.
    const [copy, older] = [join(home, `copy-${count()}`), join(home, `older-${count()}`)]
    cpSync(format1, join(copy, 'campaigns', 'old'), { recursive: true })
    renameSync(copy, older)
    await new Campaigns(older).open('old')
  },
}

for (;;) {
  tell('doing', 'append')
  await append()
  tell('doing', work)
  const began = performance.now()
  await WORK[work]()
  tell('took', performance.now() - began)
}
