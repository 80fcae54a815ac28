import { spawnSync } from 'node:child_process'
import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './lib/run.js'

// npm runs this before it packs or links Muster, or installs it elsewhere, and those need the app built.
// It also runs it after installing Muster's own dependencies, which needs nothing.
const { npm_config_global: isGlobal, ...env } = process.env
const isElsewhere =
  isGlobal === 'true' || realpathSync(env.npm_config_local_prefix ?? root) !== realpathSync(root)

if (isElsewhere || ['pack', 'publish', 'link'].includes(env.npm_command ?? '')) {
  // What npm prints on stdout, such as the packed file's name, must stand alone.
  const { status } = spawnSync(process.execPath, [join(root, 'scripts/build.js')], { env, stdio: [0, 2, 2] })
  process.exitCode = status ?? 1
}
