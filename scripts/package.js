import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { root } from './lib/run.js'
import { build } from './lib/tasks.js'
import { stageApp } from './package/app.js'
import { packageInstaller } from './package/installer.js'

build()

const scratch = mkdtempSync(join(tmpdir(), 'muster-package-'))
process.once('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }))
// The modes in a package must not depend on who built it.
process.umask(0o022)

const dist = join(root, 'dist')
rmSync(dist, { recursive: true, force: true })
mkdirSync(dist)

const app = stageApp(join(scratch, 'app'))
if (process.platform === 'linux') {
  // Its libraries are there only once the build has installed them.
  const { packageLinux } = await import('./package/linux.js')
  await packageLinux({ app, scratch, dist })
} else {
  packageInstaller({ app, scratch, dist })
}
for (const name of readdirSync(dist)) console.log(join(dist, name))
