import { existsSync, readFileSync } from 'node:fs'
// @ts-expect-error: the types are Node 20's, which never loads this file.
import { registerHooks } from 'node:module'

// Lets Node itself load `src-shared` in a test, by resolving the imports that a bundler would.

const SHARED = new URL('../../src-shared/', import.meta.url).href

/** @typedef {(name: string, context: { parentURL?: string }) => object} Next */
/** @typedef {(...args: [...Parameters<Next>, Next]) => object} Hook */

registerHooks({
  /** @type {Hook} */
  resolve(specifier, context, next) {
    if (!context.parentURL?.startsWith(SHARED) || !specifier.startsWith('.')) return next(specifier, context)
    if (specifier.endsWith('?raw')) return next(specifier, context)
    if (specifier.endsWith('.json'))
      return { ...next(specifier, context), importAttributes: { type: 'json' } }
    const file = new URL(`${specifier}.ts`, context.parentURL)
    return next(existsSync(file) ? file.href : `${specifier}/index.ts`, context)
  },
  /** @type {Hook} */
  load(url, context, next) {
    if (!url.endsWith('?raw')) return next(url, context)
    const text = JSON.stringify(readFileSync(new URL(url), 'utf8'))
    return { format: 'module', source: `export default ${text}`, shortCircuit: true }
  },
})
