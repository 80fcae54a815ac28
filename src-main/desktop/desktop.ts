import { fileURLToPath, pathToFileURL } from 'node:url'
import { app, nativeImage } from 'electron'
import { z } from '@shared/schema'
import icon from '../../resources/icons/muster-256.png?inline'
import { isFlag } from '../cli/invocation'

/** The arguments, without the program, the app's folder and `--no-sandbox` (which lets root run Chromium). */
export function ownArguments(): string[] {
  const args = process.argv.slice(1).filter((arg) => arg !== '--no-sandbox')
  const folder = process.defaultApp ? args.findIndex((arg) => !isFlag(arg)) : -1
  return args.filter((_arg, index) => index !== folder)
}

/** False if Muster is already running. That instance is then handed the files. */
export function takeSingleInstanceLock(files: string[]): boolean {
  return app.requestSingleInstanceLock({ urls: files.map((file) => pathToFileURL(file).href) })
}

const handoverSchema = z.object({ urls: z.array(z.string()) }).catch({ urls: [] })

/** Calls `open` with the files of each later launch. Must run before the app is ready, or macOS's first file is missed. */
export function onOpen(open: (files: string[]) => void): void {
  app.on('second-instance', (_event, _argv, _cwd, handover) =>
    open(handoverSchema.parse(handover).urls.map((url) => fileURLToPath(url))),
  )
  app.on('open-file', (event, path) => {
    event.preventDefault()
    open([path])
  })
}

/** Relaunches after this run ends, with these files instead of the original ones. */
export function reopenWith(files: string[]): void {
  const folder = process.defaultApp ? [app.getAppPath()] : []
  app.relaunch({ args: [...folder, ...process.argv.slice(1).filter(isFlag), ...files] })
}

/** An installed Muster on Windows or macOS has its icon in the program itself. */
export function showIcon(): void {
  if (app.isPackaged && process.platform !== 'linux') return
  const image = nativeImage.createFromDataURL(icon)
  if (app.dock) app.dock.setIcon(image)
  else app.on('browser-window-created', (_event, window) => window.setIcon(image))
}
