import { say } from '../../../locales/message'
import { spelling } from '../../../rules/names'
import { bareName } from '../../../rules/wng/abilities/reading/kinds'
import type { Creature, Weapon } from '../../../rules/wng/creature'
import { blankPower, plainRules, powerNamed, powerOf } from '../../../rules/wng/psychic/library'
import { isPsyker } from '../../../rules/wng/values'
import type { Note } from '../../candidate'
import { harmIn } from './power-harm'
import { flatRange } from './weapon-values'

/** What comes before a list of powers. */
const OPENING =
  /(?:\bknows?|\bto (?:activate|use)|\bincluding|powers:|знает|применить|(?:психосилы|силы):)\s+(?:the\s+)?(?:powers\s+)?/giu
/** From here on, a list speaks of disciplines and of how many to pick. */
const CLOSING = /(?:^|\s)(?:an?|any|all|one|two|three|up to|from|plus|as|\d+|одну|две|любую|из)\s.*$/u
const SEPARATOR = /,|;|\s(?:and|or|и|или)(?:\s|$)/u
const TITLE = /^\p{Lu}[\p{L}'’/!-]*(?: (?:of|the|[\p{Lu}'’\p{Script=Cyrillic}][\p{L}'’/!-]*)){0,3}$/u
/** A power that a stat block spells out, as in `Hex: DN 5` or `Hex (DN Target’s Defence`. */
const DEFINED = /(?:^|[.:,] (?:and |or )?)(\p{Lu}[^.:,()\n]{1,40}?)(?:: | \()(?=DN |Сложность )/gu
/** A listed power counts wherever it is said to be used, as in `uses any rite or the Smite psychic power`. */
const USED = /\b(?:uses|casts)\b[^.]{0,120}? the ([^.,]{1,30}?) psychic (?:power|ability)/gu
/** In the figures that open a power's text: `DN 5, Range 35m`, or `DN 5, Action, 18m, …`. */
const RANGE = /^(?:DN|Сложность) [^.]{0,60}?, (?:Range:? |Дальность:? )?(\d{1,3}) ?[mм](?!\p{L}| radius)/u
/** Every psyker has the first few as actions of their own. The rest are words about powers. */
const NOT_POWERS =
  /^(psyniscience|denythewitch|психочутье|отринутьведьмовство|action|instant|self)$|psychicpower|discipline/

function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?])\s+(?=\p{Lu})|\n/u)
}

function listedIn(sentence: string): string[] {
  const listed = sentence
    .split(OPENING)
    .slice(1)
    .flatMap((list) => [
      ...list.replace(CLOSING, '').split(SEPARATOR),
      ...list.split(SEPARATOR).filter((item) => powerNamed(item)),
    ])
    .map((item) => item.trim().replace(/^(?:and|or) |(?: psychic)? powers?\b.*$|\.$/gi, ''))
    .filter((name) => powerNamed(name) ?? TITLE.test(name))
  return [...listed, ...[...sentence.matchAll(USED)].map(([, name = '']) => name).filter(powerNamed)]
}

/** A power that Muster does not know. It rolls its test, deals any plain harm and shows its text. */
function unlistedPower(name: string, dn: string, notes: string, metres = RANGE.exec(notes)?.[1]): Weapon {
  // A sum, such as `Target’s Willpower +2`, is for the GM to work out.
  const plain = /^[^()]*\+/.test(dn) ? '' : dn
  const fixed = /^\d{1,2}\b/.exec(plain)?.[0]
  const target = /defen[cs]e|защит/i.test(plain)
    ? 'defence'
    : /willpower|вол[ия]/i.test(plain)
      ? 'willpower'
      : 'asked'
  const { effects = [], ...damage } = harmIn(notes) ?? {}
  const power = { ...plainRules(), effects, dnFrom: fixed ? 'fixed' : target } as const
  const range = Number(metres) > 0 ? flatRange(Number(metres)) : null
  return { ...blankPower('power', name), ...(fixed && { dn: Number(fixed) }), ...damage, range, power, notes }
}

/** For a source that keeps each power as an item, with its DN, its range and its text. */
export function powersOfItem(name: string, dn: string, range: string, text: string): Weapon[] {
  if (!name || NOT_POWERS.test(spelling(name))) return []
  return [powerNamed(name) ? blankPower('power', name) : unlistedPower(name, dn, text, metresIn(range))]
}

const metresIn = (range: string): string | undefined =>
  /^(\d{1,3}) ?(?:m|м|metres|meters)?$/i.exec(range)?.[1]

interface PowerEntry extends Record<'dn' | 'range' | 'activation' | 'duration' | 'text', string> {
  multiTarget: boolean
}

/** An entry of a list of powers. One that Muster knows is played as it knows it, with the list's own DN and range. */
export function powerOfEntry(name: string, entry: PowerEntry): Weapon {
  const { dn, range, activation, duration, multiTarget, text } = entry
  const figures = [`DN ${dn}`, activation, duration, range].filter(Boolean).join(', ')
  const written = powerOf(unlistedPower(name, dn, `${figures}. ${text}`, metresIn(range) ?? ''))
  if (!powerNamed(name)) {
    const reach = /^self$/i.test(range) ? 'self' : multiTarget ? 'targets' : 'target'
    const [full, sustained] = [/^full/i.test(activation), /^sustained/i.test(duration)]
    return {
      ...written,
      power: { ...written.power, reach, ...(full && { full }), ...(sustained && { sustained }) },
    }
  }
  const known = powerOf(blankPower('power', name))
  const { dnFrom } = written.power.dnFrom === 'asked' ? known.power : written.power
  const own = {
    dn: written.power.dnFrom === 'fixed' ? written.dn : known.dn,
    range: written.range ?? known.range,
  }
  const isAsKnown =
    dnFrom === known.power.dnFrom && own.dn === known.dn && own.range?.[2] === known.range?.[2]
  return isAsKnown
    ? { ...blankPower('power', name), ...own }
    : { ...known, ...own, power: { ...known.power, dnFrom }, notes: written.notes }
}

function definedIn(text: string): Weapon[] {
  const heads = [...text.matchAll(DEFINED)]
  return heads.flatMap(({ 0: head, 1: name = '', index }, nth) => {
    const whole = text.slice(index + head.length, heads[nth + 1]?.index).trim()
    const words = head.endsWith('(') ? whole.replace(/\)\.?$/, '') : whole
    return TITLE.test(name) ? unlistedPower(name, /^\S+ ([^,.]*)/.exec(words)?.[1] ?? '', words) : []
  })
}

function namedIn(text: string): Weapon[] {
  const sentences = sentencesOf(text)
  const named = sentences.flatMap(listedIn).map((name) => {
    if (!powerNamed(name)) return unlistedPower(name, '', '')
    // What the stat block changes in a listed power is left to the GM.
    const changes = sentences.filter((each) => each.includes(name) && listedIn(each).length === 0)
    return { ...blankPower('power', name), notes: changes.join(' ') }
  })
  const defined = named.length > 0 ? definedIn(text).filter(({ name }) => !powerNamed(name)) : []
  return [...defined, ...named]
}

/** Whether the creature has this power of Muster's list, under its name in either language. */
export function hasListedPower({ weapons }: Creature, name: string): boolean {
  const id = powerNamed(name)
  return id !== undefined && weapons.some((each) => each.kind === 'power' && powerNamed(each.name) === id)
}

/** Gives a psyker the powers that only its abilities or notes name. */
export function withPsykerPowers(creature: Creature, note: Note): Creature {
  // Some stat blocks forget the keyword.
  const casts = creature.abilities.some(({ text }) =>
    /(?:attempts?|spend \d ruin) to (?:activate|use) [^.]*psychic power/i.test(text),
  )
  if (!isPsyker({ creature }) && !casts) return creature
  const found = [
    ...creature.abilities.flatMap((ability) => {
      const name = bareName(ability)
      return powerNamed(name) ? blankPower('power', name) : namedIn(`${name}: ${ability.text}`)
    }),
    // The rest of the notes is background, in which any name may come up.
    ...creature.notes
      .split('\n')
      .flatMap((line) => (/^[^:.]*(powers|силы):/i.test(line) ? namedIn(line) : [])),
  ]
  const weapons = [...creature.weapons]
  const keyOf = ({ name }: Weapon): string => powerNamed(name) ?? spelling(name)
  for (const power of found) {
    if (NOT_POWERS.test(spelling(power.name)) || weapons.some((each) => keyOf(each) === keyOf(power)))
      continue
    weapons.push({ ...power, id: `power-${weapons.length + 1}` })
  }
  if (isPsyker({ creature }) && !weapons.some(({ kind }) => kind === 'power'))
    note(say('wng-psychic.none-named'))
  return { ...creature, weapons }
}
