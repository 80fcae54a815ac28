import { isKeyOf } from '../../../../lists'
import { say, signed } from '../../../../locales/message'
import { bonusFor } from '../../../../rules/d100/characteristics'
import { SIZES, type Creature, type Feature, type Skill } from '../../../../rules/d100/creature'
import { SKILLS } from '../../../../rules/d100/skills'
import { recognise, recogniseSkill } from '../../../../rules/d100/vocabulary'
import type { Note } from '../../candidate'
import {
  armourNamed,
  AVERAGE_RANK,
  readBoost,
  sizeCalled,
  sizeNumbered,
  sizeWritten,
  unnaturalNamed,
} from './trait-names'
import { bracketsIn, listed, tidy } from './lists'
import { characteristicCalled } from './characteristic-names'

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

/** `Dodge 10` has a bonus with no sign, and `Dodge 45` the number to roll under. */
export function withBareNumber(skill: Skill, { characteristics }: Creature, note: Note): Skill {
  const [what, name = '', digits] = /^(.{1,40}?):? \(?(\d{1,2})%?\)?$/.exec(skill.name ?? '') ?? []
  const { id } = recogniseSkill(name, 0)
  if (!what || !isKeyOf(SKILLS, id)) return skill
  const number = Number(digits)
  const isBonus = number <= 30 && number % 10 === 0
  const bonus = isBonus ? number : number - characteristics[SKILLS[id].characteristic]
  note(say('import.text-skill', { what, bonus: signed(bonus) }))
  return { id, bonus }
}

/** A speciality stays in the name of a skill that the rules know. */
export function skillNamed(name: string, bonus: number): Skill {
  const [skill, ...more] = readSkills(name)
  return { ...(skill && more.length === 0 ? skill : { name }), bonus }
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

const DAEMONIC = /^(?:da?emonic|демоническ\p{L}{1,3}) ?\((?:(tb|t\.b\.?|бв|бс)|[x×х]) ?(\d{1,2})\)$/iu

export function unnaturalIn(traits: Feature[], note: Note): Creature['unnatural'] {
  const unnatural: Creature['unnatural'] = {}
  for (const { name = '' } of traits) {
    const { keys, value = '' } = unnaturalNamed(name) ?? {}
    if (!keys) continue
    if (keys.length === 0) note(say('import.kept-as-text', { what: name }))
    else if (!value) note(say('import.text-doubled', { what: name }))
    for (const key of keys) unnatural[key] = readBoost(value) ?? { times: 2 }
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
    const points = armourNamed(name)
    return points === undefined ? [] : { name, points }
  })
}

/** Reads `Hulking`, `Hulking (5)`, a step such as `+1`, or a bare number, which is flagged. */
export function readSize(text: string, note: Note): Creature['size'] | undefined {
  const line = tidy(text)
  const named = sizeCalled(line)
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
    const value = sizeWritten(name)
    if (value === undefined) continue
    // Only the English books number their sizes from 1.
    const size = /^s/i.test(name) && /^\d+$/.test(value) ? sizeNumbered(value) : readSize(value, note)
    if (size !== undefined) return size
    note(say('import.kept-as-text', { what: name }))
  }
  return undefined
}
