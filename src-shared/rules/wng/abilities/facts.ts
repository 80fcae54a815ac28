import { keysOf, tableOf } from '../../../lists'
import { say, type IdsOf } from '../../../locales/message'
import { fold, slug } from '../../../text'
import { numberOf } from '../../abilities/amount'
import type { Fact, Guess } from '../../abilities/vocabulary'
import { hasActed } from '../../fight/fighter'
import { alliesOf, enemiesOf } from '../../fight/sides'
import { conditionsOf } from '../../fight/timer'
import { engagedWith, isEngagedWith } from '../../space/engagement'
import { isWithin } from '../../space/positions'
import { stealthOf } from '../actions/stealth'
import type { Strike } from '../attack/strike'
import { isArea } from '../attack/to-hit'
import { bodyOf, isAlive, isGroup } from '../bodies/body'
import { meansKeyword, SIZES, THREAT_CLASSES, traitOf } from '../creature'
import type { Fighter, Wng } from '../game'
import { TRAIT_IDS } from '../names'
import { classOf, isExhausted } from '../values'
import { CONDITION_OPTIONS, optionsFor, TEST_OPTIONS } from './choices'

type Unworded = Omit<Fact<Wng>, 'text'>
type Values = Fact<Wng>['values']

const WAYS = ['standard', 'all-out', 'charge', 'full-auto', 'spray', 'spray-mob'] as const

const HELD = [
  ...CONDITION_OPTIONS,
  ...optionsFor(['flying', 'dying', 'all-out', 'full-defence'], (id) => `wng.condition.${id}`),
]

const TESTS = [
  ...TEST_OPTIONS,
  ...optionsFor(['fear', 'terror'], (id) => `wng.condition.${id}`),
  ...optionsFor(['interaction', 'grapple', 'morale'], (id) => `wng-test.${id}`),
]

function ofStrike(holds: (strike: Strike, value: string) => boolean, values?: Values): Unworded {
  return {
    needs: 'strike',
    values,
    holds: ({ strike }, value) => strike !== undefined && holds(strike, value),
  }
}

/** A fact about the fighter, and the same about its opponent. */
function ofEither<Name extends string>(
  name: Name,
  holds: (fighter: Fighter, value: string) => boolean | Guess,
  values?: Values,
): Record<Name | `other-${Name}`, Unworded> {
  const own: Unworded = { values, holds: ({ self }, value) => holds(self, value) }
  const others: Unworded = {
    needs: 'other',
    values,
    holds: ({ other }, value) => other !== undefined && holds(other, value),
  }
  return { [name]: own, [`other-${name}`]: others } as Record<Name | `other-${Name}`, Unworded>
}

function listsKeyword({ creature }: Fighter, keyword: string): boolean {
  if (creature.vehicle && meansKeyword(keyword, 'vehicle')) return true
  const wanted = slug(keyword)
  return creature.keywords.some((each) => slug(each) === wanted)
}

/** Few GMs type a character's keywords, so an empty list says nothing. "[LEGION]" may stand for any of a list. */
function hasKeyword(fighter: Fighter, keyword: string): boolean | Guess {
  const isOpen = keyword.startsWith('[') || (fighter.player && fighter.creature.keywords.length === 0)
  return listsKeyword(fighter, keyword) || (isOpen ? { guess: false } : false)
}

/** A named leader's stat block has the keyword where its followers' have a blank. */
function mayShare(fighter: Fighter, leader: Fighter, keyword: string): boolean {
  const { keywords } = fighter.creature
  return (
    fighter.side === leader.side &&
    listsKeyword(leader, keyword) &&
    keywords.some((each) => each.startsWith('[') && !listsKeyword(leader, each)) &&
    keywords.some((each) => listsKeyword(leader, each))
  )
}

function isWounded({ state }: Fighter): boolean {
  return state.wounds > 0
}

const UNWORDED: Record<IdsOf<'wng-if'>, Unworded> = {
  attacking: ofStrike(() => true),
  melee: ofStrike(({ weapon }) => weapon.kind === 'melee'),
  ranged: ofStrike(({ weapon }) => weapon.kind === 'ranged' || weapon.kind === 'grenade'),
  psychic: ofStrike(({ weapon }) => weapon.kind === 'power'),
  area: ofStrike(isArea),
  mode: ofStrike(
    ({ way }, value) => way === value,
    optionsFor(WAYS, (way) => `wng.way.${way}`),
  ),
  band: ofStrike(
    ({ band }, value) => band === value,
    optionsFor(['short', 'medium', 'long'], (band) => `wng-band.${band}`),
  ),
  quality: ofStrike(
    ({ weapon }, id) => traitOf(weapon, id) !== undefined,
    optionsFor(TRAIT_IDS, (id) => `wng.trait.${id}`),
  ),
  weapon: ofStrike(({ weapon }, part) => fold(weapon.name).includes(fold(part)), 'text'),
  // A stat block does not keep a weapon's keywords, but its name is a fair guess.
  'weapon-keyword': {
    needs: 'strike',
    values: 'text',
    holds: ({ strike }, keyword) =>
      strike !== undefined && {
        guess: ` ${fold(strike.weapon.name)}`.includes(` ${fold(keyword)}`),
        about: strike.weapon.id,
      },
  },
  aimed: ofStrike(({ aim }) => aim !== 'none'),
  called: ofStrike(({ called }) => called > 0),
  sneak: ofStrike(({ sneak }) => sneak),
  sprinting: ofStrike(({ sprinting }) => sprinting),
  'multi-attack': ofStrike(({ more }) => more.length > 0),
  'in-cover': ofStrike(({ cover }) => cover > 0),

  tests: {
    needs: 'test',
    values: TESTS,
    holds: ({ test }, what) => test?.of.some((id) => id === what) ?? false,
  },
  purpose: { needs: 'test', values: 'text', holds: () => ({ guess: false }) },
  passed: { needs: 'result', holds: ({ result }) => result?.passed ?? false },
  critical: { needs: 'result', holds: ({ result }) => result?.critical ?? false },
  shifted: { needs: 'result', holds: ({ result }) => result?.shifted ?? false },
  mortal: { needs: 'harm', holds: ({ harm }) => Boolean(harm?.mortal) },
  gains: {
    needs: 'condition',
    values: CONDITION_OPTIONS,
    holds: ({ condition }, id) => condition?.id === id,
  },

  ...ofEither('has', (each, id) => conditionsOf(each).some((condition) => condition.id === id), HELD),
  ...ofEither('wounded', isWounded),
  ...ofEither('exhausted', isExhausted),
  ...ofEither('group', isGroup),
  ...ofEither('keyword', hasKeyword, 'text'),
  keyword: {
    values: 'text',
    holds: ({ self }, keyword, { owner }) =>
      hasKeyword(self, keyword) ||
      (self.id !== owner.id && mayShare(self, owner, keyword) && { guess: false, about: owner.id }),
  },
  ...ofEither(
    'threat',
    (each, value) => isAlive(each) && classOf(each) === value,
    THREAT_CLASSES.map((value) => ({ value, text: say(`wng.class.${value}`) })),
  ),
  ...ofEither(
    'size',
    ({ creature }, size) => creature.size === size,
    optionsFor(SIZES, (size) => `wng.size.${size}`),
  ),
  ...ofEither('engaged', (each) => engagedWith(each).length > 0),
  ...ofEither('hidden', (each) => stealthOf(each) !== undefined),
  ...ofEither('acted', hasActed),

  members: {
    values: 'amount',
    holds: ({ self }, least, active) =>
      isGroup(self) && bodyOf(self).members(self.state) >= numberOf(least, active),
  },
  near: {
    needs: 'other',
    values: 'amount',
    holds({ self, other }, metres, active) {
      if (!other) return false
      return isEngagedWith(self, other) || { guess: isWithin(self, other, numberOf(metres, active)).initial }
    },
  },
  owner: { holds: (_moment, _value, { owner: follower }) => ({ guess: false, about: follower.id }) },
  'foe-wounded': { holds: ({ self }) => enemiesOf(self).some(isWounded) },
  ally: {
    values: 'text',
    holds: ({ self }, keyword) => alliesOf(self).some((each) => listsKeyword(each, keyword)),
  },
}

export const FACTS = tableOf(keysOf(UNWORDED), (id): Fact<Wng> => ({ text: `wng-if.${id}`, ...UNWORDED[id] }))
