import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderOf, manifestIn, unbundled } from './manifest.js'
import { root } from './run.js'

export const LICENCES = join(root, 'out', 'LICENSES.libraries.txt')

/** Code that is vendored inside a library, and the folder that has its licence. */
const INSIDE = {
  'LevelDB, inside classic-level': 'classic-level/deps/leveldb/leveldb-1.20',
  'Snappy, inside classic-level': 'classic-level/deps/snappy/snappy',
  // unpdf omits the licence of PDF.js. Dexie ships the same Apache text, with no owner filled in.
  'PDF.js, copyright Mozilla Foundation, inside unpdf (Apache-2.0)': 'dexie',
}

/** Gathers the licence of every library and font that ships into one file. */
export function gatherLicences() {
  const fonts = Object.keys(manifestIn(root).devDependencies ?? {}).filter((name) =>
    name.startsWith('@fontsource/'),
  )
  const notices = [
    ...['main', 'renderer'].flatMap(takeBundled),
    ...[...fonts, ...unbundled()].map((name) => {
      const { version, license } = manifestIn(folderOf(name))
      return notice({ name, version, identifier: license, text: licenceIn(folderOf(name)) })
    }),
    ...Object.entries(INSIDE).map(([name, path]) => notice({ name, text: licenceIn(folderOf(path)) })),
  ]
  writeFileSync(LICENCES, [...new Set(notices)].sort().join(`\n${'-'.repeat(80)}\n\n`))
}

/** @param {string} part a folder of `out`, in which Vite has listed the libraries that it bundled */
function takeBundled(part) {
  const list = join(root, 'out', part, 'bundled.json')
  /** @type {Parameters<typeof notice>[0][]} */
  const libraries = JSON.parse(readFileSync(list, 'utf8'))
  rmSync(list)
  return libraries.map(notice)
}

/** @param {string} folder */
function licenceIn(folder) {
  const file = readdirSync(folder).find((name) => /^(licen[cs]e|copying)/i.test(name))
  return file && readFileSync(join(folder, file), 'utf8').trim()
}

/** @param {{ name: string, version?: string, identifier?: string, text?: string }} library */
function notice({ name, version, identifier, text = 'Its package holds no licence text.' }) {
  const heading = [name, version, identifier && `(${identifier})`].filter(Boolean).join(' ')
  const credits = join(folderOf(name), 'NOTICE')
  return `${heading}\n\n${text}\n${existsSync(credits) ? `\n${readFileSync(credits, 'utf8')}` : ''}`
}
