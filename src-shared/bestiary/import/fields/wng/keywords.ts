import { lineIn } from '../../../../files/json'
import { isBlank } from '../values'

export function readKeywords(text: string): string[] {
  return text
    .split(/[,;\n]/)
    .map(lineIn)
    .filter((each) => !isBlank(each))
}
