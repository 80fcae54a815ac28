import { join } from 'node:path'
import { root } from './lib/run.js'
import { endToEnd } from './lib/tasks.js'

process.env.MUSTER_SCREENSHOTS = join(root, 'docs', 'images')
await endToEnd(['screenshots.spec'])
