import { keysOf } from '../../../../lists'
import { LANGUAGES, MESSAGES } from '../../../../locales/languages'
import { say, type MessageKey } from '../../../../locales/message'
import type { Fact } from '../../../abilities/vocabulary'
import { slug } from '../../../../text'
import type { D100 } from '../../game'
import { hasTrait } from './facts'
import { RESISTIBLES, type Resistible } from './threats'

// Facts that the engine has to guess or to read from a name's brackets.

function tick(text: MessageKey, guess: boolean): Fact<D100> {
  return { text, holds: () => ({ guess, about: 'self' }) }
}

/** How the words in brackets begin, for each threat that Resistance may name. */
const THREAT_WORDS: Partial<Record<Resistible, RegExp>> = {
  fear: /fear|страх/i,
  pinning: /pinning|подавлен/i,
  poison: /poison|toxi|venom|(?<!\p{L})яд|токси|отрав/iu,
  disease: /disease|болезн|зараз/i,
  gas: /\bgas|газ/i,
  heat: /heat|жар|тепл/i,
  cold: /cold|холод/i,
  vacuum: /vacuum|вакуум/i,
  psychic: /psych|псих|псайк/i,
}

const CHOICES = {
  int: 'characteristic.int',
  per: 'characteristic.per',
  feed: 'instinct.feed',
  lurk: 'instinct.lurk',
  stalk: 'instinct.stalk',
} as const

const INHUMAN = ['daemonic', 'tyranid', 'bestial', 'from-beyond', 'mob-rule']

function names(subject: string, key: MessageKey): boolean {
  return LANGUAGES.some((language) =>
    slug(subject).includes(slug(MESSAGES[language][key] ?? key).slice(0, 4)),
  )
}

/** Undefined if the brackets name no choice. */
function isChosen(subject: string, value: string): boolean | undefined {
  const named = keysOf(CHOICES).filter((each) => names(subject, CHOICES[each]))
  return named.length > 0 ? named.some((each) => each === value) : undefined
}

export const CIRCUMSTANCES: Record<string, Fact<D100>> = {
  'against-subject': {
    text: 'd100-if.against-subject',
    needs: 'test',
    holds({ test }, _value, { ability: { subject = '' } }) {
      const named = RESISTIBLES.filter((threat) => THREAT_WORDS[threat]?.test(subject))
      if (named.some((threat) => test?.tags.includes(threat))) return true
      // Only a test that the GM calls for can be against something that Muster has no word for.
      const isAllKnown = subject.split(',').length <= named.length
      return !isAllKnown && test?.rule === 'd100.test' && { guess: false }
    },
  },
  'subject-is': {
    text: 'd100-if.subject-is',
    values: keysOf(CHOICES).map((value) => ({ value, text: say(CHOICES[value]) })),
    holds: (_moment, value, { ability: { subject = '' } }) =>
      isChosen(subject, value) ?? { guess: false, about: 'self' },
    settledBy: isChosen,
  },
  human: {
    text: 'd100-if.human',
    holds: ({ self }) => ({ guess: !INHUMAN.some((id) => hasTrait(self, id)), about: 'self' }),
  },
  'of-the-warp': {
    text: 'd100-if.of-the-warp',
    needs: 'test',
    holds: ({ test, other }) =>
      test?.tags.includes('psychic') || { guess: other !== undefined && hasTrait(other, 'daemonic') },
  },
  unhurried: { text: 'd100-if.unhurried', holds: ({ self }) => self.combatant === null },
  airborne: tick('d100-if.airborne', true),
  cornered: tick('d100-if.cornered', false),
  follows: tick('d100-if.follows', true),
  'in-water': tick('d100-if.in-water', false),
  patient: tick('d100-if.patient', false),
  sees: tick('d100-if.sees', true),
  underground: tick('d100-if.underground', false),
}
