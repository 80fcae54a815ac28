import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { MAIN_ENTRIES } from './electron.vite.config.ts'

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

const COMPONENT_TESTS = 'src-renderer/**/*.dom.test.ts'

export default defineConfig({
  resolve: { alias: { '@shared': at('src-shared') } },
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      // It is pure, so its tests can share modules rather than load them afresh.
      { extends: true, test: { name: 'shared', include: ['src-shared/**/*.test.ts'], isolate: false } },
      {
        extends: true,
        test: { name: 'app', include: ['src-{main,renderer}/**/*.test.ts'], exclude: [COMPONENT_TESTS] },
      },
      {
        extends: true,
        plugins: [vue()],
        resolve: { alias: { electron: at('src-renderer/testing/fakes/electron.ts') } },
        test: {
          name: 'components',
          include: [COMPONENT_TESTS],
          environment: 'jsdom',
          // The app is loaded once in each worker.
          isolate: false,
          provide: { entries: MAIN_ENTRIES },
          experimental: { fsModuleCache: true },
          // Vite would take its `new URL()` for a page's asset.
          server: { deps: { external: [/scripts\/lib/] } },
        },
      },
    ],
  },
})
