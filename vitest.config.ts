import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@shared': fileURLToPath(new URL('src-shared', import.meta.url)) } },
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      // It is pure, so its tests can share modules rather than load them afresh.
      { extends: true, test: { name: 'shared', include: ['src-shared/**/*.test.ts'], isolate: false } },
      { extends: true, test: { name: 'app', include: ['src-{main,renderer}/**/*.test.ts'] } },
    ],
  },
})
