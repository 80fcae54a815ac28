import { spawn } from 'node:child_process'
import { getElectron, sandboxFlags } from './electron.js'
import { fail, root } from './run.js'

/**
 * Opens the built app, and ends as it does. Both `npm start` and an installed `muster` come here.
 * @param {string[]} args
 */
export function launch(args) {
  const app = spawn(getElectron(), [root, ...sandboxFlags, ...args], { stdio: 'inherit' })
  app.once('error', (error) => fail(`Could not run Electron: ${error.message}`))
  app.once('exit', (code) => process.exit(code ?? 1))
  process.on('SIGTERM', () => app.kill())
}
