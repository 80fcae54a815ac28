import { runTool } from './lib/run.js'

runTool('prettier', '--check', '--log-level', 'warn', '.')
runTool('eslint', '--max-warnings', '0', '.')
runTool('knip')
runTool('vue-tsc', '--build', 'src-main', 'src-renderer', '.')
console.log('Format, lint, unused code and types: passed')
