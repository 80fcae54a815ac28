import { basename } from 'node:path'
import { decode } from '@shared/files/decode'
import { readJson } from '@shared/files/json'
import type { Language } from '@shared/locales/catalogues'
import type { Dialogs } from './dialogs'
import type { Handlers } from './gate'
import { ImportJobs } from './import-jobs'
import { Printer } from './printing'
import type { Campaigns } from './storage/campaigns'
import { indented, readPicked } from './storage/disk'
import type { Packs } from './storage/packs'
import type { PreferencesFile } from './storage/preferences-file'

interface Services {
  campaigns: Campaigns
  packs: Packs
  preferences: PreferencesFile
  dialogs: Dialogs
  systemLanguage: Language
}

export function handlersFor({ campaigns, packs, preferences, dialogs, systemLanguage }: Services): Handlers {
  const [printer, imports] = [new Printer(), new ImportJobs()]
  return {
    'preferences:read': () => ({ preferences: preferences.current, systemLanguage }),
    'preferences:write': (next) => preferences.write(next).then(() => null),

    'campaigns:list': () => campaigns.list(),
    'campaigns:create': async (first) => (await campaigns.create(first)).view,
    'campaigns:open': async ({ folder }) => (await campaigns.open(folder)).view,
    'campaigns:append': async ({ folder, change }) => ({
      unsaved: await (await campaigns.open(folder)).append(change),
    }),
    'campaigns:retry': async ({ folder }) => ({ unsaved: await (await campaigns.open(folder)).flush() }),
    'campaigns:history': async ({ folder, since }) => (await campaigns.open(folder)).history(since),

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

    async 'json:open'() {
      const [path] = await dialogs.pick('file')
      if (!path) return null
      const file = basename(path)
      return { file, value: readJson(decode(await readPicked(path, file)).text, file) }
    },
    'json:save': ({ name, value }) => dialogs.save(name, 'json', async () => indented(value)),
    // Without the byte order mark, Excel would not read it as UTF-8.
    'csv:save': ({ name, text }) => dialogs.save(name, 'csv', async () => `\uFEFF${text}`),
    'sheet:save': (job) => dialogs.save(job.title, 'pdf', () => printer.print(job)),

    'sheet:job': (_request, sender) => printer.jobOf(sender),
    'sheet:ready'({ failure }, sender) {
      printer.ready(sender, failure)
      return null
    },
  }
}
