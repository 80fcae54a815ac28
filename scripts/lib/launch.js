import { spawn } from 'node:child_process'
import { getElectron, sandboxFlags } from './electron.js'
import { fail, root } from './run.js'

/**
 * Runs the built app and exits with its exit code. Used by both `npm start` and an installed `muster`.
 * @param {string[]} args
 */
export function launch(args) {
  const app = spawn(getElectron(), [root, ...sandboxFlags, ...args], { stdio: 'inherit' })
  app.once('error', (error) => fail(`Could not run Electron: ${error.message}`))
  app.once('exit', (code) => process.exit(code ?? 1))
  process.on('SIGTERM', () => app.kill())
}
