import { bracketsIn, tidy } from '../../../../punctuation'
import { fold } from '../../../../text'
import { parseFormula, writeFormula } from '../../../dice/formula'

// `talent.rating`: takes a printed name apart.

export interface WrittenName {
  /** With its brackets. */
  whole: string
  /** Without its brackets and its rating. */
  base: string
  /** A number, or dice. */
  rating?: number | string
  /** The rating is written as an addition: `(+2)`. */
  signed?: boolean
  /** The words in brackets, such as foes or hazards. */
  subjects: string[]
}

export const HORDE_MARK = /\s*\((?:horde(?: only)?|(?:только )?орда)\)/i

/** A slash within brackets belongs to the rating. */
const BETWEEN_LANGUAGES = / ?\/ ?(?=\p{L})(?![^()]{0,80}\))/u
/** As in `Flyer 6`, `Fear: 2` or `Toxic 1d10`. */
const BARE_RATING = /^(\D+?)[ :]*(\+?\d[\ddдк+]{0,7}(?: ?[mм])?)$/i
/** As in `Hatred: Orks` or `Resistance - Poisons`. */
const BARE_SUBJECT = /^(.+?)(?:: | - )(.+)$/
const RATING = /^(?:pr ?)?(\+?) ?(\d[\ddдк+]{0,7}) ?(?:[mм]\.?|met(?:re|er)s?|метр\p{L}*)?$/iu
/** The first family has a word for each rating of Fear. */
const FEAR_LEVELS = [/^disturbing$/i, /^frightening$/i, /^horrifying$/i, /^terrifying$/i]

/** The halves of `English / Russian`, or else the one name. */
export function halvesOf(name: string): string[] {
  return name.split(BETWEEN_LANGUAGES)
}

/** Whether a subject names melee, and whether shooting. */
export function kindsIn(subject: string): Record<'melee' | 'ranged', boolean> {
  const named = fold(subject)
  return {
    melee: /melee|weapon skill|\bws\b|ближн|рукопаш/.test(named),
    ranged: /ranged|ballistic|\bbs\b|дальн|стрел/.test(named),
  }
}

/** One for each language. A half with no rating or subject has those of the other. */
export function parseName(name: string): WrittenName[] {
  const halves = halvesOf(tidy(name.replace(HORDE_MARK, '').replaceAll('*', ''))).map(parseHalf)
  const { rating, signed } = halves.find((half) => half.rating !== undefined) ?? {}
  const { subjects = [] } = halves.find((half) => half.subjects.length > 0) ?? {}
  return halves.map((half) => ({
    rating,
    signed,
    ...half,
    subjects: half.subjects.length > 0 ? half.subjects : subjects,
  }))
}

function parseHalf(whole: string): WrittenName {
  const { brackets, after } = bracketsIn(whole)
  const head = brackets[0]?.before ?? after
  const [, base = head, bare = ''] = BARE_RATING.exec(head) ?? BARE_SUBJECT.exec(head) ?? []
  const details = [bare, ...brackets.map(({ inside }) => inside), brackets.length > 0 ? after : '']
  const name: WrittenName = { whole, base, subjects: [] }
  for (const part of details.flatMap((each) => each.split(/[,;/&]| (?:and|or|и|или) /))) {
    const [, sign, amount = ''] = RATING.exec(part.trim()) ?? []
    const formula = name.rating === undefined && parseFormula(amount.replace(/[дк]/i, 'd'))
    if (formula) {
      name.rating = formula.count > 0 ? writeFormula(formula) : formula.bonus
      name.signed = sign === '+'
    } else if (part.trim()) name.subjects.push(part.trim())
  }
  const fear = FEAR_LEVELS.findIndex((level) => level.test(name.subjects.join()))
  return fear < 0 ? name : { rating: fear + 1, ...name, subjects: [] }
}
