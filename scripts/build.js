import { build } from './lib/tasks.js'

build()
