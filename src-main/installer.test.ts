import { expect, test } from 'vitest'
import lockfile from '../scripts/package/builder/package-lock.json'
import { builderSettings } from '../scripts/package/installer.js'

test('the macOS app is signed again after its fuses are set, and asks for the macOS that Electron needs', () => {
  expect(builderSettings('dist')).toMatchObject({
    electronFuses: { resetAdHocDarwinSignature: true },
    mac: { minimumSystemVersion: '13.0' },
  })
})

test('every package of the packager is pinned by its hash, and by no registry', () => {
  const packages = Object.entries(lockfile.packages).filter(([path]) => path !== '')
  expect(packages.map(([path]) => path)).toContain('node_modules/electron-builder')
  expect(packages.filter(([, { integrity, resolved }]) => !integrity || resolved)).toEqual([])
})
