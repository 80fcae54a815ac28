import { depthAfter, tidy } from '../../punctuation'
import { HEADING_MARKS, untagged } from '../text/markup'
import { awaitsValue, labelledIn, type Label } from './labels'
import { BULLET } from './weapon-lines'

export interface VehicleLine {
  text: string
  labels: Label[]
  /** It may name a vehicle or a creature. It is `marked` if its font or its markup says so. */
  title?: 'marked' | 'likely'
}

const LONGEST = 2000
const TITLE = /^\p{Lu}[\p{L}\d '’"«»./-]{0,60}[\p{L}\d"»](?: \([^()\d]{1,30}\))?$/u
/** A subheading within a block, such as `Turret Weapon`. */
const PART = /(?:weapons?|rules|оружие|вооружение|правила)(?: \(.*)?$/i

const isOpen = (line: string): boolean => /[,;]$/.test(line) || [...line].reduce(depthAfter, 0) > 0

function looksLikeTitle(text: string): boolean {
  const words = text.split(' ')
  return TITLE.test(text) && words.length <= 6 && words.filter((word) => /^[a-z]{4}/.test(word)).length < 3
}

/** `isHeading` is for a PDF. In a text, a short line that is no sentence may be a title. */
export function vehicleLinesOf(raw: string[], isHeading?: (at: number) => boolean): VehicleLine[] {
  const texts = raw.map((line) =>
    tidy(
      untagged(line)
        .replace(HEADING_MARKS, '')
        .replace(/^\s*\|/, ''),
    ),
  )
  return texts.map((text, at): VehicleLine => {
    if (text.length > LONGEST) return { text, labels: [] }
    const line = { text, labels: labelledIn(text).map(([label]) => label) }
    const [above = '', below = ''] = [texts[at - 1]?.slice(-LONGEST), texts[at + 1]]
    if (line.labels[0] === 'name') return { ...line, title: 'marked' }
    // Between two items of a list, it is the wrapped end of the first.
    if (line.labels.length > 0 || PART.test(text) || (BULLET.test(above) && BULLET.test(below))) return line
    if (isHeading ? isHeading(at) : /^\s*(?:#|==)/.test(raw[at] ?? '')) return { ...line, title: 'marked' }
    const runsOn = isOpen(above) || above.endsWith(':') || awaitsValue(above)
    return !isHeading && looksLikeTitle(text) && !runsOn ? { ...line, title: 'likely' } : line
  })
}

/** Joins a label to its value, and what was wrapped in the middle of a bracket, a list or a sentence. */
export function joinWrapped(lines: VehicleLine[]): string[] {
  const whole: string[] = []
  for (const { text, labels } of lines.filter((line) => line.text)) {
    const above = whole.at(-1) ?? ''
    const mayRunOn = above && above.length < LONGEST && labels.length === 0 && !BULLET.test(text)
    if (mayRunOn && awaitsValue(above)) whole.splice(-1, 1, `${above.replace(/:?$/, ':')} ${text}`)
    else if (mayRunOn && (isOpen(above) || /^[\p{Ll}(]/u.test(text))) whole.splice(-1, 1, `${above} ${text}`)
    else whole.push(text)
  }
  return whole
}
