import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { MAIN_ENTRIES } from './electron.vite.config.ts'
import { TOOL_FLAGS } from './scripts/lib/run.js'

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

const COMPONENT_TESTS = 'src-renderer/**/*.dom.test.ts'

/** The unit tests that replace a module or a global, and so cannot share a worker's modules. */
const mocking = ['src-main', 'src-renderer', 'src-shared']
  .flatMap((folder) =>
    readdirSync(at(folder), { recursive: true, encoding: 'utf8' }).map(
      (file) => `${folder}/${file.replaceAll('\\', '/')}`,
    ),
  )
  .filter((file) => /(?<!\.dom)\.test\.ts$/.test(file))
  .filter((file) => /vi\.(mock|stubGlobal)\(|\/faulty-disk'/.test(readFileSync(at(file), 'utf8')))

/**
 * Vite reads every import through a getter, which makes the rules half as fast. So where Node can run TypeScript, as
 * Electron's can, it loads them itself.
 */
const native =
  'typescript' in process.features
    ? {
        execArgv: [
          '--experimental-transform-types',
          '--disable-warning=ExperimentalWarning',
          `--import=${new URL('scripts/lib/native-imports.js', import.meta.url).href}`,
        ],
        external: [/\/src-shared\/.*(?<!\.test)\.ts$/],
      }
    : { execArgv: [], external: [] }

export default defineConfig({
  resolve: { alias: { '@shared': at('src-shared') } },
  test: {
    // Only a guard against a hang: random play takes half a minute on a busy machine.
    testTimeout: 120_000,
    maxWorkers: '100%',
    execArgv: TOOL_FLAGS,
    projects: [
      // Loading modules afresh for each file would cost more than most of the tests.
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['src-*/**/*.test.ts'],
          exclude: [COMPONENT_TESTS, ...mocking],
          isolate: false,
          execArgv: native.execArgv,
          server: { deps: { external: native.external } },
        },
      },
      { extends: true, test: { name: 'mocking', include: mocking } },
      {
        extends: true,
        plugins: [vue()],
        resolve: { alias: { electron: at('src-renderer/testing/fakes/electron.ts') } },
        test: {
          name: 'components',
          include: [COMPONENT_TESTS],
          environment: 'jsdom',
          // Dexie looks for IndexedDB once, as the worker's first file to reach it loads.
          setupFiles: ['fake-indexeddb/auto'],
          // The app is loaded once in each worker.
          isolate: false,
          provide: { entries: MAIN_ENTRIES },
          execArgv: native.execArgv,
          // Vite would take a script's `new URL()` for a page's asset.
          server: { deps: { external: [/scripts\/lib/, ...native.external] } },
        },
      },
    ],
  },
})
