import { join } from 'node:path'
import { build } from 'vite'
import { ROOT } from '../../src-renderer/testing/driver'

/** Two folders down, as its source is, and where Playwright compiles nothing. */
const STAGE_FOLDER = join(ROOT, 'node_modules/.stage')

/** Runs once before the tests. The rules import their tables as only Vite can. */
export default async function bundleStage() {
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': join(ROOT, 'src-shared') } },
    ssr: { noExternal: true },
    build: {
      ssr: 'src-renderer/testing/stage.ts',
      outDir: STAGE_FOLDER,
      rolldownOptions: { output: { entryFileNames: 'stage.mjs' } },
    },
  })
}
