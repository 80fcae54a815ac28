import module from 'node:module'
import { join } from 'node:path'
import { app } from 'electron'

/** Electron's Node has these. Node 20, whose types main is checked against, does not. */
interface CompileCache {
  enableCompileCache(folder: string): unknown
  flushCompileCache(): void
}

/** Keeps what V8 compiles during `load` for the next launch. */
export async function withCompileCache<Value>(load: () => Promise<Value>): Promise<Value> {
  if (process.type !== 'browser') return load()
  const cache = module as unknown as CompileCache
  cache.enableCompileCache(join(app.getPath('userData'), 'Compile Cache'))
  const loaded = await load()
  cache.flushCompileCache()
  return loaded
}
