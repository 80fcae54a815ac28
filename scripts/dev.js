import { installDependencies } from './lib/dependencies.js'
import { getElectron, sandboxFlags } from './lib/electron.js'
import { runTool } from './lib/run.js'

installDependencies()
getElectron()
runTool('electron-vite', 'dev', '--watch', '--', ...sandboxFlags, ...process.argv.slice(2))
