import { join } from 'node:path'
import type { BESTIARY_CHANNELS } from '@shared/channels/bestiary'
import type { HandlersOf } from '../gate'
import { ImportJobs } from '../import-jobs'
import { Packs } from '../storage/packs'
import type { Services } from './services'

export function bestiaryHandlers({ home, dialogs }: Services): HandlersOf<typeof BESTIARY_CHANNELS> {
  const [packs, imports] = [new Packs(join(home, 'packs'), join(home, 'trash')), new ImportJobs()]
  return {
    'packs:list': () => packs.list(),
    'packs:read': ({ file }) => packs.read(file),
    'packs:save': (pack) => packs.save(pack),
    'packs:trash': ({ file }) => packs.discard(file).then(() => null),

    async 'import:pick'(kind) {
      const paths = await dialogs.pick(kind)
      return paths.length > 0 ? imports.run({ paths }) : null
    },
    'import:paste': (pasted) => imports.run(pasted),
    'import:dropped': (paths) => imports.run({ paths }),
    'import:again': (corrections) => imports.again(corrections),
    'import:progress': () => imports.progress,
    'import:cancel'() {
      imports.cancel()
      return null
    },
  }
}
