import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { root } from './lib/run.js'

// Whatever the set-up prints goes to stderr, so that stdout holds the figures alone. They come on descriptor 3.
const { status } = spawnSync(
  process.execPath,
  [join(root, 'scripts/lib/bench.js'), ...process.argv.slice(2)],
  {
    stdio: ['inherit', 2, 2, 1],
  },
)
process.exit(status ?? 1)
