import { endToEnd } from './lib/tasks.js'

await endToEnd(process.argv.slice(2))
