import { expect, test } from 'vitest'
import { readJson } from './json'

test.each([
  ['a comma before a brace', '{\n  "wounds": 1,\n}', 3],
  ['a comma before a bracket', '[\r\n  [10000, 20000],\r\n  [30000, 40000],\r\n]\r\n', 4],
  ['NaN', '{\n  "name": "N N N N N N",\n  "wounds": NaN,\n  "armour": 100000\n}', 3],
  ['NaN in a short file', '[\nNaN]', 2],
  ['a missing comma', '{\n  "a": 1\n  "b": 2\n}', 3],
  ['curly quotes', '{\n  "wounds": 12,\n  "name": “Eel”\n}', 3],
  ['a cut-off end', '{\n  "a": [\n', 2],
])('%s is named by its line', (_fault, text, line) => {
  expect(() => readJson(text, 'a.json')).toThrow(`a.json is not valid JSON: it breaks at line ${line}.`)
})

test('JSON may be nested 64 deep and no more; brackets in text do not count', () => {
  const nested = (depth) => `${'['.repeat(depth)}"\\"[[[["${']'.repeat(depth)}`
  expect(() => readJson(nested(64), 'a.json')).not.toThrow()
  expect(() => readJson(nested(65), 'a.json')).toThrow('more than 64 deep')
})
