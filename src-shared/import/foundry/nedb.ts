import { isObject, tryJson } from '../../files/json'
import { say } from '../../locales/message'
import { Refusal } from '../../refusal'

/**
 * NeDB has one document per line, and a later line with the same id replaces or deletes it. Undefined if the
 * text is not NeDB.
 */
export function readNedb(text: string, file: string): unknown[] | undefined {
  const lines = text.split(/\r\n?|\n/)
  const [first, second] = lines.filter((line) => line.trim() !== '')
  if (first === undefined || second === undefined || !isObject(tryJson(first))) return undefined

  const documents = new Map<unknown, unknown>()
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue
    const document = tryJson(line)
    if (!isObject(document)) throw new Refusal(say('file.not-json-at', { file, line: index + 1 }))
    if (document.$$deleted) documents.delete(document._id)
    else if (!document.$$indexCreated) documents.set(document._id ?? index, document)
  }
  return [...documents.values()]
}
