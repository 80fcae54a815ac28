import { join } from 'node:path'
import { expect, test } from 'vitest'
import { filesToOpen } from './invocation'
import { scratch } from '../testing/folders'

test.each([
  [[], []],
  [['--disable-gpu', '--user-data-dir=profile'], []],
  [['foes.csv', '--disable-gpu'], ['foes.csv']],
  [
    ['Улей.muster-campaign', 'GONE.MUSTER-PACK'],
    ['Улей.muster-campaign', 'GONE.MUSTER-PACK'],
  ],
])('%j opens the window with %j', (args, names) => {
  const cwd = scratch({ 'foes.csv': '' })
  expect(filesToOpen(args, cwd, true)).toEqual(names.map((name) => join(cwd, name)))
})

test.each([
  'import foes.muster-pack',
  '--no-sandbox check foes.csv',
  'import',
  'abilities foes.csv',
  'improt foes.csv',
  'foes.csv --json',
  '--help',
  '-v',
])('`muster %s` stays in the terminal, even beside a folder called import', (line) => {
  expect(filesToOpen(line.split(' '), scratch({ 'foes.csv': '', 'import/foes.csv': '' }), true)).toBeNull()
})

test('with no display, there is no window to open', () => {
  expect(filesToOpen([], '.', false)).toBeNull()
})
