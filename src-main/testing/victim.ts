import { writeSync } from 'node:fs'
import { PackWriter } from '../bestiary/pack-writer'
import { Campaigns } from '../storage/campaigns/campaigns'
import { removeUnfinishedFolders } from '../storage/campaigns/files'
import { importCampaign } from '../storage/campaigns/manage'
import { packTrashOf } from '../storage/packs/pack-trash'
import { packsOf } from '../storage/packs/packs'
import { backUpWhatIsDue } from '../storage/backups/make-backup'
import { changeAt, packAt } from './torture'

// A program that does one kind of work with the real storage code until it is killed, and says what it has promised.

const [home, folder, work, exported] = process.argv.slice(2)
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
}

for (;;) {
  tell('doing', 'append')
  await append()
  tell('doing', work)
  const began = performance.now()
  await WORK[work]()
  tell('took', performance.now() - began)
}
