import { expect, test } from 'vitest'
import { readJson, readJsonFile } from './read-json'

test.each([
  ['a comma before a brace', '{\n  "wounds": 1,\n}', 3],
  ['a comma before a bracket', '[\r\n  [10000, 20000],\r\n  [30000, 40000],\r\n]\r\n', 4],
  ['NaN', '{\n  "name": "N N N N N N",\n  "wounds": NaN,\n  "armour": 100000\n}', 3],
  ['NaN in a short file', '[\nNaN]', 2],
  ['a missing comma', '{\n  "a": 1\n  "b": 2\n}', 3],
  ['curly quotes', '{\n  "wounds": 12,\n  "name": “Eel”\n}', 3],
  ['a comment', '{\n  // the boss\n  "a": 1\n}', 2],
  [
    'a fault that is also quoted earlier',
    '["10000000000, NaN, 10000000000",\n10000000000, NaN, 10000000000]',
    2,
  ],
  ['a line break in text', '[\n"Silt\nEel"]', 2],
  ['a second value', '{}\n\n{}', 3],
  ['a cut-off end', '{\n  "a": [\n', 2],
])('%s is named by its line', (_fault, text, line) => {
  expect(() => readJson(text, 'a.json')).toThrow(`a.json is not valid JSON: it breaks at line ${line}.`)
})

test('JSON may be nested 64 deep and no more; brackets in text do not count', () => {
  const nested = (depth) => `${'['.repeat(depth)}"\\"[[[["${']'.repeat(depth)}`
  expect(() => readJson(nested(64), 'a.json')).not.toThrow()
  expect(() => readJson(nested(65), 'a.json')).toThrow('more than 64 deep')
})

test('a file of Muster’s own is UTF-8, with or without a mark, and is refused otherwise', () => {
  expect(readJsonFile(Buffer.from('\ufeff["Угорь"]'), 'a.json')).toEqual(['Угорь'])
  for (const bytes of [Buffer.from('["\xd3\xe3"]', 'latin1'), Buffer.from('\ufeff[]', 'utf16le')]) {
    expect(() => readJsonFile(bytes, 'a.json')).toThrow('a.json is not valid UTF-8')
  }
})
