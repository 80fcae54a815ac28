import type { Characteristic } from '../../../rules/d100/creature'
import type { Line } from './text-lines'
import { characteristicCalled } from './written-names'

// Finds the tables of characteristics: stretches of lines that hold only headings and values.

export interface Column {
  word: string
  /** None for Influence and Corruption, which have no part in a fight. */
  key?: Characteristic | 'wounds'
}

export interface Cell {
  value: string
  /** Its line's place in the text. */
  row: number
}

export type Token = Column | Cell

export interface Table {
  /** Its first line, and the one after its last. */
  from: number
  to: number
  tokens: Token[]
  /** What stands before the values in their row. */
  name?: string
}

export const isColumn = (token: Token): token is Column => 'word' in token

const OTHER = /^(inf|ifl|infl|influence|infamy|cor|вл|влн|влияние|порча|бесчестие)$/i
const LONG_NAME =
  /(weapon|ballistic) skill|will power|(?:ближний|дальний) бой|сила воли|навык (?:рукопашной|стрельбы)/gi
const TOKEN = /\( ?[x×]?\d{1,2} ?\)|[+-]?\d+%?|-+|\p{L}[\p{L}_]*|[^\s.,;:=/()]/gu
const VALUE = /^[-+(\d]/
const FULL_ROW = 9

function tokensIn({ text, label }: Line, row: number): { tokens: Token[]; name?: string } | undefined {
  if (label || text.length > 400) return undefined
  const words = text.replace(LONG_NAME, (name) => name.replace(' ', '_')).match(TOKEN) ?? []
  const tokens: Token[] = []
  for (const [index, word] of words.entries()) {
    const key = VALUE.test(word) ? undefined : characteristicCalled(word)
    const last = tokens.at(-1)
    if (VALUE.test(word)) tokens.push({ value: word.replace(/[ %]/g, ''), row })
    // As in `Weapon Skill (WS)`.
    else if (key && last && isColumn(last) && last.key === key && last.word.length > 4) continue
    else if (key || OTHER.test(word)) tokens.push({ word, key })
    else if (index >= FULL_ROW && /^(wounds|раны)$/i.test(word)) tokens.push({ word, key: 'wounds' })
    else return namedRow(text, row)
  }
  // A list that wraps leaves such a line as `(S).` behind.
  return tokens.length === 0 || /^\(\p{L}/u.test(text) ? undefined : { tokens }
}

function namedRow(text: string, row: number): { tokens: Token[]; name: string } | undefined {
  const [, name, rest = ''] = /^(\p{L}[\p{L}' ()-]{0,60}[\p{L})]) ([-\d() ]+)$/u.exec(text) ?? []
  const values = rest.match(TOKEN) ?? []
  return name && values.length >= FULL_ROW
    ? { name, tokens: values.map((value) => ({ value, row })) }
    : undefined
}

/** Wrath & Glory has both skills and much the same letters, but no Perception. */
function isProfile({ tokens }: Table): boolean {
  const keys = new Set(tokens.filter(isColumn).map(({ key }) => key))
  return keys.size >= 7 && keys.has('ws') && keys.has('bs') && keys.has('per')
}

export function tablesIn(lines: Line[]): Table[] {
  const tables: Table[] = []
  for (const [index, line] of lines.entries()) {
    const before = lines[index - 1]
    // A number under a bare label is that label's.
    const found =
      before?.label && before.value === '' && !/\p{L}| /u.test(line.text) ? undefined : tokensIn(line, index)
    if (!found) continue
    const last = tables.at(-1)
    if (last?.to !== index) tables.push({ from: index, to: index + 1, ...found })
    else {
      last.to++
      last.tokens.push(...found.tokens)
      last.name ??= found.name
    }
  }
  return tables.filter(isProfile)
}
