import { describe, expect, test } from 'vitest'
import { complaints } from './testing/lint'

// The second has import rules of its own, which replace the general ones.
describe.each(['src-shared/text.ts', 'src-shared/campaign/undo.ts'])('in %s the linter', (file) => {
  test.each([
    'node:fs',
    'path',
    'fs/promises',
    'vue',
    'vue/jsx-runtime',
    'pinia',
    'dexie',
    'electron',
    'electron/main',
    '../src-main/cli/cli',
  ])('forbids importing %s', async (name) =>
    expect(await complaints(file, `import '${name}'`)).toEqual(['no-restricted-imports']),
  )

  test.each([
    'Date.now()',
    'new Date()',
    'Intl.DateTimeFormat().format()',
    'performance.now()',
    'Math.random()',
    "Math['random']()",
    'crypto.randomUUID()',
    'window',
    'document',
    'globalThis',
    'process',
    'Buffer',
    'setTimeout',
    'fetch',
    'new Worker("a")',
    'new XMLHttpRequest()',
    "import('node:fs')",
  ])('forbids %s', async (code) => {
    expect(await complaints(file, `export const value = ${code}`)).toEqual([
      expect.stringMatching(/^no-(undef|restricted)/),
    ])
  })

  test('allows the language itself', async () => {
    expect(
      await complaints(file, 'export const value = [Math.max(1), new Map(), new TextDecoder()]'),
    ).toEqual([])
  })
})
