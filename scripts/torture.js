import { installDependencies } from './lib/dependencies.js'
import { runTool } from './lib/run.js'
import { endToEnd } from './lib/tasks.js'

// The same two tests as in `npm test`, at full length. A failure names its seed, which repeats the choices made.
const seed = process.env.MUSTER_TORTURE_SEED ?? String(Date.now())
Object.assign(process.env, {
  MUSTER_TORTURE_SEED: seed,
  MUSTER_STORAGE_KILLS: '1000',
  MUSTER_APP_KILLS: '20',
})
console.log(`Seed ${seed}`)

installDependencies()
runTool('vitest', 'run', 'torture')
await endToEnd(['torture'])
