import { isObject, keywordIn, lineIn, objectIn } from '../../../files/json'
import { say } from '../../../locales/message'
import { formula } from '../../../rules/dice/formula'
import { bonusFor } from '../../../rules/d100/characteristics'
import {
  blankWeapon,
  WEAPON_CLASSES,
  type Creature,
  type Feature,
  type Weapon,
} from '../../../rules/d100/creature'
import { recognise } from '../../../rules/d100/vocabulary'
import type { Note } from '../candidate'
import {
  isBlank,
  readCount,
  readDamageType,
  readFormula,
  readMetres,
  readRate,
  readReload,
} from '../d100-fields'
import { partsOf, proseIn, type FoundryDocument } from '../foundry'

/** `silent_move` as `Silent Move`. */
export function titleFromId(id: string): string {
  return id.replace(/[-_]+/g, ' ').replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase())
}

/** As in `1d10+SB` or `SB+2`. */
const STRENGTH_TERM = /\+ ?SB?(?= ?(?:[-+−–]|$))|^SB? ?(?:\+|(?=[-−–])|$)/i

type Field = <Value>(key: string, reader: (value: unknown) => Value | undefined) => Value | null

/** A field that cannot be read is flagged, and kept in the weapon's notes. */
function readFields(item: FoundryDocument, note: Note, read: (field: Field) => Weapon): Weapon {
  const unread: string[] = []
  const weapon = read((key, reader) => {
    const value = reader(item.system[key])
    if (value !== undefined) return value
    const written = lineIn(item.system[key]) || JSON.stringify(item.system[key] ?? null)
    note(say('import.weapon-field', { weapon: item.name, field: key, value: written }))
    unread.push(`${key}: ${written}`)
    return null
  })
  return {
    ...weapon,
    notes: [...unread, weapon.notes, proseIn(item.system.description)].filter(Boolean).join('\n'),
  }
}

export function readWeapon(item: FoundryDocument, id: string, wielder: Creature, note: Note): Weapon {
  const namesStrength = STRENGTH_TERM.test(lineIn(item.system.dmg))
  const weapon = readFields(item, note, (field) => {
    const blank = blankWeapon(id, item.name || `#${id}`)
    const rate = field('rof', readRate)
    // A range or clip of 0 stands for none.
    const range = field('range', readMetres) || null
    const kind = field('class', readClass) ?? (rate || range ? 'basic' : 'melee')
    const damage = field('dmg', readDamage)
    const type = field('dmgType', (value) => readDamageType(value) ?? (damage ? undefined : null))
    return {
      ...blank,
      class: kind,
      damage,
      type: type ?? 'impact',
      penetration: field('penetration', readFormula) ?? '0',
      addsStrength: kind === 'melee' || namesStrength,
      range,
      rate: rate ?? blank.rate,
      clip: field('clip', readCount) || null,
      reload: field('reload', readReload),
      qualities: readQualities(item, note),
    }
  })

  // The system always adds Strength in melee, though some profiles look as if they hold it already.
  const strength = bonusFor(wielder, 's')
  if (
    weapon.addsStrength &&
    !namesStrength &&
    strength > 0 &&
    formula(weapon.damage ?? '0').bonus >= strength
  ) {
    note(say('import.strength-twice', { weapon: weapon.name, bonus: strength }))
  }
  const skill = weapon.class === 'melee' ? 'ws' : 'bs'
  if (wielder.characteristics[skill] === 0) {
    note(say('import.cannot-hit', { weapon: weapon.name, what: say(`characteristic.${skill}`) }))
  }
  for (const upgrade of partsOf(item.system.attachedUpgrades)) {
    const { name, id } = objectIn(upgrade)
    note(say('import.modifier-unused', { source: weapon.name, what: lineIn(name ?? id ?? upgrade) }))
  }
  return weapon
}

export function readPower(item: FoundryDocument, id: string, { psyRating }: Creature, note: Note): Weapon {
  // Written in terms of Psy Rating, as `1d10*PR` or `5*PR`.
  const scaled = (value: unknown): ReturnType<typeof readFormula> =>
    readFormula(
      typeof value === 'string' && psyRating > 0
        ? lineIn(value)
            .replace(
              /^(\d+)(d\d+)? ?[*x×] ?PR$/i,
              (_, n: string, die = '') => `${Number(n) * psyRating}${die}`,
            )
            .replace(/(?<=^|\+ ?)PR$/i, String(psyRating))
        : value,
    )
  return readFields(item, note, (field) => ({
    ...blankWeapon(id, item.name || `#${id}`),
    class: 'psychic',
    damage: field('damageFormula', scaled),
    type: field('damageType', readDamageType) ?? 'impact',
    penetration: field('penetrationFormula', scaled) ?? '0',
    qualities: readQualities(item, note),
    notes: lineIn(item.system.range),
  }))
}

/** Without any Strength term, which is added in play. A dash says that it deals none; an empty field says nothing. */
function readDamage(value: unknown): string | null | undefined {
  const text = lineIn(value)
  if (text === '') return undefined
  return readFormula(isBlank(text) ? text : text.replace(STRENGTH_TERM, '').trim() || '0')
}

function readClass(value: unknown): Weapon['class'] | undefined {
  const text = keywordIn(value)
  if (text === 'ranged') return 'basic'
  if (text === 'mounted' || text === 'vehicle') return 'heavy'
  return WEAPON_CLASSES.find((kind) => kind === text)
}

/** These do little or nothing without their number. */
const NEED_RATING = ['blast', 'devastating', 'felling', 'proven']

function readQualities({ name, system }: FoundryDocument, note: Note): Feature[] {
  const qualities = partsOf(system.attachedQualities)
    .flatMap((part) => (typeof part === 'string' ? part.split(/[,;]/) : [part]))
    .flatMap(readQuality)
  for (const quality of qualities) {
    if (quality.rating !== undefined || !NEED_RATING.includes(quality.id ?? '')) continue
    note(say('import.no-rating', { weapon: name, what: quality.name ?? '' }))
  }
  return qualities
}

function readQuality(value: unknown): Feature[] {
  const fields = isObject(value) ? value : { id: value }
  if (isBlank(fields.id) && isBlank(fields.name)) return []
  // An id may be a random one of Foundry's own, beside a name that means something.
  const names = [fields.id, fields.name].map((each) => titleFromId(lineIn(each))).filter(Boolean)
  const name = names.find((each) => recognise('quality', each).id) ?? names.at(-1) ?? '?'
  const rating = [fields.value, fields.rating].map(lineIn).find((each) => !isBlank(each))
  const bare = recognise('quality', name)
  if (!rating) return [bare]
  const rated = recognise('quality', `${name} (${readCount(rating) ?? rating})`)
  // A known quality keeps its effect even where its rating means nothing to the engine.
  return rated.id || !bare.id ? [rated] : [bare, rated]
}
