import { splitItems } from '../../../punctuation'
import { isBlank } from '../values'

export function isNone(text: string): boolean {
  return isBlank(text.replace(/\.$/, ''))
}

/** "None" is an empty list. */
export function splitList(text: string): string[] {
  return splitItems(text).filter((item) => !isBlank(item))
}
