import { attempt, fail, run } from './run.js'

export const isRoot = process.getuid?.() === 0

/**
 * Installs system packages when root; otherwise stops with the command to run.
 * @param {string} purpose
 * @param {string[]} packages
 */
export function installPackages(purpose, packages) {
  if (!isRoot || attempt('apt-get', ['--version']) === null) {
    fail(`${purpose} On Debian or Ubuntu, run:\n  sudo apt-get install ${packages.join(' ')}`)
  }
  console.log(`${purpose} Installing ${packages.join(', ')}…`)
  process.env.DEBIAN_FRONTEND = 'noninteractive'
  run('apt-get', ['update', '-qq'])
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages])
}
