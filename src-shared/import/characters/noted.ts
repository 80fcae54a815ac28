import { objectIn, textIn } from '../../files/json'
import { isKeyOf, keysOf, tableOf } from '../../lists'
import { say, type Message } from '../../locales/message'
import { bind } from '../../rules/d100/abilities/names/bind'
import { bonusFor } from '../../rules/d100/characteristics'
import type { Creature as D100Creature } from '../../rules/d100/creature'
import { PSY_RATING } from '../../rules/d100/abilities/names/profile-names'
import type { Creature } from '../../rules/games'
import { FORMULAS } from '../../rules/wng/values'
import { cannotHoldStrength, isTakenToHoldStrength, LEAST_MODIFIER } from '../fields/d100/held-strength'
import { splitList } from '../fields/d100/lists'
import { BARE_HAND } from '../fields/d100/weapon'
import { readCount, readOutOf } from '../fields/values'
import { hasListedPower } from '../fields/wng/powers'
import type { Extras, NamedItem, ReadCharacter } from './extras'

// A sheet or a text is read as any stat block is, which leaves a player's extras in the notes. This takes them out.

const NUMBERS = {
  woundsLeft: 'current wounds|wounds left|wounds remaining|wounds|текущие раны|осталось ран|раны',
  wounds: 'wounds taken|damage taken|получено ран|получено урона',
  shock: 'shock taken|shock|получено шока',
  fateLeft: 'current fate(?: points)?|fate left|fate|текущая судьба|осталось судьбы|судьба',
  fatigue: 'fatigue|усталость',
  insanity: 'insanity(?: points)?|ip|безумие|очки безумия',
  corruption: 'corruption(?: points)?|cp|порча|очки порчи',
  xpEarned: '(?:total |earned )?(?:xp|exp|experience)(?: total| earned| points)?|опыт|всего опыта|очки опыта',
  xpSpent: '(?:xp|exp|experience) spent|spent (?:xp|exp|experience)|потрачено опыта|потраченный опыт',
}
const LISTS = {
  gear: 'gear|equipment|wargear|inventory|weapons?|снаряжение|экипировка|инвентарь|оружие',
  talents: 'talents?|таланты',
  powers: '(?:psychic )?powers|психосилы',
}
const WORDS = { ...NUMBERS, ...LISTS, player: 'player(?: name)?|игрок' }
const PATTERNS = tableOf(keysOf(WORDS), (key) => new RegExp(`^(?:${WORDS[key]})$`, 'i'))
/** As in `Insanity 8`. */
const BARE_NUMBER = /^([\p{L} ]{2,30}) (\d{1,6})[.,;]?$/u
const LONGEST_NAME = 60
const ARMOUR = /armou?r|flak|carapace|mesh|plate|glove|robes|брон|флак|панцир|доспех/i

type Label = keyof typeof WORDS

function extraLabelled(label: string): Label | undefined {
  return keysOf(PATTERNS).find((key) => PATTERNS[key].test(label.trim()))
}

function isPlayersLabel(written: string): boolean {
  const label = extraLabelled(written)
  return label !== undefined && !isKeyOf(LISTS, label)
}

/** With its colon, the line would be listed as a special rule. */
function withoutPlayerLabel(line: string): string {
  return extraLabelled(line.split(':', 1).join()) === 'player' ? line.replace(':', ' —') : line
}

/** Whether it is the note on a sheet's column that holds one of the extras. */
export function isAboutExtras({ key, params }: Message): boolean {
  return key === 'import.sheet-unknown' && extraLabelled(textIn(params?.column)) !== undefined
}

/** Reads `7`, `1,200`, and the current value of `7/12`. */
function numberIn(text: string): number | undefined {
  const count = readCount(text.replace(/(?<=\d)[, ](?=\d{3}\b)/g, '').replace(/ ?(?:xp)?[.,;]?$/i, ''))
  return typeof count === 'number' && count < 1e6 ? count : readOutOf(text)?.current
}

/** Collects the extras from lines of text, and remembers the lines that it has used. */
class NotedExtras {
  readonly numbers: Partial<Record<keyof typeof NUMBERS, number>> = {}
  readonly named: NamedItem[] = []
  readonly taken = new Set<string>()

  take(line: string): boolean {
    const [, written = '', value = ''] = /^([^:]{1,30}): ?(.*)$/s.exec(line) ?? BARE_NUMBER.exec(line) ?? []
    const label = extraLabelled(written)
    if (!label || label === 'player') return false
    if (label === 'gear') this.name(value)
    else if (label === 'talents' || label === 'powers')
      this.name(value, label === 'talents' ? 'talent' : 'power')
    else {
      const number = numberIn(value)
      if (number === undefined) return false
      this.numbers[label] = number
    }
    this.taken.add(line)
    return true
  }

  name(list: string, kind?: NamedItem['kind']): void {
    for (const name of splitList(list)) this.named.push({ name: name.replace(/\.$/, '') || name, kind })
  }

  /** Whether a note of the first reading is about something that has now been read. */
  settles({ key, params = {} }: Message): boolean {
    const subject = textIn(params.what ?? params.weapon)
    if (key === 'import.strength-missing') return true
    if (key === 'import.threat.assumed') return objectIn(params.field).key === 'import.threat.threat'
    if (key === 'import.text-left-over')
      return this.taken.has(subject) && Number(params.more) < this.taken.size
    const isUnread = key === 'import.kept-as-text' || key === 'import.text-no-damage'
    return isUnread && (this.taken.has(subject) || this.named.some(({ name }) => name === subject))
  }
}

/** Unlike a stat block, a player's sheet often lists a weapon as the armoury does, before Strength. */
function addMissingStrength(creature: D100Creature): Message[] {
  const lacking = creature.weapons.filter((weapon) =>
    cannotHoldStrength(weapon, creature, BARE_HAND.test(weapon.name) ? LEAST_MODIFIER : 0),
  )
  creature.weapons = creature.weapons.map((weapon) =>
    lacking.includes(weapon) ? { ...weapon, addsStrength: true } : weapon,
  )
  const bonus = bonusFor(creature, 's')
  const held = creature.weapons.filter((weapon) => bonus > 0 && isTakenToHoldStrength(weapon))
  return [
    ...lacking.map(({ name }) => say('import.strength-added', { weapon: name, bonus })),
    ...held.map(({ name }) => say('import.strength-assumed', { weapon: name, bonus })),
  ]
}

/** `isMarked` says that it has a value that a foe seldom would. */
export function notedCharacter(written: Creature, notes: Message[]): ReadCharacter & { isMarked: boolean } {
  const found = new NotedExtras()
  const flagged = (key: string, param: string): Set<unknown> =>
    new Set(notes.flatMap((each) => (each.key === key ? [each.params?.[param]] : [])))
  const keptAsText = flagged('import.kept-as-text', 'what')
  const lines = written.notes.split('\n').filter((line) => !found.take(line))
  const creature = { ...written, notes: lines.map(withoutPlayerLabel).join('\n') }
  const bare = lines.filter((line) => line.length < LONGEST_NAME && /^[^:\d]+$/.test(line))

  if (creature.system === 'd100') {
    const unread = flagged('import.text-no-damage', 'weapon')
    for (const { name } of creature.weapons) if (unread.has(name)) found.named.push({ name, kind: 'weapon' })
    for (const { name, text } of creature.talents.filter((each) => !bind(each).key))
      if (name && !text && !PSY_RATING.test(name)) found.named.push({ name, kind: 'talent' })
    for (const line of bare) if (keptAsText.has(line)) found.name(line, 'armour')
  } else {
    // With no profile, a weapon is read as an ability, and so is a line with a label that no threat has.
    const described = creature.abilities.filter(({ name, text }) => text && !found.take(`${name}: ${text}`))
    for (const { name } of creature.abilities.filter(({ text }) => !text)) {
      found.name(name, keptAsText.has(name) ? undefined : 'talent')
      found.taken.add(name)
    }
    const listed = found.named.flatMap(({ name, kind }) =>
      kind && !hasListedPower(creature, name) ? { name, text: '', ruin: null } : [],
    )
    creature.abilities = [...described, ...listed]
    for (const line of bare) if (creature.armour === 0 && ARMOUR.test(line)) found.name(line, 'armour')
  }

  const { woundsLeft, fateLeft, ...numbers } = found.numbers
  const extras: Extras = { ...numbers, gear: [], named: found.named }
  if (woundsLeft !== undefined) extras.wounds = Math.max(0, creature.wounds - woundsLeft)
  if (creature.system === 'wng') extras.holdsArmour = creature.resilience !== FORMULAS.resilience(creature, 1)
  else if (fateLeft !== undefined) extras.fateSpent = Math.max(0, creature.fate - fateLeft)

  const isMarked = [...found.taken, ...lines].some((line) => isPlayersLabel(line.split(':', 1).join()))
  const added = creature.system === 'd100' ? addMissingStrength(creature) : []
  return { creature, extras, isMarked, notes: [...notes.filter((note) => !found.settles(note)), ...added] }
}
