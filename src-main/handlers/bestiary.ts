import type { BESTIARY_CHANNELS, Preview } from '@shared/channels/bestiary'
import type { HandlersOf } from '../gate'
import { ImportJobs } from '../import-jobs'
import type { Reading } from '../importer'
import { Librarian } from '../librarian'
import { packsOf } from '../storage/packs'
import type { Services } from './services'

export function bestiaryHandlers({ home, dialogs }: Services): HandlersOf<typeof BESTIARY_CHANNELS> {
  const [packs, library, imports] = [packsOf(home), new Librarian(home), new ImportJobs()]

  async function preview(job: Promise<Reading | null>): Promise<Preview | null> {
    // So that it starts while the import reads.
    library.wake()
    const reading = await job
    return reading && { ...(await library.ask('hold', reading.pack)), layouts: reading.layouts }
  }

  return {
    'packs:list': () => packs.list(),
    'packs:slice': (request) => library.ask('slice', request),
    'packs:edit': (request) => library.ask('edit', request),
    'packs:revert': (request) => library.ask('revert', request),
    'packs:remove': (request) => library.ask('remove', request),
    'packs:rename': (request) => library.ask('rename', request),
    'packs:trash': (request) => library.ask('trash', request),
    'packs:undo': () => library.ask('undo'),
    'packs:export': (request) => dialogs.save(request.name, request.as, () => library.ask('text', request)),

    async 'import:pick'(kind) {
      const paths = await dialogs.pick(kind)
      return paths.length > 0 ? preview(imports.run({ paths })) : null
    },
    'import:paste': (pasted) => preview(imports.run(pasted)),
    'import:starter'(request) {
      imports.cancel()
      return library.ask('holdStarter', request)
    },
    'import:dropped': (paths) => preview(imports.run({ paths })),
    'import:again': (corrections) => preview(imports.again(corrections)),
    'import:progress': () => imports.progress,
    'import:slice': (index) => library.ask('draftSlice', index),
    'import:keep': (request) => library.ask('keep', request),
    'import:cancel'() {
      imports.cancel()
      return library.ask('release')
    },
  }
}
