import { isObject, listIn, textIn } from '../../files/json'
import { say } from '../../locales/message'
import { formula } from '../../rules/dice/formula'
import { bonusFor } from '../../rules/d100/characteristics'
import {
  blankWeapon,
  WEAPON_CLASSES,
  type Creature,
  type Feature,
  type Weapon,
} from '../../rules/d100/creature'
import { recognise } from '../../rules/d100/vocabulary'
import { readCount, readDamageType, readFormula, readMetres, readRate, readReload } from './d100-fields'
import { proseIn, type FoundryDocument, type Note } from './foundry'

/** `silent_move` as `Silent Move`. */
export function titleFromId(id: string): string {
  return id.replace(/[-_]+/g, ' ').replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase())
}

type Field = <Value>(key: string, reader: (value: unknown) => Value | undefined) => Value | null

/** A field that cannot be read is flagged, and kept in the weapon's notes. */
function readFields(item: FoundryDocument, note: Note, read: (field: Field) => Weapon): Weapon {
  const unread: string[] = []
  const weapon = read((key, reader) => {
    const value = reader(item.system[key])
    if (value !== undefined) return value
    const written = textIn(item.system[key]) || JSON.stringify(item.system[key] ?? null)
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
  const weapon = readFields(item, note, (field) => {
    const blank = blankWeapon(id, item.name || `#${id}`)
    const rate = field('rof', readRate)
    const range = field('range', readMetres)
    const kind = field('class', readClass) ?? (rate || range ? 'basic' : 'melee')
    return {
      ...blank,
      class: kind,
      damage: field('dmg', readFormula),
      type: field('dmgType', readDamageType) ?? 'impact',
      penetration: field('penetration', readFormula) ?? '0',
      addsStrength: kind === 'melee',
      range,
      rate: rate ?? blank.rate,
      clip: field('clip', readCount),
      reload: field('reload', readReload),
      qualities: listIn(item.system.attachedQualities).flatMap(readQuality),
    }
  })

  // The system always adds Strength in melee, though some profiles look as if they hold it already.
  const strength = bonusFor(wielder, 's')
  if (weapon.addsStrength && strength > 0 && formula(weapon.damage ?? '0').bonus >= strength) {
    note(say('import.strength-twice', { weapon: weapon.name, bonus: strength }))
  }
  return weapon
}

export function readPower(item: FoundryDocument, id: string, { psyRating }: Creature, note: Note): Weapon {
  // Written in terms of Psy Rating, as `1d10*PR` or `5*PR`.
  const scaled = (value: unknown): ReturnType<typeof readFormula> =>
    readFormula(
      textIn(value)
        .replace(/^(\d+)(d\d+)?\s*[*x×]\s*PR$/i, (_, n: string, die = '') => `${Number(n) * psyRating}${die}`)
        .replace(/(?<=^|\+\s*)PR$/i, String(psyRating)),
    )
  return readFields(item, note, (field) => ({
    ...blankWeapon(id, item.name || `#${id}`),
    class: 'psychic',
    damage: field('damageFormula', scaled),
    type: field('damageType', readDamageType) ?? 'impact',
    penetration: field('penetrationFormula', scaled) ?? '0',
    notes: textIn(item.system.range),
  }))
}

function readClass(value: unknown): Weapon['class'] | undefined {
  const text = textIn(value).toLowerCase()
  if (text === 'ranged') return 'basic'
  if (text === 'mounted' || text === 'vehicle') return 'heavy'
  return WEAPON_CLASSES.find((kind) => kind === text)
}

function readQuality(value: unknown): Feature[] {
  const fields = isObject(value) ? value : { id: value }
  const name = titleFromId(textIn(fields.id ?? fields.name))
  const rating = textIn(fields.value ?? fields.rating)
  const bare = recognise('quality', name)
  if (!rating) return name ? [bare] : []
  const rated = recognise('quality', `${name} (${rating})`)
  // A known quality keeps its effect even where its rating means nothing to the engine.
  return rated.id || !bare.id ? [rated] : [bare, rated]
}
