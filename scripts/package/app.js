import { cpSync, statSync, writeFileSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import { LICENCES } from '../lib/licences.js'
import { folderOf, manifestIn, unbundled } from '../lib/manifest.js'
import { root } from '../lib/run.js'

/**
 * @typedef {object} Job
 * @property {string} app the folder that becomes app.asar
 * @property {string} scratch
 * @property {string} dist where the packages go
 */

export const AUTHOR = 'The Muster contributors'

/**
 * These stop a release from running any code but its own. Playwright needs the inspector, so tests run without
 * them.
 */
export const FUSES = {
  runAsNode: false,
  enableNodeOptionsEnvironmentVariable: false,
  enableNodeCliInspectArguments: false,
  onlyLoadAppFromAsar: true,
  grantFileProtocolExtraPrivileges: false,
}

/** Native modules, which the system cannot load from inside app.asar. */
export const UNPACKED = '*.node'

/** Licence files that ship beside Electron's and Chromium's. */
export const NOTICES = [
  { from: join(root, 'LICENSE'), to: 'LICENSE.muster.txt' },
  { from: LICENCES, to: 'LICENSES.libraries.txt' },
]

/**
 * Copies the built app, and what it needs of `node_modules` on this system.
 * @param {string} app
 */
export function stageApp(app) {
  // muster.js is the launcher for npm installs, and a package has no use for it.
  const filter = (/** @type {string} */ path) => path !== join(root, 'out/main/muster.js')
  cpSync(join(root, 'out'), join(app, 'out'), { recursive: true, filter })
  const dependencies = unbundled().map((name) => {
    const folder = folderOf(name)
    cpSync(folder, join(app, 'node_modules', name), {
      recursive: true,
      filter: (path) => isNeeded(path, relative(folder, path).split(sep)),
    })
    return [name, manifestIn(folder).version]
  })
  const { name, productName, desktopName, version, description, license, type, main } = manifestIn(root)
  const manifest = { name, productName, desktopName, version, description, license, type, main }
  writeFileSync(
    join(app, 'package.json'),
    JSON.stringify({ ...manifest, author: AUTHOR, dependencies: Object.fromEntries(dependencies) }),
  )
  return app
}

/**
 * @param {string} path
 * @param {string[]} parts of that path within its library
 */
function isNeeded(path, [top = '', system]) {
  if (top === 'prebuilds' && system)
    return system.startsWith(process.platform) && system.includes(process.arch)
  if (['deps', 'test', 'build'].includes(top)) return false
  return statSync(path).isDirectory() || /\.([cm]?js|json)$/.test(path)
}
