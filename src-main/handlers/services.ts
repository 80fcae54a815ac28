import type { BrowserWindow } from 'electron'
import type { Language } from '@shared/locales/languages'
import type { Closing } from '../windows/closing'
import type { Dialogs } from '../windows/dialogs'
import type { OpenedFiles } from '../desktop/opened-files'
import type { Campaigns } from '../storage/campaigns/campaigns'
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
