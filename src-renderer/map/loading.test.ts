import { existsSync, readFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { expect, test } from 'vitest'

const ROOT = join(import.meta.dirname, '../..')
const STATIC_IMPORT = /^(?:import|export) (?!type )(?:[\w\s{},*$]+ from )?'((?:\.|@shared)[^']*)'/gm

/** Every source file that is loaded along with this one. */
function loadedWith(entry) {
  const files = new Set([join(ROOT, entry)])
  for (const file of files) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(STATIC_IMPORT)) {
      const path = name.startsWith('.') ? join(dirname(file), name) : join(ROOT, `src-${name.slice(1)}`)
      const source = path.endsWith('.vue') ? path : [`${path}.ts`, join(path, 'index.ts')].find(existsSync)
      if (source) files.add(source)
    }
  }
  return [...files].map((file) => relative(ROOT, file).replaceAll('\\', '/'))
}

const SCHEMA = 'src-shared/rules/space/map/schema.ts'

test.each([
  'src-renderer/main.ts',
  'src-renderer/tracker/TrackerScreen.vue',
  'src-renderer/forecast/worker.ts',
  'src-renderer/player-view/main.ts',
  'src-renderer/print/sheet/main.ts',
])('with no map, %s loads only the map’s schema and the menu that starts one', (entry) => {
  const files = loadedWith(entry)
  expect(files).toContain(SCHEMA)
  const allowed = [SCHEMA, 'src-renderer/map/menu.ts']
  expect(files.filter((file) => /\/maps?\//.test(file) && !allowed.includes(file))).toEqual([])
})
