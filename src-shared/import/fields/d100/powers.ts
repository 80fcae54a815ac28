import { keywordIn, lineIn, objectIn, type JsonObject } from '../../../files/json'
import { say } from '../../../locales/message'
import { bracketsIn, splitItems } from '../../../punctuation'
import { featuresIn } from '../../../rules/d100/abilities/names/features'
import { stemOf } from '../../../rules/d100/abilities/names/stem'
import {
  blankPower,
  powerSchema,
  type Creature,
  type PowerFields,
  type Weapon,
} from '../../../rules/d100/creature'
import { powersNamed } from '../../../rules/d100/psychic/library'
import { isPower } from '../../../rules/d100/psychic/power'
import { isScaling, readScaled } from '../../../rules/d100/psychic/scaling'
import type { Note } from '../../candidate'
import { readFlag, readInteger } from '../values'

/** What a Foundry power's item says of how it is used. A value that cannot be read is left to the listed power. */
export function readPowerFields(
  name: string,
  system: JsonObject,
  damage: unknown,
  penetration: unknown,
): PowerFields {
  const scaling = (value: unknown): string | undefined => {
    const scaled = readScaled(lineIn(value))
    return scaled && isScaling(scaled) ? scaled : undefined
  }
  const actionIn = (value: unknown): string => keywordIn(value).replace(/\Waction$/, '')
  const sustained = readFlag(system.sustained)
  const range = readScaled(lineIn(system.range))
  const zone = keywordIn(objectIn(system.damage).zone)
  const found = {
    action: actionIn(system.action),
    test: keywordIn(system.focusTest),
    difficulty: readInteger(system.focusModifier),
    // A flag does not say what opposes it, which a listed power knows.
    opposed: readFlag(system.opposed) && powersNamed(name).length === 0 ? 'wp' : undefined,
    // A bolt is what the system gives every power at first.
    shape: zone === 'bolt' ? undefined : zone,
    damage: scaling(damage),
    penetration: scaling(penetration),
    range: range === '0' || range?.includes('d') ? undefined : range,
    sustain: sustained ? 'free' : actionIn(system.sustained),
  }
  const isSound = ([key, value]: [string, unknown]): boolean =>
    value !== undefined && powerSchema.safeParse({ [key]: value }).success
  return Object.fromEntries(Object.entries(found).filter(isSound))
}

const POWER_LIST =
  /(?:psychic powers|психосилы|психические силы|(?<=^|\. )powers)\*{0,2}: ?((?:\([^()\n]{0,300}\)|[^.\n]){1,2000})/gimu
/** Not "a GM can give it a Psy Rating of 3". */
const STATED_RATING =
  /(?:\(|with |counts as having a |с )(?:psy rating(?: of)?|пси-?рейтинг(?:ом)?) (\d{1,2})\b/iu
const NAME = /^(?!(?:any|all|none|see|as|up|любые|любая|все|нет|см)(?!\p{L}))\p{Lu}[\p{L}'’/ -]{1,60}$/iu
const LAST_JOIN = /,? (?:and|и) (?=\p{Lu}[^,()]{0,60}$)/u
const LONGEST_TEXT = 30_000

/** Gives a psyker the rating and the powers that only its notes, talents or traits name. */
export function withNamedPowers(creature: Creature, note: Note): Creature {
  const features = [...creature.talents, ...creature.traits]
  const psykerTexts = features
    .filter(({ name = '' }) => /psyker|псайкер/i.test(name))
    .map(({ text = '' }) => text)
  const ownText = [...psykerTexts, creature.notes].join('\n').slice(0, LONGEST_TEXT)
  const psyRating = creature.psyRating || Number(STATED_RATING.exec(ownText)?.[1] ?? 0)

  const weapons = [...creature.weapons]
  for (const { name, notes } of [
    ...listedIn(ownText, psyRating),
    ...(psyRating ? namesakesIn(creature) : []),
  ]) {
    if (weapons.some((each) => stemOf(each.name) === stemOf(name))) continue
    const id = `power-${weapons.length + 1}`
    weapons.push({ ...blankPower(id, name), notes, power: {} })
  }
  if (psyRating > 0 && !weapons.some(isPower)) note(say('import.no-powers'))
  return { ...creature, psyRating, weapons }
}

type Named = Pick<Weapon, 'name' | 'notes'>

function listedIn(text: string, psyRating: number): Named[] {
  const lists = [...text.matchAll(POWER_LIST)].filter(([whole]) => psyRating > 0 || !/^powers/i.test(whole))
  return lists.flatMap(([, list = '']) =>
    splitItems(list.replace(LAST_JOIN, ', ')).flatMap((item) => {
      const { brackets, after } = bracketsIn(item)
      const name = (brackets[0]?.before ?? after).trim()
      const isName = NAME.test(name) && /^\p{Lu}/u.test(name) && name.split(' ').length <= 5
      return isName ? [{ name, notes: brackets.map(({ inside }) => inside).join('\n') }] : []
    }),
  )
}

/** The talents, traits and special rules that Muster knows only as powers. */
function namesakesIn(creature: Creature): Named[] {
  const { listed, prose } = featuresIn(creature)
  return [...listed, ...prose].flatMap(({ key, feature: { name = '', text = '' } }) =>
    !key && powersNamed(name).length > 0 ? [{ name, notes: text }] : [],
  )
}
