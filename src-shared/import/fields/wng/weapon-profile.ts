import { say } from '../../../locales/message'
import { blankWeapon, UNARMED, type Weapon } from '../../../rules/wng/creature'
import { plainRules } from '../../../rules/wng/psychic/library'
import type { Note } from '../../candidate'
import { readFormula } from '../values'
import { flagTraits, readTraits } from './traits'
import { BANDS, flatRange, readDistance, readLabelledAp, type Distance } from './weapon-values'
import { splitOutsideBrackets, tidy } from './words'

// Parses a weapon's profile: `8 +3 ED / AP -1 / Range 6-12-18 / Salvo 1 / Brutal`. Parts are recognised by form,
// not position.

const ED = '(?:[eе]d|кп|дк)'
const DAMAGE = new RegExp(
  String.raw`^(?:(?:damage|dmg|урон|повреждения):? ?)?(?:(\(?(?:s|str|strength|с|сила)\)?)(?: ?\+ ?(\d{1,3}))?|(\d{1,3}))` +
    String.raw`(?: ?\+ ?(\d{0,2}[dкд]\d{1,2}(?:\+\d)?|\d{1,2}) ?${ED}| ?\+ ?(\d{1,2}))?$`,
  'i',
)
/** As in `(Full-Round Action) 12 +5 ED`. */
const REMARK = /^\(([\p{L} -]{9,40})\) /u
const NO_DAMAGE = /^(?:no damage|без урона|(?:damage|урон|повреждения):? ?-|-)$/i
const SALVO = /^(?:salvo|залп):? ?\(?(\d{1,2}|-)\)?$/i
const RANGE = /^(?:range|дальность|дистанция|дальн\.?|дист\.?):? ?/i
const MELEE = /[([](?:[mм]|melee)[)\]]|melee(?: range)?|ближний бой/i
const THROWN = /[([](?:[tт]|thrown|метательное)[)\]]|thrown|метательное|бросок/i
/** How Muster's own sheets mark a power. */
const POWER = /^(?:psychic power|психосила)(?: (?:DN|сложность) (\d{1,2}))?$/i
const HAS_ED = new RegExp(String.raw`\d ?\+ ?[\ddкд]{1,4} ?${ED}(?!\p{L})`, 'iu')
export const GRENADE = /grenade(?! launch)|bomb|charge|гранат(?!ом)|бомб/i
const GUN = /(?:gun|bolter|rifle|pistol|cannon|launcher|болтер|винтовка|пистолет|пушка)$/i
const LONG_MELEE_WEAPON = /\blash|whip|flail|sword|tentacle|хлыст|кнут|плеть|меч/i
/** The quantity in a grenade's name: `Frag Grenade (2)`, `(1 Ammo)` or `3 Frag Grenades`. */
const COUNT = /\([x×]?(\d{1,2})(?: ammo| шт\.?)?\)$|^(\d{1,2})[x×]? /i
const SHOOTING = ['assault', 'flamer', 'pistol', 'rapid-fire', 'sniper']
/** The longest reach of an ordinary melee weapon, in metres. */
const LONGEST_REACH = 4
/** The longest reach of a whip or a giant's sword, in metres. */
const LONGEST_WHIP_REACH = 8
const UNLIMITED = /^(?:range|дальность):? (?:infinite|unlimited|не ограничена)$/i
export const AS_LAUNCHER = /\/ ?range as launcher ?(?=\/|$)/i

interface Reach extends Distance {
  way?: 'melee' | 'thrown'
  unlimited?: boolean
}

export function holdsProfile(text: string): boolean {
  return HAS_ED.test(tidy(text))
}

/** Whether a text begins as a profile does, rather than as prose. */
export function isProfile(text: string): boolean {
  const [first = '', ...others] = partsOf(tidy(text))
  if (HAS_ED.test(first)) return /^\S{0,12}(?: ?\+ ?| )?\d/.test(first) && first.search(HAS_ED) < 16
  const measured = (part: string): boolean =>
    RANGE.test(part) || readLabelledAp(part) !== undefined || SALVO.test(part)
  return (
    (DAMAGE.test(first) ||
      /^\d{1,2} ?\+ ?\d \p{L}{1,3}$/u.test(first) ||
      NO_DAMAGE.test(first) ||
      BANDS.test(first.replace(RANGE, ''))) &&
    others.some(measured)
  )
}

function partsOf(profile: string): string[] {
  const banded = profile
    .replace(/(?<=[\p{L}\d)]) - (?=\p{L})/gu, ' / ')
    .replace(/(?<![\d-] ?)(\d{1,3}) ?\/ ?(\d{1,3}) ?\/ ?(\d{1,4})(?! ?[\d-])/, '$1-$2-$3')
  return splitOutsideBrackets(banded.replace(/\.$/, ''), '/,;|·')
}

function readReach(part: string, strength: number): Reach | undefined {
  if (UNLIMITED.test(part)) return { unlimited: true }
  const way = THROWN.test(part) ? 'thrown' : MELEE.test(part) ? 'melee' : undefined
  const measure = part
    .replace(way === 'thrown' ? THROWN : MELEE, '')
    .trim()
    .replace(RANGE, '')
  const distance = readDistance(measure, strength)
  if (distance) return { ...distance, way }
  return way === 'melee' && measure === '' ? { way } : undefined
}

const hasTrait = ({ traits }: Weapon, id: string): boolean => traits.some((trait) => trait.id === id)

/** Infers the kind of weapon, which a profile does not state. `sure` is false if the evidence conflicts. */
function kindOf(
  weapon: Weapon,
  { bands, metres, way, unlimited }: Reach,
  unread: boolean,
): [Weapon['kind'], sure: boolean] {
  const [{ name, salvo }, blast] = [weapon, hasTrait(weapon, 'blast')]
  const shoots = Boolean(salvo) || SHOOTING.some((id) => hasTrait(weapon, id))
  const grenade = GRENADE.test(name) || (blast && (way === 'thrown' || COUNT.test(name)))
  if (way === 'melee') return ['melee', true]
  if (grenade && (way === 'thrown' || (!bands && !salvo && (blast || (metres ?? 0) > LONGEST_REACH))))
    return ['grenade', true]
  if (bands || unlimited || way === 'thrown' || (metres && /^thrown\b/i.test(name))) return ['ranged', true]
  if (metres === undefined) return [shoots || blast || unread || GUN.test(name) ? 'ranged' : 'melee', true]
  if (metres <= LONGEST_REACH) return shoots ? ['ranged', false] : ['melee', !blast || metres <= 1]
  if (shoots || blast) return ['ranged', true]
  return LONG_MELEE_WEAPON.test(name) ? ['melee', metres <= LONGEST_WHIP_REACH] : ['ranged', false]
}

function setKindAndRange(weapon: Weapon, reach: Reach, unread: boolean, note: Note): void {
  const [kind, sure] = kindOf(weapon, reach, unread)
  const { bands, metres = 0 } = reach
  weapon.kind = kind
  weapon.range = bands ?? (metres > 0 ? flatRange(metres) : null)
  if (!sure) note(say('import.threat.kind', { weapon: weapon.name, metres, kind }))
  if (kind !== 'melee' && !weapon.range && !reach.unlimited)
    note(say('import.threat.no-range', { weapon: weapon.name }))
}

/** Sets what follows from a weapon's kind and name, and flags the traits that do nothing. */
export function finishWeapon(weapon: Weapon, note: Note): Weapon {
  flagTraits(weapon, note)
  if (weapon.kind === 'melee') return { ...weapon, range: null, noise: UNARMED.noise }
  return hasTrait(weapon, 'blast') ? { ...weapon, noise: 6 } : weapon
}

/** Assigns weapon ids. A printed Unarmed takes the id of the default unarmed attack, and so replaces it. */
export function withWeaponIds(weapons: Weapon[]): Weapon[] {
  const bare = weapons.findIndex(({ name }) =>
    /^(unarmed( strike)?|без оружия|атака голыми руками)$/i.test(name),
  )
  return weapons.map((weapon, index) => ({
    ...weapon,
    id: index === bare ? UNARMED.id : `weapon-${index + 1}`,
  }))
}

const MELEE_AND_THROWN = [
  /melee range (\d), thrown (\d[\d-]{0,12}m?)/i,
  /(?:range )?(\d) ?[([]M[)\]],? (?:or )?(\d[\d-]{0,12}m?) ?[([]T(?:hrown)?[)\]]/i,
]

/** Splits the profile of a weapon that is both wielded and thrown, such as a spear, into two. */
export function splitMeleeAndThrown(profile: string): string[] {
  const both = MELEE_AND_THROWN.find((pattern) => pattern.test(profile))
  return both ? [profile.replace(both, 'Range $1 (M)'), profile.replace(both, 'Range $2 (T)')] : [profile]
}

export function readProfile(name: string, written: string, strength: number, note: Note): Weapon {
  const [profile = '', ...sentences] = tidy(written).split(/(?<=\.) (?=\p{Lu})/u)
  const weapon: Weapon = { ...blankWeapon('weapon', name), damage: null, ed: '0', range: null }
  const kept: string[] = []
  let reach: (Reach & { part: string }) | undefined
  let harmless = false
  let asPower: Partial<Weapon> | undefined

  for (const [index, part] of partsOf(profile).entries()) {
    const [damage, ofStrength, bonus = '0', flat, ed, bareEd] = DAMAGE.exec(part.replace(REMARK, '')) ?? []
    const [isPower, dn] = POWER.exec(part) ?? []
    const ap = readLabelledAp(part)
    const [, salvo] = SALVO.exec(part) ?? []
    const distance = part.length < 40 ? readReach(part, strength) : undefined
    if (damage && weapon.damage === null && (index === 0 || !distance)) {
      const dice = readFormula(ed ?? bareEd)
      kept.push(...(REMARK.exec(part)?.slice(1) ?? []))
      Object.assign(weapon, {
        damage: Number(flat ?? bonus),
        addsStrength: Boolean(ofStrength),
        ed: dice ?? '0',
      })
      if (!dice && flat !== '0') note(say('import.threat.no-ed', { weapon: name }))
    } else if (NO_DAMAGE.test(part)) harmless = true
    else if (isPower) asPower = dn ? { dn: Number(dn) } : { power: { ...plainRules(), dnFrom: 'asked' } }
    else if (ap !== undefined) weapon.ap = ap
    else if (salvo) weapon.salvo = salvo === '-' ? null : Number(salvo)
    else if (distance && !reach) reach = { ...distance, part }
    else {
      const traits = readTraits(part)
      const prose =
        part.split(' ').length > 3 || /^[\d(+-]|^(salvo|damage|залп|урон)/i.test(part) || RANGE.test(part)
      if (traits[0]?.id || !(prose || distance || HAS_ED.test(part))) weapon.traits.push(...traits)
      else kept.push(part)
    }
  }

  const ranges = kept.filter((part) => RANGE.test(part) && !MELEE.test(part))
  if (asPower)
    Object.assign(weapon, asPower, { kind: 'power', range: reach?.metres ? flatRange(reach.metres) : null })
  else setKindAndRange(weapon, reach ?? {}, !reach && ranges.length > 0, note)
  if (weapon.damage === null && !harmless) note(say('import.threat.no-damage', { weapon: name }))
  const text = [kept.join(', '), ...sentences].filter(Boolean).join(' ')
  if (text) note(say('import.threat.weapon-text', { weapon: name, text }))
  // The engine ignores reach, so keep it in the notes for the GM.
  const long = weapon.kind === 'melee' && (reach?.bands || (reach?.metres ?? 1) > 1) && reach?.part
  weapon.notes = [long, text].filter(Boolean).join('\n')
  const [, after, before] = COUNT.exec(name) ?? []
  if (weapon.kind === 'grenade') weapon.carried = Number(after ?? before ?? weapon.carried)
  return finishWeapon(weapon, note)
}

/** A grenade's name without the number that is carried. */
export function withoutCount(name: string): string {
  return name.replace(COUNT, '').trim()
}
