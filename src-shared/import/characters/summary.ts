import { say } from '../../locales/message'
import { Refusal } from '../../refusal'
import type { Candidate, Note } from '../candidate'
import { readKeywords, tidy } from '../fields/wng/words'
import { splitLines } from '../text/markup'
import { STAT_BLOCK_SIGN } from '../text/stat-blocks'
import {
  builtCharacter,
  keepAsText,
  requiredNumber,
  setTraits,
  traitNamed,
  usualValue,
  withNamed,
  type SheetValue,
} from './built'
import type { NamedItem, WithExtras } from './extras'

// The text of Copy Summary in QuadraKev's character creator. Its traits are final, and its skills are ratings.

/** The line under the name: `Human | Scout | Tier 2 | Rank 1`. */
const STANDING = /^([^|]{0,80})\|([^|]{0,120})\| ?Tier (\d{1,2})[^|]{0,40}\| ?Rank (\d{1,2})\b(.*)$/i
/** No threat's stat block has both. */
const SIGNS = [/^\W{0,8}TRAITS\W{0,8}$/m, /Max\sWounds:[^|]{1,20}\|\sMax\sShock:[^|]{1,20}\|\sConviction:/]
const SECTION = /^(attributes|traits|skills|talents|wargear|psychic powers):?$/i
const RELIC = /\((?:Holy Relic|Improvised) - (.{1,120})\)$/
const REQUIRED: SheetValue[] = ['defence', 'resilience', 'wounds', 'shock']

export function summariesIn(text: string, noteOfFile: Note): Candidate[] {
  const isSigned = SIGNS.every((sign) => sign.test(text))
  if (!isSigned && !/\|\s{0,9}Rank\s{1,9}\d/i.test(text)) return []
  const lines = splitLines(text)
    .map((written, index) => ({
      text: tidy(written.replace(/\*\*|^\s{0,3}[#>]{1,6} /g, '')),
      line: index + 1,
    }))
    .filter(({ text }) => text !== '')
  const starts = lines.flatMap((_, index) => (STANDING.test(lines[index + 1]?.text ?? '') ? index : []))
  // The reader of threats would take its ratings for pools.
  if (isSigned && starts.length === 0) return [{ entry: lines[0]?.text ?? '', read: refuseWithoutTier }]
  const missed = lines.slice(0, starts[0] ?? 0).find(({ text }) => STAT_BLOCK_SIGN.test(text))
  if (missed) noteOfFile(say('import.text-unread-opening', { line: missed.line }))
  return starts.map((start, nth) => {
    const own = lines.slice(start, starts[nth + 1]).map(({ text }) => text)
    return { entry: own[0] ?? '', line: lines[start]?.line, read: (note) => readSummary(own, note) }
  })
}

function refuseWithoutTier(): never {
  throw new Refusal(say('import.missing', { field: 'Species | Archetype | Tier | Rank' }))
}

/** The lines under each heading. Those above the first are under ''. */
function sectionsOf(lines: string[]): Map<string, string[]> {
  let current: string[] = []
  const sections = new Map([['', current]])
  for (const line of lines) {
    const heading = SECTION.exec(line)?.[1]?.toLowerCase()
    if (heading) sections.set(heading, (current = sections.get(heading) ?? []))
    else current.push(line.replace(/^[-•*] /, ''))
  }
  return sections
}

function readSummary([name, standing = '', ...rest]: string[], note: Note): WithExtras {
  const [species = '', archetype = '', written, rank, remark] =
    STANDING.exec(standing)?.slice(1).map(tidy) ?? []
  const [tier, sections] = [Number(written), sectionsOf(rest)]
  const under = (heading: string): string[] => sections.get(heading) ?? []
  const unread = remark ? [remark] : []
  const pairsUnder = (heading: string): [string, string][] =>
    under(heading)
      .flatMap((line) => line.split('|'))
      .flatMap((part): [string, string][] => {
        const [, label, value = ''] = /^([^:]{1,40}):(.*)$/.exec(part) ?? []
        if (!label) unread.push(part)
        return label ? [[label.trim(), value.trim()]] : []
      })

  const [attributes, skills] = ['attributes', 'skills'].map((each) => Object.fromEntries(pairsUnder(each)))
  const creature = builtCharacter({ name, rank, species, archetype, attributes, skills }, note)
  for (const [label, value] of pairsUnder('')) {
    if (/^keywords$/i.test(label)) creature.keywords = readKeywords(value)
    else unread.push(`${label}: ${value}`)
  }

  const traits: Partial<Record<SheetValue, number>> = {}
  for (const [label, value] of pairsUnder('traits')) {
    const trait = traitNamed(label)
    if (trait) traits[trait] = requiredNumber(value, label)
    else unread.push(`${label}: ${value}`)
  }
  for (const trait of REQUIRED) traits[trait] = requiredNumber(traits[trait], trait)
  // Until its armour is found, this is what an attack's AP works against.
  creature.armour = Math.max(0, (traits.resilience ?? 0) - usualValue(creature, 'resilience', tier))
  setTraits(creature, tier, traits)
  note(say('character.no-archetype'))

  const wargear = under('wargear').flatMap((line): NamedItem[] => {
    const base = RELIC.exec(line)?.[1]
    const isRemark = line.includes(': ')
    if (base || isRemark) unread.push(line)
    return isRemark ? [] : [{ name: base ?? line }]
  })
  const talents = under('talents').map((name): NamedItem => ({ name, kind: 'talent' }))
  const powers = under('psychic powers')
    .filter((line) => !line.endsWith('[Universal]'))
    .map((line): NamedItem => ({ name: line.split(' (DN ', 1).join(), kind: 'power' }))
  for (const line of unread) keepAsText(creature, line, note)
  return withNamed(creature, { tier, holdsArmour: true, named: [...wargear, ...talents, ...powers] }, note)
}
