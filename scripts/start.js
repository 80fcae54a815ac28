import { hasDisplay } from './lib/display.js'
import { getElectron, sandboxFlags } from './lib/electron.js'
import { run } from './lib/run.js'
import { build, tour } from './lib/tasks.js'

if (hasDisplay()) {
  build()
  run(getElectron(), ['.', ...sandboxFlags, ...process.argv.slice(2)])
} else {
  console.log('There is no display to open Muster on, so here is its tour instead.')
  await tour()
}
