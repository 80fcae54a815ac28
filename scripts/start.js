import { hasDisplay } from './lib/has-display.js'
import { launch } from './lib/launch.js'
import { build, tour } from './lib/tasks.js'

if (hasDisplay()) {
  build()
  launch(process.argv.slice(2))
} else {
  console.log('There is no display to open Muster on, so here is its tour instead.')
  await tour()
}
