import { keysOf } from '../../lists'

// The labels of a printed vehicle, in either game.

/** These are followed by a short value, so a line may have several, and the colon may be left out. */
const SHORT = {
  integrity: '(?:structural )?integrity|(?:структурная )?(?:целостность|прочность)|структура',
  tactical: 'tactical speed|тактическая скорость',
  cruising: 'cruising speed|крейсерская скорость',
  speed: 'speed|скорость',
  manoeuvrability: 'man(?:oeuve?|euve)rability|manoeuvre|mnvr|ман[её]вренность',
  defence: 'defen[cs]e|защита',
  resilience: 'resilience|устойчивость',
  wounds: '(?:max )?wounds|раны',
}
const WORDED = {
  name: 'name|имя|название',
  type: 'type|тип',
  size: 'size|размер',
  armour: 'armou?r|броня',
  traits: '(?:vehicle )?traits|особенности|черты',
  crew: 'crew|экипаж',
  capacity: '(?:carrying )?capacity|passengers|вместимость|пассажиры',
  keywords: 'keywords|ключевые слова',
  value: 'value|ценность|стоимость',
  rarity: 'rarity|редкость',
  availability: 'availability|доступность',
  weapons: 'weapons|оружие|вооружение',
  rules: 'special rules|special abilities|особые правила',
}
const LABELS = { ...SHORT, ...WORDED }

export type Label = keyof typeof LABELS

const groups = (table: Record<string, string>): string =>
  Object.entries(table)
    .map(([label, words]) => `(?<${label}>${words})`)
    .join('|')
const LABEL = new RegExp(
  `(?<![\\p{L}(])(?:(?:${groups(SHORT)})(?: ?:| (?=[+-]?\\d))|(?:${groups(WORDED)})(?: ?:|$))`,
  'giu',
)

/** A line's values by their labels. It has none unless it opens with one, since prose uses the same words. */
export function labelledIn(line: string): [Label, string][] {
  const found = [...line.matchAll(LABEL)].filter(({ 0: text, index }) => index === 0 || /[: ]$/.test(text))
  if (found[0]?.index !== 0) return []
  const labels = found.map(({ groups: named }) => keysOf(LABELS).find((label) => named?.[label]) ?? 'rules')
  // A weapon or a rule may use any of the words, so it takes the rest of the line.
  const last = labels.findIndex((label) => label === 'weapons' || label === 'rules')
  return labels.slice(0, last < 0 ? undefined : last + 1).map((label, at) => {
    const { 0: text = '', index = 0 } = found[at] ?? {}
    const end = at === last ? undefined : found[at + 1]?.index
    return [label, line.slice(index + text.length, end).replace(/^[ |]+|[ ;,|]+$/g, '')]
  })
}

/** Whether the line ends with a label whose value is on the next line. */
export function awaitsValue(line: string): boolean {
  const [label, value] = labelledIn(line).at(-1) ?? []
  return value === '' && label !== 'weapons' && label !== 'rules'
}
