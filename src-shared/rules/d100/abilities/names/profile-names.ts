import { byMessage, spelling } from '../../../names'
import { LOCATIONS, SIZES, type Characteristic, type Creature } from '../../creature'
import { characteristicCalled } from './characteristic-names'

// The traits that stand for a stat block's numbers. An import reads the numbers from them.

export type Boost = NonNullable<Creature['unnatural']['t']>

const UNNATURAL =
  /^(?:unnatural|сверхъестественн\p{L}{1,3}|неестественн\p{L}{1,3}|сверхъест\.) (?:characteristics? |характеристика )?(.{1,60})$/iu
const SIZE = /^(?:size|размер)(?!\p{L}) ?:? ?(.{1,40})$/iu
const NATURAL_ARMOUR =
  /^(?:natural armou?r|machine|(?:природная|естественная) броня|машина) ?\(?\+?(\d{1,2})\)?$/i
const NEEDS_NUMBER =
  /^(?:natural armou?r|machine|psy[ -]?rating|(?:природная|естественная) броня|машина|пси-?рейтинг) ?(?:[(:+\d].*)?$/i
export const PSY_RATING = /^(?:psy[ -]?rating|psyker|пси-?рейтинг) ?\(?(?:PR ?)?(\d{1,2})\)?$/i
const DAEMONIC = /^(?:da?emonic|демоническ\p{L}{1,3}) ?\((?:(tb|t\.b\.?|бв|бс)|[x×х]) ?(\d{1,2})\)$/iu
/** The number of average size in the later books, which count sizes from 1. */
export const AVERAGE_RANK = 4

export function writeBoost(boost: Boost): string {
  return 'times' in boost ? `×${boost.times}` : `${boost.plus < 0 ? '' : '+'}${boost.plus}`
}

/** As in `x2`, `2x`, `+4`, `4` or `-1`. */
export function readBoost(text: string): Boost | undefined {
  if (/^[-−–][1-9]\d*$/.test(text)) return { plus: -Number(text.slice(1)) }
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
  // A dash that stands apart is not a minus.
  const amounts = /(?:[x×х*+] ?|(?<=\()[-−–])?\d+[x×х]?/gi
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
  const [, points] = NATURAL_ARMOUR.exec(name) ?? []
  return points === undefined ? undefined : Number(points)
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

const SIZE_NAMES = byMessage('size', SIZES).set('miniscule', -3)

export function recogniseSize(word: string): Creature['size'] | undefined {
  return SIZE_NAMES.get(spelling(word))
}

/** Reads a size by its name, as in `Hulking` or `Hulking (5)`. */
export function sizeCalled(text: string): Creature['size'] | undefined {
  return recogniseSize(text.replace(/[\d()+-]/g, '').replace(/weedy/i, 'Scrawny'))
}

/** Reads a size on the scale of 1 to 10. */
export function sizeNumbered(value: string | undefined): Creature['size'] | undefined {
  return SIZES.find((size) => size + AVERAGE_RANK === Number(value))
}

/** The Toughness Bonus that `Daemonic (TB 8)` or `Daemonic (x2)` makes of `bonus`. */
export function daemonicTotal(name: string, bonus: number): number | undefined {
  const [, isTotal, amount] = DAEMONIC.exec(name) ?? []
  return amount === undefined ? undefined : Number(amount) * (isTotal ? 1 : bonus)
}

/** A trait that is nothing but a number of the profile. */
export interface ProfileTrait {
  /** The same for every spelling and rating. */
  id: string
  /** False where only the notes of an old pack name it, or the numbers were changed since. */
  isHeldBy(creature: Creature): boolean
}

export function profileTraitNamed(name: string): ProfileTrait | undefined {
  const { keys = [] } = unnaturalNamed(name) ?? {}
  if (keys.length > 0)
    return {
      id: `unnatural-${keys.join('-')}`,
      isHeldBy: ({ unnatural }) => keys.every((key) => unnatural[key]),
    }
  const written = sizeWritten(name)
  const size = sizeCalled(written ?? name)
  if (size !== undefined) return { id: 'size', isHeldBy: (creature) => creature.size === size }
  // Some books count sizes from 1, and some from 0 for average.
  if (written && /^[+-]?\d+$/.test(written))
    return {
      id: 'size',
      isHeldBy: (creature) => [sizeNumbered(written), Number(written)].includes(creature.size),
    }
  if (PSY_RATING.test(name)) return { id: 'psy-rating', isHeldBy: () => true }
  if (/^(?:natural armou?r|(?:природная|естественная) броня)/i.test(name))
    return {
      id: 'natural-armour',
      isHeldBy: ({ armour }) => LOCATIONS.some((at) => armour[at] >= (armourNamed(name) ?? 1)),
    }
  if (/^(?:horde|орда)$/i.test(name))
    return { id: 'horde', isHeldBy: ({ magnitude }) => magnitude !== undefined }
  return undefined
}
