import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './run.js'

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [devDependencies]
 */

/** @param {string} name */
export const folderOf = (name) => join(root, 'node_modules', name)

/**
 * @param {string} folder
 * @returns {Manifest & Record<string, string>}
 */
export function manifestIn(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}

/**
 * The libraries that the app loads from `node_modules`, and their own dependencies. All others are bundled.
 * @returns {string[]}
 */
export function unbundled(folder = root) {
  const names = Object.keys(manifestIn(folder).dependencies ?? {}).filter((name) => name !== 'electron')
  return [...new Set(names.flatMap((name) => [name, ...unbundled(folderOf(name))]))]
}
