import { installDependencies } from './lib/dependencies.js'
import { runTool } from './lib/run.js'
import { endToEnd } from './lib/tasks.js'

installDependencies()

console.log('Format')
runTool('prettier', '--check', '--log-level', 'warn', '.')

console.log('Lint')
runTool('eslint', '--max-warnings', '0', '.')

console.log('Unused code')
runTool('knip')

console.log('Types')
runTool('vue-tsc', '--project', 'tsconfig.json')

console.log('Unit tests')
runTool('vitest', 'run')

console.log('End-to-end tests')
await endToEnd([])
