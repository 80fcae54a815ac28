import { lineIn, textIn } from '../../../files/json'
import { tableOf } from '../../../lists'
import { languageOfText } from '../../../locales/languages'
import { say, type Text } from '../../../locales/message'
import { Refusal } from '../../../refusal'
import {
  ATTRIBUTES,
  blankCreature,
  type Attribute,
  type Creature,
  type Derived,
} from '../../../rules/wng/creature'
import { FORMULAS } from '../../../rules/wng/values'
import { slug } from '../../../text'
import type { Note } from '../../candidate'
import { isBlank, readCount, readOutOf } from '../values'
import { addEntry, DETERMINATION, determinationIn, readAbilityEntries, type AbilityEntry } from './abilities'
import { readArmour } from './armour'
import { readClasses } from './classes'
import { withWeaponIds } from './weapon-profile'
import { readSkills } from './skills'
import { readKeywords, sizeNamed, tidy } from './words'

/** What a stat block's labels, or a sheet's columns, can stand for. */
export type WngField =
  | 'name'
  | Attribute
  | 'resilience'
  | 'armour'
  | 'defence'
  | 'wounds'
  | 'shock'
  | 'determination'
  | 'conviction'
  | 'resolve'
  | 'speed'
  | 'size'
  | 'threat'
  | 'skills'
  | 'keywords'
  | 'weapons'
  | 'abilities'
  | 'faction'
  | 'notes'
  | 'tier'
  | 'bonuses'
  | 'flight'
  | 'passiveAwareness'

export type WngFields = Partial<Record<WngField, string>>

interface FieldsContext {
  creature: Creature
  fields: WngFields
  note: Note
}

const FLIGHT = /fly|flight|пол[её]т|лета/i
const USUAL_DETERMINATION = /^spend 1 ruin to roll \d+d6\.?$/i

function appendToNotes({ creature }: FieldsContext, text: string): void {
  creature.notes = [creature.notes, text].filter(Boolean).join('\n')
}

function keepAsText(context: FieldsContext, what: string): void {
  appendToNotes(context, what)
  context.note(say('import.kept-as-text', { what }))
}

/** A whole number, and the remark that follows it: `6 (Scrap Plate: 2 AR)`. */
function leading(text: string | undefined): { value?: number; remark: string } {
  const [, value, rest = ''] =
    /^(\d{1,3})(?:\.0)?(?: ?[mм]\.?)?(?=$|[ (*]|, )[, ]*(.*)$/.exec(tidy(text)) ?? []
  return { value: value ? Number(value) : undefined, remark: rest.replace(/^\((.*)\)$/, '$1') }
}

function numberIn(text: string | undefined, field: Text): { value: number; remark: string } {
  const { value, remark } = leading(text)
  if (value !== undefined) return { value, remark }
  if (!tidy(text)) throw new Refusal(say('import.missing', { field }))
  throw new Refusal(say('import.not-a-number', { field, value: tidy(text) }))
}

function readAttributes(context: FieldsContext): void {
  context.creature.attributes = tableOf(ATTRIBUTES, (attribute) => {
    const [text, field] = [tidy(context.fields[attribute]), say(`wng.attribute.${attribute}`)]
    if (text && isBlank(text)) context.note(say('import.read-as-zero', { field }))
    const { value, remark } = numberIn(text && isBlank(text) ? '0' : text, field)
    if (remark) keepAsText(context, `${attribute}: ${text}`)
    return value
  })
}

function byFormula({ creature, note }: FieldsContext, key: Derived, flagged: boolean): void {
  creature[key] = Math.max(0, FORMULAS[key](creature, 1))
  // These two grow with the Tier.
  if (key === 'wounds' || key === 'shock') creature.derived.push(key)
  if (flagged) note(say('import.threat.by-formula', { field: say(`wng.derived.${key}`) }))
}

function readPrinted(context: FieldsContext, key: Derived): void {
  const { creature, fields } = context
  const text = tidy(fields[key])
  const most = key === 'wounds' || key === 'shock' ? readOutOf(text)?.most : undefined
  if (most !== undefined) {
    creature[key] = most
    keepAsText(context, `${key}: ${text}`)
  } else if (key === 'shock' && text && isBlank(text)) creature.shock = null
  // Resolve and Passive Awareness are often omitted, so they are flagged only if given as a dash.
  else if (isBlank(text))
    byFormula(context, key, text !== '' || !['resolve', 'passiveAwareness'].includes(key))
  else {
    const { value, remark } = numberIn(text, say(`wng.derived.${key}`))
    creature[key] = value
    if (remark && key !== 'resilience') keepAsText(context, `${key}: ${text}`)
  }
}

function readProtection(context: FieldsContext): void {
  const { creature, fields, note } = context
  const { remark } = leading(fields.resilience)
  const rating = isBlank(fields.armour) ? '' : tidy(fields.armour)
  const { armour, invulnerable, mixed } = readArmour(rating || remark)
  Object.assign(creature, { armour, invulnerable })
  readPrinted(context, 'resilience')
  const text = [remark, /\p{L}/u.test(rating) || mixed ? rating : ''].filter(Boolean).join(', ')
  appendToNotes(context, text)
  const params = { text, value: creature.resilience, invulnerable: invulnerable ? 'yes' : 'no' }
  if (mixed) note(say('import.threat.armour', params))
}

/**
 * Reads a number, a dash, or a sentence such as `Spend 1 Ruin to roll 3d6`. Returns the entries, without that
 * sentence where it only repeats the general rule.
 */
function readDetermination(context: FieldsContext, entries: AbilityEntry[]): AbilityEntry[] {
  const text = tidy(context.fields.determination)
  const count = text ? readCount(text) : undefined
  const own = text && count === undefined ? [{ kind: '', name: 'Determination', profile: '', text }] : []
  const all = [...own, ...entries]
  const rules = all.filter(({ kind, name }) => DETERMINATION.test(kind) || DETERMINATION.test(name))
  const pool = count === undefined ? determinationIn(rules) : (count ?? 0)
  if (pool !== undefined) context.creature.determination = pool
  else if (/cannot roll determination/i.test(text)) context.creature.determination = 0
  else byFormula(context, 'determination', rules.length > 0)
  const { shock, classes } = context.creature
  const paysAnyway = shock !== null && !classes.some((each) => each === 'adversary' || each === 'monstrous')
  return paysAnyway ? all.filter((each) => !USUAL_DETERMINATION.test(each.text)) : all
}

function readBody(context: FieldsContext): void {
  const { creature, fields, note } = context
  const assume = (field: 'speed' | 'size' | 'threat', value: Text): void => {
    if (!isBlank(fields[field])) appendToNotes(context, `${field}: ${tidy(fields[field])}`)
    note(say('import.threat.assumed', { field: say(`import.threat.${field}`), value }))
  }

  const { value: speed, remark } = leading(fields.speed)
  if (speed !== undefined || tidy(fields.speed) === '-') creature.speed = speed ?? 0
  else assume('speed', String(creature.speed))
  if (FLIGHT.test(remark)) creature.flight = Number(/\d{1,3}/.exec(remark)?.[0] ?? creature.speed)
  else if (remark) keepAsText(context, `speed: ${tidy(fields.speed)}`)
  const flight = readCount(fields.flight)
  if (flight === undefined) keepAsText(context, `flight: ${tidy(fields.flight)}`)
  else if (flight) creature.flight = flight

  const size = sizeNamed(tidy(fields.size))
  if (size) creature.size = size
  else if (tidy(fields.size)) assume('size', say('wng.size.average'))

  const classes = readClasses(fields.threat ?? '', fields.tier)
  if (classes) creature.classes = classes
  else assume('threat', say('wng.class.troop'))
}

/**
 * Builds a threat from its fields as printed. `entries` are abilities and weapons that the source has already
 * split up.
 */
export function wngFromFields(fields: WngFields, note: Note, entries: AbilityEntry[] = []): Creature {
  const name = lineIn(fields.name)
  if (!name) throw new Refusal(say('import.missing', { field: say('common.name') }))
  const creature: Creature = { ...blankCreature(slug(name), name), derived: [] }
  const context = { creature, fields, note }
  readAttributes(context)
  readBody(context)

  const { passive, unread } = readSkills(creature, fields.skills ?? '')
  if (unread.length > 0) keepAsText(context, unread.join(', '))
  readProtection(context)
  for (const key of ['defence', 'wounds', 'shock', 'resolve', 'passiveAwareness'] as const)
    readPrinted(context, key)
  creature.passiveAwareness = passive ?? creature.passiveAwareness
  creature.sizeInDefence = !isBlank(fields.defence)

  const attacks = readAbilityEntries(fields.weapons)
  for (const { name: what, text } of attacks.filter(({ profile }) => !profile))
    note(say('import.kept-as-text', { what: what || text }))
  const all = [
    ...readAbilityEntries(fields.bonuses),
    ...attacks,
    ...readAbilityEntries(fields.abilities),
    ...entries,
  ]
  for (const entry of readDetermination(context, all)) addEntry(creature, entry, note)

  // Muster has no use for Conviction, but the GM may.
  const label = languageOfText(name) === 'ru' ? 'Убеждённость' : 'Conviction'
  if (!isBlank(fields.conviction)) appendToNotes(context, `${label}: ${tidy(fields.conviction)}`)
  if (!isBlank(fields.notes)) appendToNotes(context, textIn(fields.notes))
  return {
    ...creature,
    faction: isBlank(fields.faction) ? '' : lineIn(fields.faction),
    keywords: readKeywords(fields.keywords ?? ''),
    weapons: withWeaponIds(creature.weapons),
  }
}
