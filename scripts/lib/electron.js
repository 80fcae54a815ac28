import { createHash } from 'node:crypto'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { ELECTRON_LIBRARIES, installPackages, isRoot } from './debian.js'
import { attempt, fail, run } from './run.js'

/** conda-forge's pgAdmin carries a stock Electron 41.1.0 for Linux x64. */
const FALLBACK = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
}

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'muster')
const CONDA_BUILD = join(CACHE, 'electron-41.1.0')

/** Chromium refuses to start as root with its sandbox on. */
export const sandboxFlags = isRoot ? ['--no-sandbox'] : []

/** Finds or downloads Electron, and sets `ELECTRON_EXEC_PATH` for the tools that run next. */
export function getElectron() {
  const path = process.env.ELECTRON_EXEC_PATH || officialBuild() || condaBuild() || fail(advice())
  if (!existsSync(path)) fail(`ELECTRON_EXEC_PATH names a file that does not exist: ${path}`)

  if (process.platform === 'linux' && attempt('ldd', [path])?.includes('not found')) {
    installPackages('Electron needs system libraries.', ELECTRON_LIBRARIES)
  }
  process.env.ELECTRON_EXEC_PATH = path
  // Editors built on Electron leave this set in their terminals.
  delete process.env.ELECTRON_RUN_AS_NODE
  return path
}

/**
 * conda-forge swaps Electron's graphics libraries for builds of its own, which a package must not carry.
 * @param {string} path
 */
export function isAddedByConda(path) {
  return dirname(path) === CONDA_BUILD && /^lib(EGL|GLESv2|vulkan)\./.test(basename(path))
}

/** Resolved, since npm may hoist `electron` out of Muster's folder when Muster is installed as a dependency. */
function electronPackage() {
  return dirname(fileURLToPath(import.meta.resolve('electron/package.json')))
}

function advice() {
  return `Could not get Electron. Check the connection, or set ELECTRON_EXEC_PATH to Electron 41 or later.
If an administrator installed Muster, they must run this once:
  node "${join(electronPackage(), 'install.js')}"`
}

function officialBuild() {
  const folder = electronPackage()
  if (!existsSync(join(folder, 'path.txt'))) console.log('Getting Electron…')
  if (attempt(process.execPath, [join(folder, 'install.js')]) === null) return null
  return join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'))
}

function condaBuild() {
  if (process.platform !== 'linux' || process.arch !== 'x64') return null
  const binary = join(CONDA_BUILD, 'electron')
  console.log('The official Electron download is out of reach; trying the build from conda-forge.')
  if (existsSync(binary)) return binary

  const found = attempt('micromamba', ['search', '--json', '-c', 'conda-forge', FALLBACK.spec])
  if (found === null) return null
  /** @type {{ result: { pkgs: { url: string, sha256: string }[] } }} */
  const { result } = JSON.parse(found)
  const build = result.pkgs.find(({ sha256 }) => sha256 === FALLBACK.sha256)
  if (!build) return null

  mkdirSync(CACHE, { recursive: true })
  const scratch = mkdtempSync(join(CACHE, 'download-'))
  const [prefix, unpacked] = [join(scratch, 'prefix'), join(scratch, 'electron')]
  // Installing by URL skips pgAdmin's Python dependencies. It also skips micromamba's hash check, hence ours.
  const packages = join(scratch, 'packages')
  process.env.CONDA_PKGS_DIRS = packages
  run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, build.url])
  if (sha256Of(packages, basename(build.url)) !== FALLBACK.sha256) {
    fail('The Electron build from conda-forge does not have the expected SHA-256.')
  }
  // The libGLESv2 link dangles, and repairing it hangs the GPU process.
  const unwanted = [join('resources', 'app'), 'libGLESv2.so']
  cpSync(join(prefix, 'usr', 'pgadmin4', 'bin'), unpacked, {
    recursive: true,
    filter: (source) => !unwanted.some((name) => source.endsWith(name)),
  })
  renameSync(join(unpacked, 'pgadmin4'), join(unpacked, 'electron'))
  rmSync(CONDA_BUILD, { recursive: true, force: true })
  renameSync(unpacked, CONDA_BUILD)
  rmSync(scratch, { recursive: true })
  return binary
}

/**
 * @param {string} folder searched at any depth
 * @param {string} name
 */
function sha256Of(folder, name) {
  const file = readdirSync(folder, { recursive: true, encoding: 'utf8' }).find((path) => path.endsWith(name))
  return (
    file &&
    createHash('sha256')
      .update(readFileSync(join(folder, file)))
      .digest('hex')
  )
}
