import { say } from '../../locales/message'
import type { Candidate } from '../candidate'
import { labelledIn, type Label } from './labels'
import { joinWrapped, vehicleLinesOf, type VehicleLine } from './lines'
import { readPrinted } from './printed'

// Finds the vehicles in a text or among a PDF's paragraphs, before the creatures' readers see their Wounds and weapons.

export interface VehicleBlock {
  candidate: Candidate
  /** The indexes of its first line, and of the line after its last. */
  from: number
  to: number
}

/** How many lines a profile's labels may be from each other, its name above it, and its end below. */
const NEAR = 8
const MOST_ABOVE = 60
const MOST_BELOW = 200
const FEWEST_LABELS = 4
/** Every vehicle has one of these, and no creature has. */
const OWN: Label[] = ['integrity', 'tactical', 'cruising', 'manoeuvrability']
/** A quick first test: a text that does not match holds no vehicle, and is not searched for labels. */
const SIGN =
  /integrity|(?:al|ing) speed|man(?:oeu|eu)v|mnvr|целостность|прочность|структура|ая скорость|ман[её]вренность/i
const OF_CREATURE = /^\W*(?:WS\W+BS|НР\W+НС|threat\b|угроза|strength \d|сила \d|(?:WS|НР|ББ)\W*\d*$)/iu
const LATER: Label[] = ['armour', 'traits', 'crew', 'capacity', 'weapons', 'rules', 'availability']
const PROFILE = /\(.*(?:\d[dк]10|\d ?ED)/i

const nextAfter = (lines: VehicleLine[], at: number): VehicleLine | undefined =>
  lines.slice(at + 1, at + 3).find(({ text }) => text)

function endOf(lines: VehicleLine[], from: number, anchor: number): number {
  const seen = new Set(lines.slice(from, anchor).flatMap(({ labels }) => labels))
  const below = lines.slice(anchor, anchor + MOST_BELOW)
  for (const [at, { text, labels, title }] of below.entries()) {
    // What looks like a title is only a value's wrapped end if the profile goes on under it.
    const [next] = nextAfter(below, at)?.labels ?? []
    const goesOn = title === 'likely' && next && !seen.has(next) && LATER.includes(next)
    if (at > 0 && ((title && !goesOn) || OF_CREATURE.test(text))) return anchor + at
    for (const label of labels) seen.add(label)
  }
  return anchor + below.length
}

function candidateOf(lines: VehicleLine[], from: number, to: number, ordinal: number): Candidate {
  const [first, end] = [lines[from], lines[to]]
  const name = first?.title ? (labelledIn(first.text)[0]?.[1] ?? first.text) : ''
  return {
    line: from + 1,
    entry: name || `#${ordinal}`,
    read(note) {
      if (first?.title === 'likely' && !nextAfter(lines, from)?.labels.length)
        note(say('import.text-name-guessed'))
      if (end?.title && PROFILE.test(nextAfter(lines, to)?.text.slice(0, 300) ?? ''))
        note(say('import.vehicles.cut', { heading: end.text }))
      return readPrinted(name, joinWrapped(lines.slice(from + 1, to)), note)
    },
  }
}

export function vehicleBlocksIn(raw: string[], isHeading?: (at: number) => boolean): VehicleBlock[] {
  if (!raw.some((line) => SIGN.test(line))) return []
  const lines = vehicleLinesOf(raw, isHeading)
  const blocks: VehicleBlock[] = []
  for (const [anchor, { labels }] of lines.entries()) {
    const floor = blocks.at(-1)?.to ?? 0
    if (anchor < floor || !labels.some((label) => OWN.includes(label))) continue
    const [near, top] = [Math.max(floor, anchor - NEAR), Math.max(floor, anchor - MOST_ABOVE)]
    if (new Set(lines.slice(near, anchor + NEAR).flatMap((line) => line.labels)).size < FEWEST_LABELS)
      continue
    const title = lines.slice(top, anchor + 1).findLastIndex((line) => line.title)
    const from = title < 0 ? near : top + title
    if (lines.slice(from, anchor).some(({ text }) => OF_CREATURE.test(text))) continue
    const to = endOf(lines, from, anchor)
    blocks.push({ from, to, candidate: candidateOf(lines, from, to, blocks.length + 1) })
  }
  return blocks
}
