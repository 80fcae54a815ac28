import { spawnSync } from 'node:child_process'
import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './lib/run.js'

// npm runs this before it packs Muster or installs it into another project, and both need the app built.
// It also runs it after installing Muster's own dependencies, which needs nothing.
const { npm_command: command = '', npm_config_local_prefix: project = root } = process.env

if (['pack', 'publish'].includes(command) || realpathSync(project) !== realpathSync(root)) {
  // What npm prints on stdout, such as the packed file's name, must stand alone.
  const { status } = spawnSync(process.execPath, [join(root, 'scripts/build.js')], { stdio: [0, 2, 2] })
  process.exitCode = status ?? 1
}
