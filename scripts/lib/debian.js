import { attempt, fail, run } from './run.js'

export const isRoot = process.getuid?.() === 0

/** The system packages that Electron needs. Ubuntu 24.04 and Debian 13 renamed some; the newer name is first. */
export const ELECTRON_LIBRARIES = [
  ['libgtk-3-0t64', 'libgtk-3-0'],
  ['libasound2t64', 'libasound2'],
  ['libnss3'],
  ['libgbm1'],
]

/**
 * Installs system packages when root; otherwise stops with the command to run.
 * @param {string} purpose
 * @param {string[][]} packages for each package, its alternative names
 */
export function installPackages(purpose, packages) {
  if (!isRoot || attempt('apt-get', ['--version']) === null) {
    fail(`${purpose} On Debian or Ubuntu, run:\n  sudo apt-get install ${packages.map(nameHere).join(' ')}`)
  }
  process.env.DEBIAN_FRONTEND = 'noninteractive'
  run('apt-get', ['update', '-qq'])
  const names = packages.map(nameHere)
  console.log(`${purpose} Installing ${names.join(', ')}…`)
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names])
}

/** @param {string[]} names */
function nameHere(names) {
  return names.find((name) => attempt('apt-cache', ['show', name])) ?? names.at(-1) ?? ''
}
