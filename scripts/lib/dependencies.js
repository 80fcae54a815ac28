import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { root, runNpm } from './run.js'

export function installDependencies() {
  // npm writes this file last, so it marks an install that finished.
  const installed = join(root, 'node_modules', '.package-lock.json')
  const wanted = join(root, 'package-lock.json')
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(wanted).mtimeMs) return

  console.log('Installing dependencies…')
  runNpm('ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error')
}
