import { writeSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { getDisplay } from './display.js'
import { getElectron, sandboxFlags } from './electron.js'
import { hasDisplay } from './has-display.js'
import { fail, root } from './run.js'
import { build } from './tasks.js'

build()
const electron = getElectron()
const flags = [...sandboxFlags, ...(hasDisplay() ? [] : ['--disable-gpu'])]
await getDisplay()

// The fixtures are built by the app's own code, whose imports of data files need Vite.
const vite = await import('vite')
const outDir = join(root, 'node_modules/.cache/bench')
await vite.build({
  root,
  configFile: false,
  logLevel: 'warn',
  resolve: { alias: { '@shared': join(root, 'src-shared') } },
  ssr: { noExternal: true },
  build: { ssr: 'bench/main.ts', outDir, rolldownOptions: { output: { entryFileNames: 'main.mjs' } } },
})

/** @type {typeof import('../../bench/main.ts')} */
const { bench } = await import(pathToFileURL(join(outDir, 'main.mjs')).href)
const report = await bench({ root, electron, flags }, process.argv.slice(2)).catch((error) =>
  fail(error.message),
)
writeSync(3, `${report}\n`)
