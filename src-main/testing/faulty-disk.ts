import * as fs from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

const watching = { disk: undefined }

/** For `vi.mock('node:fs/promises')`: the real thing, which tells the watched disk of each operation. */
export function watched(real) {
  const wrap = (owner, name, path, after = (result) => result) => {
    const operation = owner[name].bind(owner)
    return async (...args) => {
      const at = path ?? String(args[0])
      await watching.disk?.before(name, at, (...others) => operation(...others), args)
      return after(await operation(...args), at)
    }
  }
  function watchHandle(handle, path) {
    for (const name of ['appendFile', 'writeFile', 'stat']) handle[name] = wrap(handle, name, path)
    for (const name of ['sync', 'datasync'])
      handle[name] = wrap(handle, name, path, () => watching.disk?.synced(path))
    return handle
  }
  const plain = ['mkdir', 'rename', 'rm', 'stat', 'readdir', 'readFile'].map((name) => [
    name,
    wrap(real, name),
  ])
  return { ...real, ...Object.fromEntries(plain), open: wrap(real, 'open', undefined, watchHandle) }
}

/** Knows what under a folder would survive a power cut: a file's bytes and a folder's names, as last synced. */
export class FaultyDisk {
  /** Called before each file operation. It may throw. */
  onOperation = () => undefined
  #durable = new Map()
  #held = new Map()

  constructor(root) {
    this.root = root
    for (const name of ['', ...fs.readdirSync(root, { recursive: true })]) this.synced(join(root, name))
    watching.disk = this
    onTestFinished(() => this.stop())
  }

  stop() {
    if (watching.disk === this) watching.disk = undefined
    for (const descriptor of this.#held.values()) fs.closeSync(descriptor)
    this.#held.clear()
  }

  async before(name, path, operation, [content]) {
    if (!path.startsWith(this.root)) return
    try {
      this.onOperation(name)
    } catch (error) {
      // A write that fails may have got half way.
      if (name.endsWith('File') && name !== 'readFile') await operation(content.slice(0, content.length / 2))
      throw error
    }
  }

  synced(path) {
    const { inode, isFolder } = this.#identify(path)
    this.#durable.set(inode, isFolder ? this.#namesIn(path) : fs.readFileSync(path, 'latin1'))
  }

  /** What a power cut now could leave, as files for `scratch`. A disk may write names out before it is told to. */
  afterPowerCut({ namesSurvive }) {
    const filesIn = (folder, inode) =>
      (namesSurvive ? this.#namesIn(join(this.root, folder)) : (this.#durable.get(inode) ?? [])).flatMap(
        (entry) => {
          const file = join(folder, entry.name)
          return entry.isFolder ? filesIn(file, entry.inode) : [[file, this.#durable.get(entry.inode) ?? '']]
        },
      )
    return filesIn('', this.#identify(this.root).inode)
  }

  #namesIn(folder) {
    return fs.readdirSync(folder).map((name) => ({ name, ...this.#identify(join(folder, name)) }))
  }

  #identify(path) {
    const stats = fs.statSync(path)
    // Held open, so that its number is not given to another file.
    if (!this.#held.has(stats.ino)) this.#held.set(stats.ino, fs.openSync(path))
    return { inode: stats.ino, isFolder: stats.isDirectory() }
  }
}
