import { expect, test } from 'vitest'
import { decode } from './decode'

const TEXT = '{"name":"Копьё Żaneta 🐟"}'

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16 LE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(TEXT, 'utf16le').swap16()],
  ['UTF-16 BE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('%s needs no guess', (_encoding, bytes) => expect(decode(bytes)).toEqual({ text: TEXT }))

test.each([
  ['windows-1251', Buffer.from('\xca\xee\xef\xfc\xb8 \x96', 'latin1'), 'Копьё –'],
  ['windows-1252', Buffer.from('T\x92au caf\xe9 \x96', 'latin1'), 'T’au café –'],
  ['utf-8', Buffer.concat([Buffer.from('Копьё '), Buffer.of(0x96)]), 'Копьё \ufffd'],
  ['utf-8', Buffer.concat([Buffer.from('\ufeffEel '), Buffer.of(0x96)]), 'Eel \ufffd'],
])('%s is inferred, and said to be', (inferred, bytes, text) =>
  expect(decode(bytes)).toEqual({ text, inferred }),
)
