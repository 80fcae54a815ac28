import { SIZES, type Characteristic, type Creature } from '../../../rules/d100/creature'
import { recogniseSize } from '../../../rules/d100/names'
import { readInteger } from '../values'
import { characteristicCalled } from './characteristic-names'

// Reads the numbers in trait names, for both typed text and an actor's items.

export type Boost = NonNullable<Creature['unnatural']['t']>

const UNNATURAL =
  /^(?:unnatural|сверхъестественн\p{L}{1,3}|неестественн\p{L}{1,3}) (?:characteristics? |характеристика )?(.{1,60})$/iu
const SIZE = /^(?:size|размер)(?!\p{L}) ?:? ?(.{1,40})$/iu
const NATURAL_ARMOUR =
  /^(?:natural armou?r|machine|(?:природная|естественная) броня|машина) ?\(?\+?(\d{1,2})\)?$/i
const NEEDS_NUMBER =
  /^(?:natural armou?r|machine|psy[ -]?rating|(?:природная|естественная) броня|машина|пси-?рейтинг) ?(?:[(:+\d].*)?$/i
export const PSY_RATING = /^(?:psy[ -]?rating|psyker|пси-?рейтинг) ?\(?(?:PR ?)?(\d{1,2})\)?$/i
/** The number of average size in the later books, which count sizes from 1. */
export const AVERAGE_RANK = 4

/** As in `x2`, `2x`, `+4` or `4`. */
export function readBoost(text: string): Boost | undefined {
  const [, before, amount, after] = /^([x×х*])? ?\+?(\d+)([x×х])?$/i.exec(text) ?? []
  if (!amount) return undefined
  return before || after ? { times: Number(amount) } : { plus: Number(amount) }
}

/**
 * The characteristics that `Unnatural Toughness (×2)` or `Сверхъестественная сила (+4)` raises, and the amount if given.
 * `keys` is empty for an Unnatural trait that cannot be read. Undefined for any other trait.
 */
export function unnaturalNamed(name: string): { keys: Characteristic[]; value: string } | undefined {
  const [, rest] = UNNATURAL.exec(name) ?? []
  if (!rest || /^(speed|senses|скорость|чувства)/i.test(rest)) return undefined
  const amounts = /(?:[x×х*+] ?)?\d+[x×х]?/gi
  const [value = '', ...others] = rest.match(amounts) ?? []
  const keys = rest
    .replace(amounts, ' ')
    .replace(/[()]/g, ' ')
    .split(/,| and | и /)
    .flatMap((word) => characteristicCalled(word.trim()) ?? [])
  return { keys: others.length === 0 ? keys : [], value: value.replace('+ ', '+') }
}

/** The points of Natural Armour or Machine. */
export function armourNamed(name: string): number | undefined {
  return readInteger(NATURAL_ARMOUR.exec(name)?.[1])
}

export function isMachine(name: string): boolean {
  return /^(?:machine|машина)/i.test(name)
}

/** Whether this is Natural Armour, Machine or Psy Rating without a number that can be read. */
export function lacksNumber(name: string): boolean {
  return NEEDS_NUMBER.test(name) && !NATURAL_ARMOUR.test(name) && !PSY_RATING.test(name)
}

/** The value in `Size (Hulking)` or `Размер: 5`. */
export function sizeWritten(name: string): string | undefined {
  return SIZE.exec(name)?.[1]?.replace(/^\( ?([^()]*?) ?\)$/, '$1')
}

/** Reads a size by its name, as in `Hulking` or `Hulking (5)`. */
export function sizeCalled(text: string): Creature['size'] | undefined {
  return recogniseSize(text.replace(/[\d()+-]/g, '').replace(/weedy/i, 'Scrawny'))
}

/** Reads a size on the scale of 1 to 10. */
export function sizeNumbered(value: unknown): Creature['size'] | undefined {
  return SIZES.find((size) => size + AVERAGE_RANK === readInteger(value))
}

/** Whether a trait's effect is already in the stat block's numbers. Tries each half of a bilingual `A / B`. */
export function isInProfile(name: string): boolean {
  return name
    .split(/ ?\/ ?/)
    .some(
      (half) =>
        unnaturalNamed(half) !== undefined ||
        sizeWritten(half) !== undefined ||
        PSY_RATING.test(half) ||
        armourNamed(half) !== undefined ||
        /^(natural (armou?r|weapons?)|(природная|естественная) броня|quadruped|четвероног|unnatural speed)/i.test(
          half,
        ),
    )
}
