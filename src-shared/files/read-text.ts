import { say, type Message } from '../locales/message'
import { Refusal } from '../refusal'
import { decode } from './decode'

/** UTF-16 with no byte order mark has a NUL in its first line when it is decoded as anything else. */
const NUL_IN_FIRST_LINE = /^[^\r\n\0]*[\r\n]?\0/

/** Decodes a GM's file for `parse`. If the encoding was guessed, the GM is told, whether or not it parses. */
export function readText<Value>(
  bytes: Uint8Array,
  file: string,
  note: (reason: Message) => void,
  parse: (text: string) => Value,
): Value {
  const { text, guess: encoding } = decode(bytes)
  if (NUL_IN_FIRST_LINE.test(text)) {
    throw new Refusal(say('import.not-text', { cause: say('import.not-a-bestiary', { file }) }))
  }
  try {
    const value = parse(text)
    if (encoding) note(say('import.code-page', { encoding }))
    return value
  } catch (error) {
    // Another encoding would not help a binary file, such as a PDF.
    if (!encoding || !(error instanceof Refusal) || text.includes('\0')) throw error
    throw new Refusal(say('import.code-page-failed', { cause: error.reason, encoding }))
  }
}
