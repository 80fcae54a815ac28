export interface Decoded {
  text: string
  /** Set where the bytes were not sound Unicode, and the encoding had to be inferred. */
  inferred?: string
}

/** Reads a file as people's editors save it: UTF-8, UTF-16 with or without a mark, or a Windows code page. */
export function decode(bytes: Uint8Array): Decoded {
  const wide = utf16Of(bytes)
  if (wide) return { text: new TextDecoder(wide).decode(bytes) }
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) }
  } catch {
    const text = new TextDecoder().decode(bytes)
    if (isMostlyUtf8(bytes, text)) return { text, inferred: 'utf-8' }
    const inferred = looksCyrillic(bytes) ? 'windows-1251' : 'windows-1252'
    // Streamed, because some versions of Node otherwise read windows-1252 as Latin-1.
    return { text: new TextDecoder(inferred).decode(bytes, { stream: true }), inferred }
  }
}

function utf16Of([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be'
  return undefined
}

/** One stray byte must not garble every other letter of the file. */
function isMostlyUtf8([first, second, third]: Uint8Array, text: string): boolean {
  let balance = 0
  for (const char of text) if (char > '\x7f') balance += char === '\ufffd' ? -1 : 1
  return balance > 0 || (first === 0xef && second === 0xbb && third === 0xbf)
}

/** Russian words are runs of high bytes; accented Latin letters stand alone among plain ones. */
function looksCyrillic(bytes: Uint8Array): boolean {
  const isLetter = (byte = 0): boolean => byte >= 0xc0
  let balance = 0
  for (const [index, byte] of bytes.entries()) {
    if (isLetter(byte)) balance += isLetter(bytes[index - 1]) || isLetter(bytes[index + 1]) ? 1 : -1
  }
  return balance > 0
}
