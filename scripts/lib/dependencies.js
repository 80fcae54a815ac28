import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fail, root, run } from './run.js'

export function installDependencies() {
  // npm writes this file last, so it marks an install that finished.
  const installed = join(root, 'node_modules', '.package-lock.json')
  const wanted = join(root, 'package-lock.json')
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(wanted).mtimeMs) return

  const npm = process.env.npm_execpath ?? fail('Run this through npm, for example: npm start')
  console.log('Installing dependencies…')
  run(process.execPath, [npm, 'ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'])
}
