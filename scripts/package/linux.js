import { cpSync, existsSync, renameSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { createPackageWithOptions } from '@electron/asar'
import { flipFuses, FuseV1Options, FuseVersion } from '@electron/fuses'
import { getElectron, isAddedByConda } from '../lib/electron.js'
import { manifestIn } from '../lib/manifest.js'
import { attempt, fail, root, run } from '../lib/run.js'
import { FUSES, NOTICES, UNPACKED } from './app.js'
import { packageDeb } from './deb.js'

/** Chromium ships its messages in 55 languages, and Muster needs only two. */
const OTHER_LANGUAGE = /^locales\/(?!en-|ru)/

/**
 * Builds a portable archive and a Debian package. electron-builder is not used, since it would download tools.
 * @param {import('./app.js').Job} job
 */
export async function packageLinux({ app, scratch, dist }) {
  const folder = join(scratch, 'muster')
  copyElectron(folder)
  await setFuses(join(folder, 'muster-bin'))
  await createPackageWithOptions(app, join(folder, 'resources/app.asar'), { unpack: UNPACKED })
  for (const { from, to } of NOTICES) cpSync(from, join(folder, to))
  cpSync(join(root, 'resources/linux/muster'), join(folder, 'muster'))
  cpSync(join(root, 'resources/icons/muster-256.png'), join(folder, 'muster.png'))
  run('chmod', ['-R', 'u=rwX,go=rX', folder])

  console.log('Compressing…')
  const archive = join(dist, `muster-${manifestIn(root).version}-linux-${process.arch}.tar.gz`)
  run('tar', ['--create', '--gzip', '--owner=0', '--group=0', '--file', archive, '-C', scratch, 'muster'])
  if (attempt('dpkg-deb', ['--version']) === null)
    console.log('There is no dpkg-deb here, so no .deb is made.')
  else packageDeb(folder, join(scratch, 'deb'), dist)
}

/** @param {string} folder */
function copyElectron(folder) {
  const binary = getElectron()
  const source = dirname(binary)
  if (!existsSync(join(source, 'LICENSES.chromium.html'))) fail(`${source} is not a whole build of Electron.`)
  cpSync(source, folder, {
    recursive: true,
    filter(path) {
      const name = relative(source, path)
      return name !== 'resources' && !OTHER_LANGUAGE.test(name) && !isAddedByConda(path)
    },
  })
  renameSync(join(folder, relative(source, binary)), join(folder, 'muster-bin'))
  renameSync(join(folder, 'LICENSE'), join(folder, 'LICENSE.electron.txt'))
}

/** @param {string} binary */
async function setFuses(binary) {
  const fuses = Object.entries(FUSES).map(([name, on]) => {
    const key = /** @type {keyof typeof FuseV1Options} */ (name.replace(/^./, (first) => first.toUpperCase()))
    return [FuseV1Options[key], on]
  })
  await flipFuses(binary, { version: FuseVersion.V1, ...Object.fromEntries(fuses) })
}
