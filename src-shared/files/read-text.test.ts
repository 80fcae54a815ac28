import { expect, test } from 'vitest'
import { say } from '../locales/message'
import { Refusal } from '../refusal'
import { readText } from './read-text'

const refuse = () => {
  throw new Refusal(say('import.no-creatures', { file: 'a.csv' }))
}

test.each(['Name,Wounds\n', 'Имя,Раны\n', 'Угорь\nWS BS'])('UTF-16 with no mark is refused: %j', (text) => {
  for (const bytes of [Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
    expect(() => readText(bytes, 'a.csv', () => undefined, String)).toThrow('UTF-16 with no byte order mark')
  }
})

test('a stray byte anywhere in UTF-8 is flagged, or named in the refusal', () => {
  const clean = Buffer.from('Имя,Раны\nУгорь,9')
  for (let at = 0; at <= clean.length; at++) {
    for (const stray of [0x96, 0xe9]) {
      const bytes = Buffer.concat([clean.subarray(0, at), Buffer.of(stray), clean.subarray(at)])
      const notes = []
      readText(bytes, 'a.csv', ({ key }) => notes.push(key), String)
      expect(notes).toEqual(['import.code-page'])
      expect(() => readText(bytes, 'a.csv', () => undefined, refuse)).toThrow(
        /no creatures.*saving it as UTF-8/,
      )
    }
  }
})

test('a binary file is not advised to change its encoding', () => {
  const pdf = Buffer.from('%PDF-1.4\n%\xe2\xe3\xcf\xd3\n\0\0', 'latin1')
  expect(() => readText(pdf, 'a.csv', () => undefined, refuse)).toThrow(/no creatures\.$/)
})
