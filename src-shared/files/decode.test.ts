import { expect, test } from 'vitest'
import { decode } from './decode'

const TEXT = '{"name":"Копьё Żaneta 🐟"}'
const ENGLISH = 'Name,Wounds,Weapon\nSilt Eel,9,Teeth and a lashing tail\n'

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 BE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('%s needs no guess', (_encoding, bytes) => expect(decode(bytes)).toEqual({ text: TEXT }))

test.each([
  ['nothing', ''],
  ['only ASCII', ENGLISH],
  ['terminal colours', '\x1b[1mУгорь\x1b[0m'],
  ['the first letters of a bitmap', 'BMП-2'],
  ['a replacement character of its own', 'Eel \ufffd'],
  ['one dash', 'Swim –10'],
  ['megabytes of Russian', 'Угорь '.repeat(200_000)],
])('UTF-8 with %s needs no guess', (_what, text) => expect(decode(Buffer.from(text))).toEqual({ text }))

test.each([
  ['windows-1251', '\xca\xee\xef\xfc\xb8 \x96', 'Копьё –'],
  ['windows-1251', '\xce\xf0\xea', 'Орк'],
  ['windows-1252', 'T\x92au J\xfcrgen \x96', 'T’au Jürgen –'],
  ['windows-1252', 'Unnatural (\xd72)', 'Unnatural (×2)'],
])('%s is guessed from one name, however much English comes first', (guess, bytes, text) => {
  for (const english of [ENGLISH, ENGLISH.repeat(10_000)]) {
    expect(decode(Buffer.from(english + bytes, 'latin1'))).toEqual({ text: english + text, guess })
  }
})

test('a stray byte in marked UTF-8 spoils only itself, and makes it a guess', () => {
  const bytes = Buffer.concat([Buffer.from('\ufeffУгорь '), Buffer.of(0x96)])
  expect(decode(bytes)).toEqual({ text: 'Угорь \ufffd', guess: 'utf-8' })
})
