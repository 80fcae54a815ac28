import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { installPackages } from './debian.js'
import { hasDisplay } from './has-display.js'
import { attempt, fail } from './run.js'

/** Where there is no display, starts a virtual one that ends with this script. */
export async function getDisplay() {
  if (hasDisplay()) return
  if (attempt('Xvfb', ['-help']) === null) {
    installPackages('With no display, Muster needs a virtual one.', [['xvfb'], ['xauth']])
  }
  // Xvfb picks a free display, and prints its number once it takes connections.
  const server = spawn(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  )
  server.once('exit', () => fail('The virtual display (Xvfb) stopped.'))
  process.once('exit', () => server.kill())
  const [number] = await once(createInterface({ input: server.stdout }), 'line')
  server.stdout.destroy()
  server.unref()
  process.env.DISPLAY = `:${number}`
}
