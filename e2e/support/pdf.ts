import { readFileSync } from 'node:fs'
import { extractText } from 'unpdf'

export async function textOf(path) {
  const { text } = await extractText(new Uint8Array(readFileSync(path)), { mergePages: true })
  return text.replace(/\s+/g, ' ')
}
