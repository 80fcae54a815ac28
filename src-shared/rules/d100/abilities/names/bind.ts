import { lazy } from '../../../../lazy'
import { LANGUAGES, MESSAGES } from '../../../../locales/languages'
import { say, type IdsOf, type Text } from '../../../../locales/message'
import type { AbilityKey } from '../../../fight/step'
import type { Feature } from '../../creature'
import { idOf, LIBRARY, LIBRARY_KEYS, namesOf } from '../library'
import { figuresInBrackets, isField } from './field-text'
import { daemonicTotal, profileTraitNamed, type ProfileTrait } from './profile-names'
import { stemOf } from './stem'
import { HORDE_MARK, kindsIn, parseName, type WrittenName } from './written-name'

/** What a talent or trait on a stat block stands for. It has at most one of `key`, `hordeTrait` and `profile`. */
export interface Binding {
  feature: Feature
  /** The same for every spelling. */
  id: string
  key?: AbilityKey
  hordeTrait?: HordeTrait
  profile?: ProfileTrait
  rating?: number | string
  subjects: string[]
  hordeOnly: boolean
}

type HordeTrait = IdsOf<'horde-trait'>
type Meaning = Pick<Binding, 'id' | 'key' | 'hordeTrait' | 'profile'>

const HORDE_KEYS = Object.keys(MESSAGES.en).filter((key) => key.startsWith('horde-trait.'))

const KNOWN: [names: string[], Meaning][] = [
  ...LIBRARY_KEYS.map((key): [string[], Meaning] => [namesOf(key), { id: idOf(key), key }]),
  ...HORDE_KEYS.map((key): [string[], Meaning] => [
    LANGUAGES.flatMap((language) => MESSAGES[language][key] ?? []),
    { id: idOf(key), hordeTrait: idOf(key) as HordeTrait },
  ]),
]
const BY_ID = new Map(KNOWN.map(([, meaning]) => [meaning.id, meaning]))
const byStem = lazy(
  () => new Map(KNOWN.flatMap(([names, meaning]) => names.map((name) => [stemOf(name), meaning]))),
)

const LONGEST_NAME = 300

/** The books name it after each group of weapons: `Heavy Weapon Training`, `Владение тяжёлым оружием`. */
const WEAPON_TRAINING = /weapons? training$|^(?:владение|выучка|обращение) .{0,30}оружием$/i

/** A stored name beats a stored id, since the id is only what an older Muster made of that name. */
export function bind(feature: Feature): Binding {
  const { id = '', name = '' } = feature
  const { known, stem, rating, signed, subjects } = readName(name)
  const meaning = known ?? BY_ID.get(id) ?? { id: stem || id }
  const from = (signed && meaning.key && LIBRARY[meaning.key].signedFrom) || 0
  return {
    feature,
    ...meaning,
    rating: feature.rating ?? (typeof rating === 'number' ? from + rating : rating),
    subjects,
    hordeOnly: feature.hordeOnly ?? HORDE_MARK.test(name),
  }
}

type ReadName = Pick<WrittenName, 'rating' | 'signed' | 'subjects'> & { known?: Meaning; stem: string }

/** A cache: a large pack has the same few names many thousand times. */
const READ = new Map<string, ReadName>()

function readName(name: string): ReadName {
  let read = READ.get(name)
  if (read) return read
  const halves = name.length > LONGEST_NAME ? [] : parseName(name)
  const half = halves.find(meaningOf) ?? halves[0]
  read = half ? { ...half, known: meaningOf(half), stem: stemOf(half.base) } : { subjects: [], stem: '' }
  READ.set(name, read)
  return read
}

function meaningOf(name: WrittenName): Meaning | undefined {
  const meaning = lookUp(name)
  if (meaning?.id === 'wielder' && name.subjects.length > 0) return wielderOf(name)
  return meaning?.key && lacksRating(name, meaning.key) ? undefined : meaning
}

/** Two-Weapon Wielder has a record for each kind of weapon, and one for both. */
function wielderOf({ subjects }: WrittenName): Meaning | undefined {
  const { melee, ranged } = kindsIn(subjects.join())
  if (melee !== ranged) return BY_ID.get(melee ? 'wielder-melee' : 'wielder-ranged')
  return melee || /^(?:both|all|оба|все)$/i.test(subjects.join()) ? BY_ID.get('wielder') : undefined
}

/** As `Regeneration (fast)` does. Its usual rating would be a guess. */
function lacksRating({ whole, rating, subjects }: WrittenName, key: AbilityKey): boolean {
  if (rating !== undefined || subjects.length === 0 || daemonicTotal(whole, 0) !== undefined) return false
  return LIBRARY[key].rating !== undefined && !(isField(key) && figuresInBrackets(subjects))
}

function lookUp({ whole, base, subjects }: WrittenName): Meaning | undefined {
  const profile = profileTraitNamed(whole)
  if (profile) return { id: profile.id, profile }
  // A record may be named with its subject, as Two-Weapon Wielder (Melee) is.
  return (
    byStem().get(stemOf(`${base} ${subjects.join(' ')}`)) ??
    byStem().get(stemOf(base)) ??
    (WEAPON_TRAINING.test(base) ? BY_ID.get('weapon-training') : undefined)
  )
}

export function isKnown({ key, hordeTrait, profile }: Binding): boolean {
  return (key ?? hordeTrait ?? profile) !== undefined
}

/** The name as it was typed. Only Muster's own English name, or a bare id, is translated. */
export function nameOf({ feature, key, hordeTrait }: Binding): Text {
  const own = key ?? (hordeTrait && (`horde-trait.${hordeTrait}` as const))
  const english = own && MESSAGES.en[own]
  const { id = '', name = english ?? id, rating } = feature
  const [, base = name, inside] = (name !== english && /^([^()]+) \(([^()]+)\)$/.exec(name)) || []
  const what = own && base === english ? withBracket(say(own), inside) : name
  return /\d/.test(name) ? what : withBracket(what, rating)
}

function withBracket(what: Text, rating: string | number | undefined): Text {
  return rating === undefined ? what : say('status.rated', { what, rating })
}
