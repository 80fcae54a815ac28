import { parseArgs } from 'node:util'
import { tour } from './lib/tasks.js'

const { values } = parseArgs({ options: { out: { type: 'string' } } })
await tour(values.out)
