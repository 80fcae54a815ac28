import type { BOOK_IDS, Options } from './options'

const DARK_HERESY = {
  family: 'first',
  degrees: 'tens-between',
  unnatural: 'down',
  fatigue: 'penalty',
  degreeDie: 'off',
  cohesion: 'off',
  focus: 'threshold',
  push: 'chosen',
  criticals: 'first',
  shock: 'family',
  phenomena: 'first',
  perils: 'first',
} as const

type Readings = Pick<Options, keyof typeof DARK_HERESY>

const ROGUE_TRADER: Readings = {
  ...DARK_HERESY,
  degreeDie: 'on',
  focus: 'strength',
  phenomena: 'rogue_trader',
  perils: 'rogue_trader',
}

const BLACK_CRUSADE: Readings = {
  ...ROGUE_TRADER,
  family: 'second',
  criticals: 'second',
  shock: 'second',
  phenomena: 'second',
  perils: 'second',
}

/** The readings that picking each book sets. It leaves all others as they are. */
export const BOOKS: Record<(typeof BOOK_IDS)[number], Readings> = {
  'dark-heresy': DARK_HERESY,
  'rogue-trader': ROGUE_TRADER,
  deathwatch: { ...ROGUE_TRADER, cohesion: 'on', push: 'fixed', shock: 'second', perils: 'deathwatch' },
  'black-crusade': BLACK_CRUSADE,
  'only-war': BLACK_CRUSADE,
  'dark-heresy-2': {
    ...BLACK_CRUSADE,
    degrees: 'tens-digits',
    unnatural: 'up',
    fatigue: 'halving',
    focus: 'effective',
    perils: 'dark_heresy_2',
  },
}

export function withBook(options: Options, book: keyof typeof BOOKS): Options {
  return { ...options, ...BOOKS[book], book }
}
