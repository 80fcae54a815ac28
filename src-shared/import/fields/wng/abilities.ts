import { lineIn } from '../../../files/json'
import { say } from '../../../locales/message'
import { kindNamed, ABILITY_KINDS } from '../../../rules/wng/abilities/reading/kinds'
import type { Creature } from '../../../rules/wng/creature'
import type { Note } from '../../candidate'
import { splitLines } from '../../text/markup'
import { isBlank } from '../values'
import { AS_LAUNCHER, holdsProfile, isProfile, readProfile, splitMeleeAndThrown } from './weapon-profile'
import { splitOutsideBrackets } from './words'

/** One entry of a stat block: `ACTION: Hook Blade: 8 +3 ED`, or `RUIN: Rally: Spend 1 Ruin to…`. */
export interface AbilityEntry {
  kind: string
  name: string
  profile: string
  text: string
}

const NO_KIND = ['trait', 'passive', 'ability', 'action options']
const KIND = new RegExp(`^(${[...Object.values(ABILITY_KINDS).flat(), ...NO_KIND].join('|')}) ?: ?`, 'i')
const PLAIN = new RegExp(`^(|${[...ABILITY_KINDS.action, ...NO_KIND].join('|')})$`, 'i')
const RUIN = /^(ruin|действие погибели|погибель)/i
const COST = /(?:spends?|трат\p{L}{0,4}) (\d{1,2}) (?:ruin|(?:очк\p{L}{1,2} )?погибел)/iu
/** Matches one sentence that only says who may carry the weapon, and so needs no flag. */
const LOADOUT =
  /^[^.]{1,80} (?:may (?:replace (?:its|their|his|her)|additionally take|be armed with)|is (?:also )?equipped with either) [^.]{1,200}\.?$/i
const LONGEST_NAME = 60
const LONGEST_PROFILE = 300
/** As in `Knife (Damage: 5 +2 ED; Rending (1))`, which a sentence may follow. */
const BRACKETED = /^([^:]{1,60}?):? \(((?:[^()]|\([^()]*\))+)\)(?:\.?|\. (.+))$/
/** A name that holds a colon or a comma, as Muster's own sheets write it. Its line is one entry. */
const QUOTED = /^(?:\p{L}{1,20}: )?“(.{1,200}?)”: ?(.*)$/u

export const DETERMINATION = /^(determination|решимость)$/i

/** Whether the line is only a heading such as ACTION. */
export function isKind(line: string): boolean {
  return KIND.exec(line.replace(/:?$/, ':'))?.[0].length === line.replace(/:$/, '').length + 1
}

/** The pool in `Spend 1 Ruin to roll 3d6`. */
export function determinationIn(rules: { text: string }[]): number | undefined {
  const [, pool] = /(?<!\d)(\d{1,2}) ?[dкд]6/i.exec(rules.map(({ text }) => text).join(' ')) ?? []
  return pool ? Number(pool) : undefined
}

function ruinCostIn(text: string): number | undefined {
  const [, cost] = COST.exec(text) ?? []
  return cost ? Number(cost) : undefined
}

export function readAbilityEntry(line: string): AbilityEntry {
  const written = lineIn(line).replace(/^[-•*·▪] /, '')
  const [prefix = '', kind = ''] = KIND.exec(written) ?? []
  const rest = written.slice(prefix.length)
  const [, quoted, said = ''] = QUOTED.exec(rest) ?? []
  if (quoted) return namedEntry(kind, quoted, said)
  const [, armed = '', inside = '', after = ''] =
    (rest.length < LONGEST_PROFILE && BRACKETED.exec(rest)) || []
  if (isProfile(inside)) return { kind, name: armed, profile: inside, text: after }
  const colon = rest.indexOf(':')
  if (colon > 0 && colon <= LONGEST_NAME && !holdsProfile(rest.slice(0, colon)))
    return namedEntry(kind, rest.slice(0, colon).trim(), rest.slice(colon + 1).trim())
  // Typed with no colon: `Knife 5 +2 ED / Range 1`, `Knife (5 +2 ED` or `Knife - 5 +2 ED`.
  const [, name = '', bracket, body = ''] =
    /^(\D{1,40}?)(?: \p{Pd}|\.)? (\()?((?:(?:[Dd]amage|Dmg|[Уу]рон) )?(?:\(?S\)? ?\+ ?)?\d.*)$/u.exec(rest) ??
    []
  const profile = bracket ? body.replace(/\)\.?$/, '') : body
  if (name.split(' ').length <= 4 && isProfile(profile)) return { kind, name, profile, text: '' }
  const short = !kind && rest.length <= LONGEST_NAME
  return { kind, name: short ? rest : '', profile: '', text: short ? '' : rest }
}

function namedEntry(kind: string, name: string, body: string): AbilityEntry {
  return isProfile(body) ? { kind, name, profile: body, text: '' } : { kind, name, profile: '', text: body }
}

/** Weapons that share a line: `Knife: 5 +2 ED; Gun: 7 +1 ED`, or `Knife (5 +2 ED), Gun (7 +1 ED)`. */
function weaponsOn(line: string): string[] {
  if (QUOTED.test(line)) return [line]
  const parts = splitOutsideBrackets(line, ',;')
  if (parts.length > 1 && parts.every((part) => /\)\.?$/.test(part) && readAbilityEntry(part).profile))
    return parts
  return line.split(/[;,](?! ?(?:damage|dmg|урон):)(?= ?[^:;/,]{1,40}: ?(?:\d{1,3}|\(?S\)?) ?\+)/i)
}

/** Each line is one entry, except that several weapons may share a line. */
export function readAbilityEntries(text: string | undefined): AbilityEntry[] {
  return splitLines(text)
    .flatMap(weaponsOn)
    .filter((line) => !isBlank(line))
    .map(readAbilityEntry)
}

/** Replaces "Range as launcher" with the range of the last launcher that was read. */
function withLauncherRange(profile: string, { weapons }: Creature): string {
  const range = weapons.findLast(({ name }) => /launcher/i.test(name))?.range
  return range ? profile.replace(AS_LAUNCHER, `/ Range ${range.join('-')} (T) `) : profile
}

export function addEntry(creature: Creature, { kind, name, profile, text }: AbilityEntry, note: Note): void {
  const title = name || kind || `${text.slice(0, 30).trim()}…`
  const isRuin = RUIN.test(kind)
  // `profile` may hold prose with no numbers, which is not a weapon.
  const armed = holdsProfile(profile) || /[/·]/.test(profile) || /^\d{1,3} ?\+/.test(profile)
  // A Mob's own actions stay text, or they would become weapons of every member.
  if (armed && kindNamed(kind) !== 'mob') {
    for (const way of splitMeleeAndThrown(withLauncherRange(profile, creature))) {
      const weapon = readProfile(title, way, creature.attributes.strength, note)
      // A sheet lists a Ruin action's weapon among both its weapons and its abilities.
      if (
        !PLAIN.test(kind) &&
        creature.weapons.some((each) => each.name === title && each.kind === weapon.kind)
      )
        continue
      creature.weapons.push({ ...weapon, notes: [weapon.notes, text].filter(Boolean).join('\n') })
    }
    if (text && !LOADOUT.test(text)) note(say('import.threat.weapon-text', { weapon: title, text }))
    if (PLAIN.test(kind)) return
  } else if (profile || holdsProfile(text)) note(say('import.kept-as-text', { what: title }))

  const whole = [profile, text].filter(Boolean).join('\n')
  const saysKind = name.toLowerCase().split(':')[0] === kind.toLowerCase()
  const named = name && !isRuin && !PLAIN.test(kind) && !saysKind
  const label = kind.charAt(0).toUpperCase() + kind.slice(1).toLowerCase()
  // The engine charges Determination's Ruin when it is rolled, so the ability has no cost of its own.
  const isDetermination = DETERMINATION.test(kind) || DETERMINATION.test(name)
  const ruin = isDetermination ? null : (ruinCostIn(whole) ?? (isRuin ? 1 : null))
  const stored = kindNamed(kind) ?? (isRuin ? 'ruin' : isDetermination ? 'determination' : named && label)
  creature.abilities.push({
    name: named ? `${label}: ${name}` : title,
    ...(stored && { kind: stored }),
    text: whole,
    ruin,
  })
}
