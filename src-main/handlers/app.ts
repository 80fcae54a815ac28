import { basename } from 'node:path'
import type { APP_CHANNELS } from '@shared/channels/app'
import { readJsonFile } from '@shared/files/read-json'
import { applyAppearance } from '../windows/appearance'
import type { HandlersOf } from './ipc'
import { NativeMenu } from '../windows/menu'
import { indented, readPicked } from '../storage/disk'
import type { Services } from './services'

export function appHandlers({
  window,
  preferences,
  dialogs,
  systemLanguage,
}: Services): HandlersOf<typeof APP_CHANNELS> {
  const menu = new NativeMenu(window)
  const translateMenu = (): void => menu.setLanguage(preferences.current.language ?? systemLanguage)
  const updateAppearance = (): void => applyAppearance(window, preferences.current)
  updateAppearance()
  window.on('resize', updateAppearance)

  return {
    'preferences:read'() {
      // A page that has just loaded has lost its zoom.
      updateAppearance()
      return { preferences: preferences.current, systemLanguage }
    },
    async 'preferences:write'(next) {
      const written = preferences.write(next)
      updateAppearance()
      translateMenu()
      await written
      return null
    },
    'menu:enable'(ids) {
      // The menu is first built here, where it does not hold up the loading of the page.
      translateMenu()
      menu.enable(ids)
      return null
    },

    async 'json:open'() {
      const [path] = await dialogs.pick('file')
      if (!path) return null
      const file = basename(path)
      return { file, value: readJsonFile(await readPicked(path, file), file) }
    },
    'json:save': ({ name, value }) => dialogs.save(name, 'json', async () => indented(value)),
    // Without the byte order mark, Excel would not read it as UTF-8.
    'csv:save': ({ name, text }) => dialogs.save(name, 'csv', async () => `\uFEFF${text}`),
    'markdown:save': ({ name, text }) => dialogs.save(name, 'md', async () => text),
  }
}
