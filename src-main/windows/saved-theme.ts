import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Preferences } from '@shared/preferences'

/** Only for the window's first colour. `PreferencesFile` reads the file properly later, and reports its faults. */
export function savedTheme(home: string): Preferences['theme'] {
  try {
    const { theme } = JSON.parse(readFileSync(join(home, 'preferences.json'), 'utf8')) as Preferences
    return theme === 'light' ? theme : 'dark'
  } catch {
    return 'dark'
  }
}
