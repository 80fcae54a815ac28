import { fork } from 'node:child_process'
import { once } from 'node:events'
import { installDependencies } from './lib/dependencies.js'
import { fail, runTool } from './lib/run.js'
import { build, runPlaywright } from './lib/tasks.js'

installDependencies()

// The checks use one core at a time, so they run beside the unit tests and the build.
const checks = fork(new URL('check.js', import.meta.url))
process.once('exit', () => checks.kill())
const checked = once(checks, 'exit')

runTool('vitest', 'run')
build()
const [status] = await checked
if (status !== 0) fail('The checks of format, lint, unused code and types failed.')

await runPlaywright([])
