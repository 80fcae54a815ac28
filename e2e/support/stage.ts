import { join } from 'node:path'
import { createServer } from 'vite'
import { ROOT } from './muster'

// The rules import their tables as only Vite can.
const vite = await createServer({
  root: ROOT,
  configFile: false,
  resolve: { alias: { '@shared': join(ROOT, 'src-shared') } },
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
})
export const { Stage } = (await vite.ssrLoadModule(
  '/src-renderer/testing/stage.ts',
)) as typeof import('../../src-renderer/testing/stage')
await vite.close()
