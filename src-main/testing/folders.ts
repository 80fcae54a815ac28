import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A real folder that lasts for one test. A value that is not text or bytes is written as JSON. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'muster-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    const plain = typeof content === 'string' || content instanceof Uint8Array
    writeFileSync(join(folder, file), plain ? content : JSON.stringify(content))
  }
  return folder
}

/** Everything under a folder, byte for byte. */
export function contentsOf(folder) {
  return readdirSync(folder, { recursive: true })
    .sort()
    .map((name) => [
      name,
      statSync(join(folder, name)).isFile() && readFileSync(join(folder, name), 'latin1'),
    ])
}

export function rewrite(path, change) {
  writeFileSync(path, change(readFileSync(path, 'utf8')))
}
