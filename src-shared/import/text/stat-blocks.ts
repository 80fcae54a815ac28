import { say } from '../../locales/message'
import type { Candidate, Note } from '../candidate'
import { vehicleBlocksIn } from '../vehicles/blocks'
import { readD100Text } from './d100/stat-blocks'
import { splitLines } from './markup'
import { readWngText } from './wng/stat-blocks'

export const STAT_BLOCK_SIGN = /(?:wounds|hp|раны|ран)\W{1,6}\d|\d[dкд]10|\d ?[eе]d\b/iu

const startOf = ({ line = 1 }: Candidate): number => line
const inOrder = (blocks: Candidate[]): Candidate[] => blocks.toSorted((a, b) => startOf(a) - startOf(b))

/** The stat blocks in a text, of either game or both. */
export function statBlocksIn(text: string, note: Note): Candidate[] {
  const lines = splitLines(text)
  const vehicles = vehicleBlocksIn(lines)
  if (vehicles.length === 0) return creaturesIn(text, note)
  for (const { from, to } of vehicles) lines.fill('', from, to)
  return inOrder([...creaturesIn(lines.join('\n'), note), ...vehicles.map(({ candidate }) => candidate)])
}

function creaturesIn(text: string, note: Note): Candidate[] {
  const lines = splitLines(text)
  const [d100, wng] = [readD100Text(text), readWngText(text)]
  // A block runs until the next block of the same game, so hide each game's blocks from the other's reader.
  const blocks = inOrder(
    d100.length > 0 && wng.length > 0
      ? [...readD100Text(without(wng, d100, lines)), ...readWngText(without(d100, wng, lines))]
      : [...d100, ...wng],
  )
  // Unread text after a block goes to its notes, but a missed block above the first would be lost silently.
  const missed = lines.slice(0, (blocks[0]?.line ?? 1) - 1).findIndex((line) => STAT_BLOCK_SIGN.test(line))
  if (missed >= 0) note(say('import.text-unread-opening', { line: missed + 1 }))
  return blocks
}

/** The text with the lines of the `others` blanked, which keeps the line numbers. */
function without(others: Candidate[], own: Candidate[], lines: string[]): string {
  const [stops, resumes] = [new Set(others.map(startOf)), new Set(own.map(startOf))]
  let isOwn = true
  return lines
    .map((line, index) => {
      isOwn = resumes.has(index + 1) || (isOwn && !stops.has(index + 1))
      return isOwn ? line : ''
    })
    .join('\n')
}
