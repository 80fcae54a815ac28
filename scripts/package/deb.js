import { chmodSync, cpSync, mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ELECTRON_LIBRARIES } from '../lib/debian.js'
import { manifestIn } from '../lib/manifest.js'
import { attempt, fail, root, run } from '../lib/run.js'
import { AUTHOR } from './app.js'

/** dpkg's triggers tell the desktop about the menu entry, the file types and the icons. */
const FILES = {
  'DEBIAN/postinst': 'resources/linux/postinst',
  'DEBIAN/postrm': 'resources/linux/postrm',
  'opt/muster/resources/apparmor-profile': 'resources/linux/apparmor-profile',
  'usr/share/applications/muster.desktop': 'resources/linux/muster.desktop',
  'usr/share/mime/packages/muster.xml': 'resources/linux/muster.xml',
  'usr/share/icons/hicolor/scalable/apps/muster.svg': 'resources/icons/muster.svg',
  'usr/share/icons/hicolor/256x256/apps/muster.png': 'resources/icons/muster-256.png',
  'usr/share/doc/muster/copyright': 'LICENSE',
}

/**
 * @param {string} portable the portable app, which is moved into the package
 * @param {string} tree where to lay the package out
 * @param {string} dist
 */
export function packageDeb(portable, tree, dist) {
  for (const folder of ['opt', 'usr/bin']) mkdirSync(join(tree, folder), { recursive: true })
  renameSync(portable, join(tree, 'opt/muster'))
  for (const [to, from] of Object.entries(FILES)) cpSync(join(root, from), join(tree, to))
  symlinkSync('/opt/muster/muster', join(tree, 'usr/bin/muster'))
  writeFileSync(join(tree, 'DEBIAN/control'), controlOf(tree))
  run('chmod', ['-R', 'u=rwX,go=rX', tree])
  // Chromium falls back on this helper where an ordinary user may not make namespaces.
  chmodSync(join(tree, 'opt/muster/chrome-sandbox'), 0o4755)
  // xz, since Debian 11 cannot read zstd; a low level, for speed.
  run('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', tree, dist])
}

/** @param {string} tree */
function controlOf(tree) {
  const { version, description } = manifestIn(root)
  const ask = (/** @type {string} */ program, /** @type {string[]} */ ...args) =>
    attempt(program, args)?.split(/\s/)[0] ?? fail(`Could not run ${program}.`)
  const fields = {
    Package: 'muster',
    // To dpkg, 1.0.0~beta comes before 1.0.0, and 1.0.0-beta after it.
    Version: version.replace('-', '~'),
    Architecture: ask('dpkg', '--print-architecture'),
    Maintainer: AUTHOR,
    'Installed-Size': ask('du', '-sk', tree),
    Depends: ['libc6', 'libudev1', ...ELECTRON_LIBRARIES.map((names) => names.join(' | '))].join(', '),
    Recommends: 'xdg-utils',
    Section: 'games',
    Priority: 'optional',
    Description: `${description}\n Muster resolves d100 and Wrath & Glory fights, in English and Russian.`,
  }
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join('')
}
