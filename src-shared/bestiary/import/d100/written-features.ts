import { say } from '../../../locales/message'
import { bonusFor } from '../../../rules/d100/characteristics'
import { SIZES, type Creature, type Feature, type Skill } from '../../../rules/d100/creature'
import { recognise, recogniseSize, recogniseSkill } from '../../../rules/d100/vocabulary'
import type { Note } from '../candidate'
import { bracketsIn, listed, tidy } from './written-lists'
import { characteristicCalled } from './written-names'

/** Reads `Awareness (Per) +10, Common Lore (Hives) (Int)`. */
export function readSkills(text: string): Skill[] {
  return listed(text).map((item) => {
    const [mark = '', sign = '', amount = '0'] =
      /\(?([+-]) ?(\d{1,2})(?!\d)%?\)?(?= ?(?:\(\p{L}{1,3}\))?$)/u.exec(item) ?? []
    const { brackets, after } = bracketsIn(item.replace(mark, ''))
    const base = brackets[0]?.before ?? after
    const name = brackets
      .flatMap(({ before, inside }) => [before, characteristicCalled(inside) ? '' : `(${inside})`])
      .concat(after)
      .filter(Boolean)
      .join(' ')
    const skill = recogniseSkill(base, Number(sign + amount) || 0)
    return name === base ? skill : { ...skill, name }
  })
}

/** Talents or traits. One that the engine does not know keeps its name. */
export function readFeatures(text: string, note: Note): Feature[] {
  return listed(text).flatMap((item) => {
    const name = item.replace(/\*{1,3}(?= |$)/g, '')
    const feature = recognise('trait', name)
    if (feature.id || DAEMONIC.test(name)) return feature
    // As in `Two-Weapon Wielder (Ballistic, Melee)`.
    const [{ before = '', inside = '' } = {}] = bracketsIn(name).brackets
    const each = inside
      .split(/,| and | и /, 9)
      .map((kind) => recognise('trait', `${before} (${kind.trim()})`))
    if (each.every(({ id }) => id)) return each
    if (recognise('trait', before).id) note(say('import.kept-as-text', { what: name }))
    return feature
  })
}

const UNNATURAL =
  /^(?:unnatural|сверхъестественн\p{L}{1,3}|неестественн\p{L}{1,3}) (?:characteristics? |характеристика )?(.{1,60})$/iu
const DAEMONIC = /^(?:da?emonic|демоническ\p{L}{1,3}) ?\((?:(tb|t\.b\.?|бв|бс)|[x×х]) ?(\d{1,2})\)$/iu
const SIZE = /^(size|размер)(?!\p{L}) ?:? ?(.{1,40})$/iu
const NATURAL_ARMOUR =
  /^(?:natural armou?r|machine|(?:природная|естественная) броня|машина) ?\(?\+?(\d{1,2})\)?$/i

/** What traits such as `Unnatural Toughness (×2)` or `Сверхъестественная сила (+4)` say. */
export function unnaturalIn(traits: Feature[], note: Note): Creature['unnatural'] {
  const unnatural: Creature['unnatural'] = {}
  for (const { name = '' } of traits) {
    const [, rest = ''] = UNNATURAL.exec(name) ?? []
    const [, before, digits, after] = /([x×х*])? ?(\d{1,2})([x×х])?/i.exec(rest) ?? []
    const keys = rest
      .replace(/(?:[x×х*+] ?)?\d+[x×х]?|[()]/gi, ' ')
      .split(/,| and | и /)
      .flatMap((word) => characteristicCalled(word.trim()) ?? [])
    const isPlain = keys.length > 0 && (rest.match(/\d+/g) ?? []).length <= 1
    if (!isPlain) {
      if (rest && !/^(speed|senses|скорость|чувства)/i.test(rest))
        note(say('import.kept-as-text', { what: name }))
      continue
    }
    if (!digits) note(say('import.text-doubled', { what: name }))
    for (const key of keys)
      unnatural[key] = before || after || !digits ? { times: Number(digits ?? 2) } : { plus: Number(digits) }
  }
  return unnatural
}

/** A rating is what Daemonic adds, but it is also printed as a total or a multiplier. */
export function withDaemonic(feature: Feature, creature: Creature, note: Note): Feature {
  const { name = '' } = feature
  const [, isTotal, amount] = DAEMONIC.exec(name) ?? []
  if (!amount) return feature
  const bonus = bonusFor(creature, 't')
  const rating = (isTotal ? Number(amount) : bonus * Number(amount)) - bonus
  if (rating >= 0) return { id: 'daemonic', name, rating }
  note(say('import.kept-as-text', { what: name }))
  return feature
}

/** The points of Natural Armour or Machine, with the trait's name. */
export function naturalArmourIn(traits: Feature[]): { name: string; points: number }[] {
  return traits.flatMap(({ name = '' }) => {
    const [, points] = NATURAL_ARMOUR.exec(name) ?? []
    return points ? { name, points: Number(points) } : []
  })
}

/** Later books count sizes from 1, with 4 as average. */
const AVERAGE_RANK = 4

/** Reads `Hulking`, `Hulking (5)`, a step such as `+1`, or a bare number, which is flagged. */
export function readSize(text: string, note: Note): Creature['size'] | undefined {
  const line = tidy(text)
  const named = recogniseSize(line.replace(/[\d()+-]/g, '').replace(/weedy/i, 'Scrawny'))
  if (named !== undefined) return named
  const [, sign, digits] = /^\(?([+-])?(\d{1,2})\)?$/.exec(line) ?? []
  const number = Number((sign ?? '') + (digits ?? '?'))
  const size = SIZES.find(
    (each) => each === (!sign && number >= AVERAGE_RANK ? number - AVERAGE_RANK : number),
  )
  if (size !== undefined && !sign && number !== 0 && number !== AVERAGE_RANK)
    note(say('import.text-size', { value: line, size: say(`size.${size}`) }))
  return size
}

export function sizeIn(traits: Feature[], note: Note): Creature['size'] | undefined {
  for (const { name = '' } of traits) {
    const [, word = '', value = ''] = SIZE.exec(name) ?? []
    const [, rank] = (/^s/i.test(word) && /^\(?(\d{1,2})\)?$/.exec(value)) || []
    if (!word) continue
    const size = rank ? SIZES.find((each) => each === Number(rank) - AVERAGE_RANK) : readSize(value, note)
    if (size !== undefined) return size
    note(say('import.kept-as-text', { what: name }))
  }
  return undefined
}
