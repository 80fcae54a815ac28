import type { BESTIARY_CHANNELS, Preview } from '@shared/channels/bestiary'
import type { HandlersOf } from '../gate'
import { ImportJobs } from '../bestiary/import-jobs'
import type { ImportSource } from '../bestiary/import-process'
import { Librarian } from '../bestiary/pack-service-client'
import { packsOf } from '../storage/packs/packs'
import type { Services } from './services'

export function bestiaryHandlers({ home, dialogs }: Services): HandlersOf<typeof BESTIARY_CHANNELS> {
  const [packs, library] = [packsOf(home), new Librarian(home)]
  const imports = new ImportJobs((reading) => library.ask('holdReading', reading))

  function preview(source: ImportSource): Promise<Preview | null> {
    // So that it starts while the import reads.
    library.wake()
    return imports.run(source)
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
    'packs:export': (request) =>
      dialogs.save(request.name, request.as === 'json' ? 'muster-pack' : 'csv', () =>
        library.ask('text', request),
      ),

    async 'import:pick'(kind) {
      const paths = await dialogs.pick(kind)
      return paths.length > 0 ? preview({ paths }) : null
    },
    'import:paste': (pasted) => preview(pasted),
    'import:starter'(request) {
      imports.cancel()
      return library.ask('holdStarter', request)
    },
    'import:dropped': (paths) => preview({ paths }),
    'import:again': (corrections) => imports.again(corrections),
    'import:progress': () => imports.progress,
    'import:slice': (index) => library.ask('draftSlice', index),
    'import:keep': (request) => library.ask('keep', request),
    'import:cancel'() {
      imports.cancel()
      return library.ask('release')
    },
  }
}
