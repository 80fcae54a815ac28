import { ON_THE_MIND, type Frame, type Moment } from '../grammar/meaning'

// Matters that have a moment of their own, wherever in a sentence they come up.

type Topic = [cue: RegExp, ...frames: Frame[]]

const at = (on: string, ...facts: string[]): Frame => ({ moments: [{ on, if: facts }] })

/** These say when the whole sentence applies, so no other cue in it counts. */
const DECISIVE: Topic[] = [
  [/^(when|if) \S+ (take )?sprint\b.*\bfire\b/, at('sprint'), at('attack', 'ranged', 'sprinting')],
  [/^(when|if) \S+ (take )?sprint( action)? ,/, at('sprint')],
  [/^when (self|enemy) (become engaged|enter engagement)/, at('engages')],
  [/^when self suffer damage , reduce [^,]*\bed\b/, at('struck')],
  [/^when self (make )?move ,/, at('move')],
]

const STANDING: Topic[] = [
  [
    /\b(difficult terrain|terrain penalty|obstacle|climb|jump|may tunnel|burrow|flying movement|while moving|move (stealthily|through|out)|move on \S+ speed|(increase its|reduce its|to its) speed(?! to))\b/,
    at('move'),
  ],
  [/\b(climb|jump)\b(?! generator)/, at('test', 'tests:athletics')],
  [/\bfalling\b(?! back)|\bfall damage|\bwhen \S+ fall\b(?! back)/, at('fall')],
  [/\bability this target mind/, ...ON_THE_MIND],
  [/\bimmune to .*\bexhausted\b/, at('exhausted')],
  [/\bnot need to make resolve test/, at('test', 'tests:resolve')],
  [/\bbrace action|\bbeing braced/, at('attack', 'ranged')],
  [/^(?!.*multi action).*\b(penalty|dn)\b[^,]* multi attack/, at('attack', 'multi-attack')],
  [/\bwhen [^,]*\broll determination/, at('determination')],
  [/\battack targeting (it|they) must target/, { for: 'allies', ...at('attacked') }],
  [/^on its next turn , selected .*\btest\b/, { for: 'allies', ...at('test') }],
  [/\bdice to all attack it make on its next turn/, { for: 'side', ...at('attack', 'group') }],
]

/** An action that is played on another card is needed on that card too. */
const PLAYED_ELSEWHERE: Topic[] = [
  [/^(?!.*\bcannot\b).*\bmulti attack/, at('attack', 'multi-attack')],
  [/\binteraction (attack|test)/, at('test', 'tests:interaction')],
  [/\bmay (charge|fall back) as\b/, at('move')],
  [/\bmake all out attack/, at('attack', 'mode:all-out')],
]

/** A battlecry may decide who acts first, or change a roll that is made on another card. */
const AROUND_BATTLECRY: Topic[] = [
  [
    /\b(seize initiative|act first|is ambushed|ambushing|before (combat|first round))\b/,
    at('round-start', 'first-round'),
  ],
  [/\bcharge\b.*\bgain \+ \S+ .*\battack/, at('attack', 'mode:charge', 'first-round')],
  [/^self .*\bits defence\b.* until\b/, at('attacked', 'first-round')],
]

const framesAt = (topics: Topic[], said: string): Frame[] =>
  topics.flatMap(([cue, ...frames]) => (cue.test(said) ? frames : []))

export const decisiveTopics = (said: string): Frame[] => framesAt(DECISIVE, said)
export const standingTopics = (said: string): Frame[] => framesAt(STANDING, said)
export const actionTopics = (said: string): Frame[] => framesAt(PLAYED_ELSEWHERE, said)

export const battlecryMoments = (said: string): Moment[] =>
  framesAt(AROUND_BATTLECRY, said).flatMap(({ moments = [] }) => moments)

/** A power is denied as a foe uses it. */
export function denials(said: string): Frame[] {
  return /^(?!.*\bknow\b).*\b(may|to|or|psyniscience ,) deny (witch|self)/.test(said)
    ? [{ for: 'foes', ...at('test', 'tests:psychic') }]
    : []
}
