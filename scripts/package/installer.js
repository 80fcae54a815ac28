import { cpSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderOf, manifestIn } from '../lib/manifest.js'
import { root, run, runNpm } from '../lib/run.js'
import { FUSES, NOTICES, UNPACKED } from './app.js'

/** electron-builder has its own lockfile: its 280 packages would slow every install, and Linux does not need them. */
const BUILDER = join(root, 'scripts/package/builder')

/**
 * An NSIS installer on Windows; on macOS, a dmg for each processor.
 * @param {import('./app.js').Job} job
 */
export function packageInstaller({ app, scratch, dist }) {
  const [settings, output] = [join(scratch, 'builder.json'), join(scratch, 'installers')]
  writeFileSync(settings, JSON.stringify(builderSettings(output)))
  const args = ['--projectDir', app, '--config', settings, '--publish', 'never']
  runNpm('ci', '--prefix', BUILDER, '--ignore-scripts', '--no-audit', '--no-fund')
  run(process.execPath, [join(BUILDER, 'node_modules/electron-builder/cli.js'), ...args])
  for (const name of readdirSync(output)) {
    if (/\.(exe|dmg)$/.test(name)) cpSync(join(output, name), join(dist, name))
  }
}

/** @param {string} output */
export function builderSettings(output) {
  return {
    appId: 'app.muster.Muster',
    electronVersion: manifestIn(folderOf('electron')).version,
    directories: { output },
    artifactName: 'muster-${version}-${os}-${arch}.${ext}',
    icon: join(root, 'resources/icons/muster-1024.png'),
    publish: null,
    // classic-level's prebuilt binaries load in Electron as they are.
    npmRebuild: false,
    asarUnpack: `**/${UNPACKED}`,
    electronFuses: {
      ...FUSES,
      enableEmbeddedAsarIntegrityValidation: true,
      // Setting fuses breaks Electron's signature, and electron-builder does not sign for a pull request.
      resetAdHocDarwinSignature: true,
    },
    extraResources: NOTICES,
    fileAssociations: [
      { ext: 'muster-campaign', name: 'Muster.Campaign', description: 'Muster campaign', role: 'Viewer' },
      { ext: 'muster-pack', name: 'Muster.Pack', description: 'Muster creature pack', role: 'Viewer' },
    ],
    win: { target: { target: 'nsis', arch: ['x64'] } },
    // electron-builder promises file associations only for an install for all users.
    nsis: { perMachine: true, installerLanguages: ['en_US', 'ru_RU'] },
    mac: {
      target: { target: 'dmg', arch: ['x64', 'arm64'] },
      category: 'public.app-category.role-playing-games',
      minimumSystemVersion: '13.0',
      // Apple silicon runs only signed code, so the app is signed ad hoc. The hardened runtime would refuse that
      // signature.
      identity: '-',
      hardenedRuntime: false,
    },
  }
}
