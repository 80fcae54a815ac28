// Some versions of Node's own TextDecoder read windows-1252 as Latin-1.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js'
import { latin1toString } from '@exodus/bytes/single-byte.js'
import { detect } from 'jschardet'

// jschardet is over a megabyte, so do not import this file from code that loads at launch.

export interface Decoded {
  text: string
  /** The encoding that was used, if the bytes were not valid Unicode and the text may be wrong. */
  guess?: string
}

const ENCODINGS = ['UTF-8', 'windows-1251', 'windows-1252']

/** The detector is given only non-ASCII words, or a sheet's English would outweigh its one Russian name. */
const NON_ASCII_WORD = /[A-Za-z]{0,8}[\x80-\xff][A-Za-z\x80-\xff]*/g

/** Reads a GM's file: UTF-8, UTF-16 with a byte order mark, or a Windows code page. */
export function decode(bytes: Uint8Array): Decoded {
  const marked = getBOMEncoding(bytes)
  try {
    return { text: new TextDecoder(marked ?? 'utf-8', { fatal: true }).decode(bytes) }
  } catch {
    const decoder = new TextDecoder(marked ?? guessEncoding(bytes))
    return { text: decoder.decode(bytes), guess: decoder.encoding }
  }
}

function guessEncoding(bytes: Uint8Array): string {
  const words = latin1toString(bytes).match(NON_ASCII_WORD) ?? []
  return detect(words.join(' '), { detectEncodings: ENCODINGS }).encoding ?? 'utf-8'
}
