import { isObject, textIn } from '../../files/json'
import { say, type Message } from '../../locales/message'
import { Refusal } from '../../refusal'
import { NO_NOTE, type Candidate, type Note } from '../candidate'
import { refuseCharacterSheet } from '../foreign-files'
import { statBlocksIn } from '../text/stat-blocks'
import { vehicleBlocksIn } from '../vehicles/blocks'
import { withTablesHome } from './floats'
import { linesOn } from './lines'
import { mayBeName } from './names'
import { writePages } from './page-list'
import { isProse, paragraphsOf, type Paragraph } from './paragraphs'
import { passagesIn, type Passage } from './passages'
import { usualFontSize, type PdfPage } from './runs'
import { withTablesPaired } from './tables'

/** A line that would pass for a name in a text with one font. */
const isPlainTitle = ({ text, heading, italic }: Paragraph): boolean =>
  !heading && !italic && /^\p{Lu}[\p{L}'’-]+(?: [\p{L}'’-]+){0,3}$/u.test(text)

/** A passage as the text readers expect a block: its name, its profile and its fields, with the description apart. */
function arranged({ naming, paragraphs }: Passage): { lines: Paragraph[]; description: Paragraph[] } {
  if (!naming || naming.name.labels.length > 0) return { lines: paragraphs, description: [] }
  const at = paragraphs.findIndex(({ anchor }) => anchor)
  const isThreat = paragraphs[at]?.profile === 'wng'
  const above = paragraphs
    .slice(0, at)
    .filter((each) => ![naming.heading, naming.caption, naming.name].includes(each))
  // Where only the first of several blocks has a heading, that is the title of them all.
  if (paragraphs.findLastIndex(({ anchor }) => anchor) > at && above.some(isPlainTitle))
    return { lines: paragraphs.slice(1), description: [] }

  const opening = above.findIndex(
    ({ labels, text }) => (labels.length > 0 || !/\p{L}{3}/u.test(text)) && text.length < 200,
  )
  const fields = opening < 0 ? [] : above.slice(opening).filter((each) => !isProse(each))
  const description = above.filter((each) => !fields.includes(each))
  const title = { ...naming.name, text: `${isThreat ? 'Name:' : '#'} ${naming.name.text}` }
  // A subheading of a threat names the ability under it.
  const rest = paragraphs
    .slice(at)
    .map((each) =>
      isThreat && each.heading && each.labels.length === 0 ? { ...each, text: `${each.text}:` } : each,
    )
  // The d100 reader finds a name only just above its table, so fields that come before the table go after it.
  if (isThreat || !fields.some(({ labels }) => labels.length > 0))
    return { lines: [title, ...fields, ...rest], description }
  const end = rest.findIndex(({ profile }) => !profile)
  return { lines: [title, ...rest.toSpliced(end < 0 ? rest.length : end, 0, ...fields)], description }
}

function pagesOf(paragraphs: Paragraph[]): number[] {
  return [...new Set(paragraphs.map(({ column }) => column.page))].sort((a, b) => a - b)
}

function readPassage(passage: Passage): { candidates: Candidate[]; used: Paragraph[] } {
  const { lines, description } = arranged(passage)
  const blocks = statBlocksIn(lines.map(({ text }) => text).join('\n'), NO_NOTE)
  const isNameDoubtful = passage.naming?.doubtful || description.some(isPlainTitle)
  const candidates = blocks.map(({ entry, line = 1, read }, index): Candidate => {
    const next = blocks[index + 1]?.line
    const own = lines.slice(line - 1, next && next - 1)
    const doubts: Message[] = [
      ...(index === 0 && isNameDoubtful ? [say('import.text-name-guessed')] : []),
      ...own.flatMap(({ doubt }) => doubt ?? []),
      ...(next ? [] : passage.doubts),
    ]
    return {
      entry,
      pages: pagesOf(own),
      read(note) {
        const creature = read(note)
        for (const doubt of doubts) note(doubt)
        if (index > 0 || !isObject(creature)) return creature
        const notes = [textIn(creature.notes), description.map(({ text }) => text).join(' ')]
        return { ...creature, notes: notes.filter(Boolean).join('\n') }
      },
    }
  })
  const unread = new Set(lines.slice(0, (blocks[0]?.line ?? 1) - 1))
  return { candidates, used: blocks.length > 0 ? passage.paragraphs.filter((each) => !unread.has(each)) : [] }
}

/** A vehicle's heading stays among the paragraphs, since it ends the block above it. */
function partVehicles(all: Paragraph[]): { vehicles: Candidate[]; paragraphs: Paragraph[] } {
  const blocks = vehicleBlocksIn(
    all.map(({ text }) => text),
    (at) => all[at] !== undefined && mayBeName(all[at]),
  )
  const taken = new Set(blocks.flatMap(({ from, to }) => all.slice(from + 1, to)))
  return {
    vehicles: blocks.map(({ candidate: { entry, read }, from, to }) => ({
      entry,
      read,
      pages: pagesOf(all.slice(from, to)),
    })),
    paragraphs: all.filter((each) => !taken.has(each)),
  }
}

/** The pages with a line that gives Wounds, or a profile, that no block took in. */
function missedPages(paragraphs: Paragraph[], used: Set<Paragraph>): number[] {
  const isOfBlock = ({ anchor, labels, text }: Paragraph): boolean =>
    Boolean(anchor) || (labels.includes('wounds') && /\d/.test(text) && text.length < 80)
  return pagesOf(paragraphs.filter((each) => !used.has(each) && isOfBlock(each)))
}

/** The stat blocks on a PDF's pages, of either game or both. */
export function statBlocksOn(pages: PdfPage[], file: string, note: Note): Candidate[] {
  const blank = pages.filter(({ runs }) => runs.length === 0).map(({ number }) => number)
  if (blank.length === pages.length) throw new Refusal(say('import.pdf.scan', { file }))
  const bodySize = usualFontSize(pages.flatMap(({ runs }) => runs))
  const { vehicles, paragraphs } = partVehicles(
    withTablesHome(paragraphsOf(withTablesPaired(linesOn(pages, bodySize)), bodySize)),
  )
  const found = passagesIn(paragraphs, bodySize).map(readPassage)
  const candidates = [...found.flatMap((each) => each.candidates), ...vehicles]

  const missed = missedPages(paragraphs, new Set(found.flatMap(({ used }) => used)))
  if (missed.length > 0) note(say('import.pdf.missed', { pages: writePages(missed) }))
  if (candidates.length === 0 && blank.length > pages.length / 2)
    throw new Refusal(say('import.pdf.scan', { file }))
  if (blank.length > 0) note(say('import.pdf.blank', { pages: writePages(blank) }))
  if (candidates.length > 0) return candidates
  refuseCharacterSheet(paragraphs.map(({ text }) => text).join(' '), file)
  throw new Refusal(say('import.pdf.no-blocks', { file, n: pages.length }))
}
