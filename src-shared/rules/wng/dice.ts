import { countTo, total } from '../../lists'
import { say, type IdsOf, type Text } from '../../locales/message'
import type { Context } from '../fight/context'
import type { Fighter } from './game'

export const iconsOf = (face: number): number => (face === 6 ? 2 : Number(face >= 4))

export interface PoolDice {
  wrath: number[]
  others: number[]
  icons: number
  sixes: number
  /** Only a total was typed, so the faces are made up. */
  typed?: boolean
}

export function counted(wrath: number[], others: number[]): PoolDice {
  const faces = [...wrath, ...others]
  return { wrath, others, icons: total(faces.map(iconsOf)), sixes: faces.filter((face) => face === 6).length }
}

/** Rolls the dice of a pool that are not `kept` from a roll before. In a `hopeless` test only Wrath dice are awaited. */
export function rollDice(
  by: Fighter,
  wrathCount: number,
  otherCount: number,
  ctx: Context,
  { kept = counted([], []), hopeless = false } = {},
): PoolDice {
  const score = (faces: number[]): number[] => faces.map(iconsOf)
  const spec = { rule: 'wng.test', text: '', score, by } as const
  const [newWrath, newOthers] = [wrathCount - kept.wrath.length, otherCount - kept.others.length]
  const rolled =
    newWrath > 0 &&
    ctx.roll({ ...spec, name: 'wrath', look: 'wrath', totals: null, dice: { count: newWrath, sides: 6 } })
      .faces
  const wrath = [...kept.wrath, ...(rolled || [])]
  const known = counted(wrath, kept.others)
  if (newOthers === 0) return known

  // A typed total is the Icons of the whole pool, including the Wrath die and the kept dice.
  const own = counted(wrath, [])
  const { faces, total: icons } = ctx.roll({
    ...spec,
    name: 'pool',
    look: 'pips',
    inline: newWrath > 0,
    moot: hopeless,
    totals: {
      min: known.icons,
      max: own.icons + 2 * otherCount,
      text: say(poolSize(kept) > 0 ? 'wng.icons-with-kept' : 'wng.icons-in-all'),
    },
    dice: { count: newOthers, sides: 6 },
  })
  if (faces) return counted(wrath, [...kept.others, ...faces])

  const rest = icons - own.icons
  const [min, max] = [Math.max(known.sixes, own.sixes + rest - otherCount), own.sixes + Math.floor(rest / 2)]
  const sixes = ctx.number({ name: 'sixes', text: say('wng.sixes'), inline: true, initial: min, min, max })
  return { ...counted(wrath, facesShowing(rest, sixes - own.sixes, otherCount)), typed: true }
}

/** Made-up faces that match a typed result, so that a reroll knows how many dice failed. */
function facesShowing(icons: number, sixes: number, count: number): number[] {
  return countTo(count).map((nth) => (nth <= sixes ? 6 : nth <= icons - sixes ? 4 : 1))
}

/** Dice that only count Icons, and are no test. */
export function rollIcons(by: Fighter, count: number, text: Text, ctx: Context): number {
  if (count === 0) return 0
  const [dice, totals] = [
    { count, sides: 6 },
    { min: 0, max: 2 * count },
  ]
  return ctx.roll({
    name: 'icons',
    text,
    look: 'pips',
    dice,
    score: (faces) => faces.map(iconsOf),
    totals,
    by,
  }).total
}

export type Rerolled = IdsOf<'wng-reroll'>

/** The dice that a reroll of at most `most` leaves alone. A 1 on the Wrath die always stays. */
export function keptFrom({ wrath, others }: PoolDice, what: Rerolled, most = Infinity): PoolDice {
  let left = most
  const stays = (face: number): boolean => face > (what === 'ones' ? 1 : 3) || left-- <= 0
  const kept = others.filter(stays)
  return counted(
    wrath.filter((face) => face === 1 || stays(face)),
    kept,
  )
}

export function poolSize({ wrath, others }: PoolDice): number {
  return wrath.length + others.length
}
