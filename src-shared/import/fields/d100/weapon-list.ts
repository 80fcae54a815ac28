import { say } from '../../../locales/message'
import { bonusFor } from '../../../rules/d100/characteristics'
import { blankWeapon, isGun, type Creature, type Weapon } from '../../../rules/d100/creature'
import { recognise } from '../../../rules/d100/names'
import type { Note } from '../../candidate'
import { cannotHoldStrength, LEAST_MODIFIER } from './held-strength'
import { qualityNamesIn } from './qualities'
import { readQualities } from './weapon-qualities'
import { flagUnskilled } from './weapon'
import { isNone, splitList } from './lists'
import { bracketsIn } from '../../../punctuation'
import { isGearRemark } from './gear/weapon-gear'
import { classCalled, DICE, takeParts, type WrittenProfile } from './weapon-profile'

interface WeaponText {
  name: string
  parts: string[]
  /** What follows the bracket, as in "with two spare clips". */
  remark: string
  /** The profile is not in brackets, so it may continue after a comma. */
  open: boolean
}

const JOINER = /^(?:and\/or|and|or|или|и|[./&+]) /i
const PROFILE_START = /:| - | (?=\d{1,6} ?[mм](?!\p{L})|\d{0,4}[dкд]\d|class |(?:melee|basic) |[SО-]\/)/iu

function isPart(text: string): boolean {
  return takeParts(text, {}, 0) !== text
}

function isProfile(inside: string): boolean {
  return DICE.test(inside) || splitList(inside).some((part) => !classCalled(part) && isPart(part))
}

function opensWithClass(inside = ''): boolean {
  return classCalled(splitList(inside)[0] ?? '') !== undefined
}

/** One list item may hold several weapons, joined by "or". */
function entriesIn(item: string): WeaponText[] {
  const { brackets, after } = bracketsIn(item)
  const start = PROFILE_START.exec(brackets[0]?.before ?? after)
  if (start && DICE.test([...brackets.map(({ before }) => before), after].join(' ')))
    return [openEntry(item, start)]

  const entries: WeaponText[] = []
  let [name, parts]: [string, string[]] = ['', []]
  for (const [index, { before, inside }] of brackets.entries()) {
    if (before !== '') name += ` ${before}`
    const previous = entries.at(-1)
    if (previous && name === '') for (const part of splitList(inside)) previous.parts.push(part)
    // If the profile has a class of its own, this one is part of the name: Hunting rifle (Melee).
    else if (classCalled(inside) && !opensWithClass(brackets[index + 1]?.inside)) parts.push(inside)
    else if (!isProfile(inside)) name += ` (${inside})`
    else {
      entries.push({ name, parts: parts.concat(splitList(inside)), remark: '', open: false })
      ;[name, parts] = ['', []]
    }
  }
  const rest = `${name} ${after}`.trim()
  const last = entries.at(-1)
  if (last) last.remark = rest
  else entries.push(start ? openEntry(item, start) : { name: rest, parts, remark: '', open: true })
  return entries
}

function openEntry(item: string, { index, 0: mark }: RegExpExecArray): WeaponText {
  return {
    name: item.slice(0, index),
    parts: [item.slice(index + mark.length).trim()],
    remark: '',
    open: true,
  }
}

/** Reads `Autogun (90m; S/3/10; 1d10+3 I; Pen 0), Knife (1d5+3 R)`. Damage holds Strength unless it says +SB. */
export function readWeapons(text: string, wielder: Creature, note: Note): Weapon[] {
  const entries: WeaponText[] = []
  for (const item of splitList(text)) {
    const last = entries.at(-1)
    const runsOn = last?.open && (isPart(item) || (last.parts.length > 0 && recognise('quality', item).id))
    // After a bare name, "pistol" is the next weapon and not this one's class.
    const isName = last?.parts.length === 0 && /^(pistol|grenade|пистолет|граната)$/i.test(item)
    if (runsOn && !isName) last.parts.push(item)
    else for (const entry of entriesIn(item)) entries.push(entry)
  }
  return entries
    .flatMap(splitMeleeAndThrown)
    .map((entry, index) => readWeapon(entry, String(index + 1), wielder, note))
}

const BOTH_WAYS = /^(?:melee|thrown) ?(?:\/|,|or|and) ?(?:melee|thrown)(?: |$)/i
const HAND_WEAPON =
  /kni[fv]e|dagger|blade|sword|spear|axe|hatchet|hammer|club|нож|кинжал|клинок|меч|копь|топор/i
const FOR_THROWING = /throw|метат/i

/** Splits a weapon that is both wielded and thrown, such as a knife with a range, into two. */
function splitMeleeAndThrown(entry: WeaponText): WeaponText[] {
  const [first = '', second = '', ...rest] = entry.parts
  const both = (parts: string[]): WeaponText[] =>
    ['melee', 'thrown'].map((way) => ({ ...entry, parts: [way, ...parts] }))
  if (BOTH_WAYS.test(first)) return both([first.replace(BOTH_WAYS, ''), second, ...rest])
  if (BOTH_WAYS.test(`${first}, ${second}`))
    return both([`${first}, ${second}`.replace(BOTH_WAYS, ''), ...rest])

  const profile: WrittenProfile = {}
  for (const part of entry.parts) takeParts(part, profile, 1)
  const isThrown = !profile.class && likelyClass(entry.name, profile) === 'thrown' && profile.range
  return isThrown && HAND_WEAPON.test(entry.name) && !FOR_THROWING.test(entry.name)
    ? both(entry.parts)
    : [entry]
}

function readWeapon(entry: WeaponText, id: string, wielder: Creature, note: Note): Weapon {
  const name = entry.name.replace(/ +/g, ' ').trim().replace(JOINER, '').replace(/ ?:$/, '') || `#${id}`
  const profile: WrittenProfile = {}
  const names: string[] = []
  const unread: string[] = []
  for (const part of entry.parts) {
    const rest = takeParts(part, profile, bonusFor(wielder, 's'))
    if (isNone(rest)) continue
    const read = qualityNamesIn(rest)
    names.push(...read.names)
    if (!read.whole) unread.push(rest)
  }

  const qualities = readQualities(name, names, note)
  const isLash = !profile.rate && qualities.some(({ id }) => id === 'flexible')
  const kind = profile.class ?? (isLash ? 'melee' : likelyClass(name, profile))
  const weapon = { ...blankWeapon(id, name), damage: null, ...profile, class: kind, qualities }
  if (!profile.damage) note(say('import.text-no-damage', { weapon: name }))
  else if (!profile.type) note(say('import.text-no-type', { weapon: name }))
  if (profile.damage && isGun(weapon) && !profile.range) note(say('import.threat.no-range', { weapon: name }))
  if (!profile.class && kind === 'heavy') note(say('import.text-heavy', { weapon: name }))
  for (const value of [...unread, entry.remark].filter((each) => each !== '' && !isGearRemark(each)))
    note(say('import.text-weapon-part', { weapon: name, value }))
  if (cannotHoldStrength(weapon, wielder, LEAST_MODIFIER))
    note(say('import.strength-missing', { weapon: name, bonus: bonusFor(wielder, 's') }))
  flagUnskilled(weapon, wielder, note)
  return { ...weapon, notes: [...unread, entry.remark].filter(Boolean).join('\n') }
}

const LONGEST_THROW = 20
const GUN =
  /(?:gun|rifle|(?<!el)bow|pistol|revolver|bolter|carbine|cannon|stubber|flamer|launcher)s?\b|ружь|винтовк|автомат|карабин|пистолет|револьвер|болтер|стаббер|огнем[её]т|пулем[её]т|пушк|ган$/i
const GUN_PART = /butt|whip|bayonet|blade|приклад|штык/i
const LASH = /whip|\blash|кнут|хлыст|плеть/i

/** Infers the class from the name and profile, since the earliest books print none. */
function likelyClass(name: string, { range, rate, clip }: WrittenProfile): Weapon['class'] {
  if (/grenade(?!.? launcher)|bomb|гранат(?!ом)|бомб/i.test(name)) return 'thrown'
  const shoots = GUN.test(name) && !GUN_PART.test(name)
  if (!rate && !clip && !shoots && (!range || LASH.test(name))) return 'melee'
  if (/pistol|revolver|hand cannon|hand flamer|stub auto|пистолет|револьвер/i.test(name)) return 'pistol'
  if (/heavy|cannon|missile|multi-?(melta|laser)|тяж[её]л|пушк|пулем[её]т/i.test(name)) return 'heavy'
  return shoots || rate || clip || (range ?? 0) > LONGEST_THROW ? 'basic' : 'thrown'
}
