import { basename } from 'node:path'
import type { APP_CHANNELS } from '@shared/channels/app'
import { decode } from '@shared/files/decode'
import { readJson } from '@shared/files/json'
import type { HandlersOf } from '../gate'
import { showMenu } from '../menu'
import { indented, readPicked } from '../storage/disk'
import type { Services } from './services'

export function appHandlers({
  preferences,
  dialogs,
  systemLanguage,
}: Services): HandlersOf<typeof APP_CHANNELS> {
  showMenu()
  return {
    'preferences:read': () => ({ preferences: preferences.current, systemLanguage }),
    'preferences:write': (next) => preferences.write(next).then(() => null),

    async 'json:open'() {
      const [path] = await dialogs.pick('file')
      if (!path) return null
      const file = basename(path)
      return { file, value: readJson(decode(await readPicked(path, file)).text, file) }
    },
    'json:save': ({ name, value }) => dialogs.save(name, 'json', async () => indented(value)),
    // Without the byte order mark, Excel would not read it as UTF-8.
    'csv:save': ({ name, text }) => dialogs.save(name, 'csv', async () => `\uFEFF${text}`),
    'markdown:save': ({ name, text }) => dialogs.save(name, 'md', async () => text),
  }
}
