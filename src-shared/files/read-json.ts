import { visit } from 'jsonc-parser'
import { say } from '../locales/message'
import { causeOf, Refusal } from '../refusal'
import { checkDepth } from './json'

// Separate from json.ts, so that the renderer does not load the parser library.

/** Parses a file's text. A syntax error is refused with its line. */
export function readJson(text: string, file: string): unknown {
  checkDepth(text, file)
  try {
    return JSON.parse(text)
  } catch (error) {
    // JSON.parse is far quicker, but gives no line.
    const onError = (_code: number, _offset: number, _length: number, line: number): never => {
      throw new Refusal(say('file.not-json-at', { file, line: line + 1 }))
    }
    visit(text.trimEnd(), { onError }, { disallowComments: true })
    throw new Refusal(say('file.not-json', { file, cause: causeOf(error) }))
  }
}

/** For Muster's own formats, which are always UTF-8. */
export function readJsonFile(bytes: Uint8Array, file: string): unknown {
  return readJson(readUtf8(bytes, file), file)
}

function readUtf8(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Refusal(say('file.not-utf-8', { file }))
  }
}
