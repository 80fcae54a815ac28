import { best } from '../../lists'
import { characteristicCalled } from '../../rules/d100/abilities/names/characteristic-names'
import { CHARACTERISTICS } from '../../rules/d100/creature'
import { tidy } from '../../punctuation'
import { HIT_LOCATION } from '../text/d100/armour-diagram'
import { centreOf, leftOf, runGroupsIn, splitRun, rightOf, rowsOf, type RunGroup, type Run } from './runs'

// The later books draw armour on a silhouette, beside a grid of characteristics. Neither can be read row by row, so
// each is rewritten as one line.

/** A drawing's words, and the line that takes their place. */
interface Figure {
  parts: Run[]
  line: Run
}

const WHOLE_RANGE = new RegExp(`^\\(?${HIT_LOCATION.source}\\)?$`)
const RANGE_STARTS = ['01', '11', '21', '31', '71', '86']
const LOCATION = /^(?:H|AR|AL|B|LR|LL|head|body|left|right|arm|leg)$/i
const INFLUENCE = /^(?:ifl|inf|вл)$/i
const NUMBER = /^(?:\(?\d{1,3}\)?|-{1,2})$/
/** In ems: how far a figure reaches from its first label, and a number from its own. */
const [FIGURE_REACH, LABEL_REACH] = [22, 3.5]

const distance = (a: Run, b: Run): number => Math.hypot(centreOf(a) - centreOf(b), a.y - b.y)
const nearest = (to: Run, runs: Run[]): Run | undefined => best(runs, (run) => -distance(to, run))
const numberIn = ({ text }: Run): number => Number(text.replace(/\D/g, ''))

/** The words that may be part of the figure whose topmost label is `first`. */
const around = (first: Run, words: Run[]): Run[] =>
  words.filter(
    (word) => word.y > first.y - 2 * first.size && distance(first, word) < FIGURE_REACH * first.size,
  )

/** The line stands where `place` does. */
function figureOf(parts: Run[], text: string, place: Run): Figure {
  return { parts, line: { ...place, text, left: leftOf(parts), right: rightOf(parts) } }
}

/** Characteristics in three rows or more, each with its value under it. */
function gridAt(first: Run, words: Run[]): Figure | undefined {
  const near = around(first, words).filter(({ left }) => left > first.left - first.size)
  const labelled = (holds: (text: string) => boolean): Run[] | Run =>
    nearest(
      first,
      near.filter(({ text, y }) => y > first.y - first.size && holds(text)),
    ) ?? []
  const labels = CHARACTERISTICS.flatMap((key) => labelled((text) => characteristicCalled(text) === key))
  if (labels.length < CHARACTERISTICS.length || rowsOf(labels).length < 3) return undefined

  const numbers = near.filter(({ text }) => NUMBER.test(text))
  const valueUnder = (label: Run): Run | undefined => {
    const isUnder = (run: Run): boolean =>
      run.y > label.y + label.size / 2 && distance(label, run) < label.size + 1.5 * run.size
    return best(numbers.filter(isUnder), (run) => run.size - distance(label, run) / 100)
  }
  const pairs = labels.concat(labelled((text) => INFLUENCE.test(text))).flatMap((label) => {
    const value = valueUnder(label)
    return value ? { label, value } : []
  })
  const values = pairs.map(({ value }) => value)
  if (!labels.every((each) => pairs.some(({ label }) => label === each))) return undefined
  if (new Set(values).size < values.length) return undefined

  const bonusOf = (value: Run): Run[] =>
    numbers.filter(
      (run) =>
        run.size < value.size && distance(value, run) < 1.6 * value.size && nearest(run, values) === value,
    )
  const textOf = ({ label, value }: (typeof pairs)[number]): string =>
    [label.text, value.text, ...bonusOf(value).map((bonus) => `(${numberIn(bonus)})`)].join(' ')
  const parts = pairs.flatMap(({ label, value }) => [label, value, ...bonusOf(value)])
  return figureOf(parts, pairs.map(textOf).join(' '), first)
}

/** Six hit ranges, each with its armour and its total nearby. The text reader checks that they agree. */
function silhouetteAt(head: Run, words: Run[]): Figure | undefined {
  const near = around(head, words)
  const all = near.filter(({ text, y }) => y > head.y - head.size && WHOLE_RANGE.test(text))
  const startingAt = (start: string): Run[] =>
    all.filter(({ text }) => text.replace('(', '').startsWith(start))
  const ranges = RANGE_STARTS.flatMap((start) => nearest(head, startingAt(start)) ?? [])
  if (ranges.length < RANGE_STARTS.length) return undefined

  // A box's numbers follow its range, so they may be nearer to the range of the box below.
  const ownerOf = (word: Run): Run | undefined =>
    nearest(
      word,
      ranges.filter((range) => LOCATION.test(word.text) || range.y < word.y + word.size / 2),
    )
  const boxes = ranges.map((range) => {
    const own = near.filter(
      (word) => distance(range, word) < LABEL_REACH * word.size && ownerOf(word) === range,
    )
    const numbers = own.filter(({ text }) => NUMBER.test(text)).sort((a, b) => numberIn(a) - numberIn(b))
    return { range, numbers, names: own.filter(({ text }) => LOCATION.test(text)) }
  })
  if (boxes.some(({ numbers }) => numbers.length === 0)) return undefined
  const parts = boxes.flatMap(({ range, numbers, names }) => [range, ...numbers, ...names])
  const text = boxes.map(({ range, numbers }) => [range.text, ...numbers.map(numberIn)].join(' ')).join(' ')
  // At its foot, to come after a grid beside it. The head's letter keeps it from passing for that grid's values.
  return figureOf(parts, `H ${text}`, ranges.at(-1) ?? head)
}

const isFigureWord = (text: string): boolean =>
  [WHOLE_RANGE, LOCATION, INFLUENCE, NUMBER].some((kind) => kind.test(text)) ||
  characteristicCalled(text) !== undefined

/** Bounds the work on a page. A book has two or three. */
const MOST_FIGURES = 12

/** A page's phrases, with each figure as a line of text in its place. */
export function withFiguresWritten(phrases: RunGroup[]): RunGroup[] {
  const wordsOf = new Map(
    phrases
      .filter(({ text }) => text.length < 40 && tidy(text).split(' ').every(isFigureWord))
      .map(
        (phrase) =>
          [phrase, phrase.runs.length > 1 && /\d \d/.test(phrase.text) ? phrase.runs : [phrase]] as const,
      )
      .map(([phrase, runs]) => [phrase, runs.flatMap((run) => splitRun({ ...run, text: tidy(run.text) }))]),
  )
  const free = new Set([...wordsOf.values()].flat())
  const found = (isFirst: (text: string) => boolean, figureAt: typeof gridAt): Figure[] =>
    [...free]
      .filter(({ text }) => isFirst(text))
      .slice(0, MOST_FIGURES)
      .flatMap((first) => {
        const figure = figureAt(first, [...free])
        for (const part of figure?.parts ?? []) free.delete(part)
        return figure ?? []
      })
  const figures = [
    ...found((text) => characteristicCalled(text) === 'ws', gridAt),
    ...found((text) => text.includes('01-10'), silhouetteAt),
  ]
  if (figures.length === 0) return phrases

  const rest = phrases.flatMap((phrase) => {
    const words = wordsOf.get(phrase) ?? []
    return words.every((word) => free.has(word))
      ? phrase
      : runGroupsIn(words.filter((word) => free.has(word)))
  })
  return [...rest, ...figures.flatMap((figure) => runGroupsIn([figure.line]))]
}
