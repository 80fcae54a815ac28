import { app } from 'electron'

interface DocumentsFolder {
  path: string
  /** The system could not name one, so `path` is the user's home folder. */
  isMissing: boolean
}

export function documentsFolder(): DocumentsFolder {
  try {
    return { path: app.getPath('documents'), isMissing: false }
  } catch {
    // Windows fails so where Documents is redirected to a OneDrive that is gone.
    return { path: app.getPath('home'), isMissing: true }
  }
}
