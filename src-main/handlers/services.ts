import type { BrowserWindow } from 'electron'
import type { Language } from '@shared/locales/languages'
import type { Closing } from '../closing'
import type { Dialogs } from '../dialogs'
import type { OpenedFiles } from '../opened-files'
import type { Campaigns } from '../storage/campaigns'
import type { Drafts } from '../storage/drafts'
import type { PreferencesFile } from '../storage/preferences-file'

export interface Services {
  /** The folder that holds campaigns and packs. */
  home: string
  /** The GM's window. */
  window: BrowserWindow
  campaigns: Campaigns
  drafts: Drafts
  preferences: PreferencesFile
  dialogs: Dialogs
  closing: Closing
  opened: OpenedFiles
  systemLanguage: Language
}
