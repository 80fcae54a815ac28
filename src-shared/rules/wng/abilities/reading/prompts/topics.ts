import { ON_THE_MIND, type Qualifiers, type TriggerFacts } from '../grammar/meaning'

// Matters that have a moment of their own, wherever in a sentence they come up.

export type Topic = [cue: RegExp, ...frames: Qualifiers[]]

export const at = (on: string, ...facts: string[]): Qualifiers => ({ moments: [{ on, if: facts }] })

/** These say when the whole sentence applies, so no other cue in it counts. */
const DECISIVE: Topic[] = [
  [/^(when|if) \S+ (take )?sprint\b.*\bfire\b/, at('sprint'), at('attack', 'ranged', 'sprinting')],
  [/^(when|if) \S+ (take )?sprint( action)? ,/, at('sprint')],
  [/^when (self|enemy|creature) (become engaged|enter engagement)/, at('engages')],
  [/^when self suffer damage , reduce [^,]*\bed\b/, at('struck')],
  [/^when self (make )?move ,/, at('move')],
  [/^spend \d ruin to (increase|gain) [^,]*\battack by \d$/, at('attack')],
  [/\bspend \d ruin to gain .* psychic mastery test$/, at('test', 'tests:psychic')],
  [/^when self is required to make (fear|terror) test/, at('test', 'tests:fear|terror')],
  [/^when ally [^,]* fall back\b/, { for: 'allies', ...at('move') }],
]

const ON_SIGHT: Topic = [
  /^(anyone|\S+ and \S+ who) [^,]*\b(see|hear)\b.* dn \d+ (fear|terror) test/,
  at('seen'),
]

const STANDING: Topic[] = [
  ON_SIGHT,
  [
    /\b(difficult terrain|terrain penalty|obstacle|climb|(?<!warp )jump(?! (pack|jet))|may tunnel|may fly on twice|burrow|flying movement|while moving|move (stealthily|through|out)|move on \S+ speed|(increase its|reduce its|to its) speed(?! to))\b/,
    at('move'),
  ],
  [/\b(climb|(?<!warp )jump)\b(?! (pack|jet|generator))/, at('test', 'tests:athletics')],
  [/\bfalling\b(?! back)|\bfall damage|\bwhen \S+ fall\b(?! back)/, at('fall')],
  [/\bability this target mind/, ...ON_THE_MIND],
  [/\b(immune to|not suffer) .*\bexhausted\b/, at('exhausted')],
  [/\bnot need to make resolve test/, at('test', 'tests:resolve')],
  [/\bbrace action|\bbeing braced/, at('attack', 'ranged')],
  [/^(?!.*multi action).*\b(penalty|dn)\b[^,]* multi attack/, at('attack', 'multi-attack')],
  [/\bwhen [^,]*\broll determination/, at('determination')],
  [/\battack targeting (it|they) must target/, { for: 'allies', ...at('attacked') }],
  [
    /^(?=.*\b(penalty|ignore)\b).*\b(vision|darkness|visual)\b(?!.*\battack)/,
    at('attack'),
    at('test', 'tests:awareness'),
  ],
  [/^enemy engaged with self .*\bto fall back/, { for: 'foes', ...at('move', 'engaged') }],
  [/(^|, )(self|it|they) ([^,]* )?may fall back (from \S+ (range )?)?as\b/, at('move', 'engaged')],
  [/\ball creature\b.* within \d+ m self is /, { for: 'others', ...at('turn-start') }],
  [/(?<!attack )\btest make (against|this target) self\b/, { for: 'foes', ...at('test') }],
  [/\b(immune to|to resist) [^,]*\binteraction attack/, { for: 'foes', ...at('test', 'tests:interaction') }],
  [/\bwho see enemy slain by self/, at('kills')],
  [/\bbecome \S+ if (self|it) has suffered/, at('hurt')],
]

/** An action that is played on another card is needed on that card too. */
const PLAYED_ELSEWHERE: Topic[] = [
  [/^(?!.*\bcannot\b).*\bmulti attack/, at('attack', 'multi-attack')],
  [/\binteraction (attack|test)/, at('test', 'tests:interaction')],
  [/\bmay (charge|fall back) as\b/, at('move')],
  [/\bmake all out attack/, at('attack', 'mode:all-out')],
  [
    /\battack\b.*\b(multi action|as 1 combat action)|\bmulti action penalty|\b2 separate attack/,
    at('attack'),
  ],
]

/** It is so from the first moment of the fight, whenever the threat's own turn comes. */
export const AS_FIGHT_OPENS =
  /\b(when (fight|combat) start|before (combat|fight|first round)|on first round|for entire fight|on start all fight|may start see)\b/

const PSYCHIC = at('test', 'tests:psychic')

/** Wherever else the ability is prompted, these words bring it to one more card. */
const MENTIONED: Topic[] = [
  [AS_FIGHT_OPENS, at('round-start', 'first-round')],
  [/\bemerge .* take its turn/, at('round-start', 'first-round')],
  [/^anyone who may hear self/, at('seen')],
  // What it may do with its turn.
  [/\b(cannot make any|only make simple) action|^on self turn ,|\bself and all creature/, at('turn-start')],
  [/\b(reload \S+|from prone|ranged attack) as free action|\bwith \d personal ruin/, at('turn-start')],
  [/\btake turn afterward/, at('turn-end')],
  [/\bcannot sprint|\bnot leave\b|^self may fly$|^if self (is \S+ and )?move\b/, at('move')],
  [/\baffected creature gain [^,]* speed/, { for: 'others', ...at('move') }],
  [/\bwho move into\b/, { for: 'foes', ...at('move') }],
  // Its own rolls.
  [/\bwhen \S+ make pinned attack/, at('test', 'tests:ballistic')],
  [/\bmay aim$|\bmay fire its\b/, at('attack', 'ranged')],
  [/\bas free action as part charge/, at('attack', 'mode:charge')],
  [/\bmay make charge .*\bgain \+ \d/, at('attack', 'mode:charge', '!own-turn')],
  [/^when \S+ use smite|\b(2 psychic power|corruption (level count )?as \d)/, PSYCHIC],
  [/\bwrath dice .*\bbreakneck|\bmay make dn \d pilot test|\bby make dn \d pilot/, at('test', 'tests:pilot')],
  [/\bis immune to [^.]*\b(fear|terror)\b/, at('test', 'tests:fear|terror')],
  [/^when self destroy\b/, at('kills')],
  [/\buntil .* or 1 they is slain/, at('slain')],
  // Other people's.
  [
    /\b(dn all other psychic power|psychic power \S+ target .*\bincrease .*\bdn)\b/,
    { for: 'foes', ...PSYCHIC },
  ],
  [/\bknow\b.*\bdeny witch/, { for: 'foes', ...PSYCHIC }],
  [/\beffect targeting its resolve/, { for: 'foes', ...at('test', 'tests:interaction') }],
  [/\btest opposed by self/, { for: 'foes', ...at('test', 'tests:awareness|insight') }],
  [/\bpoisoned by [^,]* is staggered/, { for: 'foes', ...at('condition', 'gains:poisoned') }],
  [/^all [^,]* skill rating/, { for: 'side', ...at('test') }],
]

/** A battlecry may decide who acts first, or frighten on sight. */
const AROUND_BATTLECRY: Topic[] = [
  [AS_FIGHT_OPENS, at('round-start', 'first-round')],
  [/\b(seize initiative|act first|is ambushed|ambushing)\b/, at('round-start', 'first-round')],
  ON_SIGHT,
]

export const framesAt = (topics: Topic[], said: string): Qualifiers[] =>
  topics.flatMap(([cue, ...frames]) => (cue.test(said) ? frames : []))

export const decisiveTopics = (said: string): Qualifiers[] => framesAt(DECISIVE, said)
export const standingTopics = (said: string): Qualifiers[] => framesAt(STANDING, said)
export const mentionedTopics = (said: string): Qualifiers[] => framesAt(MENTIONED, said)
export const actionTopics = (said: string): Qualifiers[] => framesAt(PLAYED_ELSEWHERE, said)

export const battlecryMoments = (sentences: string[]): TriggerFacts[] =>
  sentences.flatMap((said) => framesAt(AROUND_BATTLECRY, said)).flatMap(({ moments = [] }) => moments)

/** A power is denied as a foe uses it. */
export function denials(said: string): Qualifiers[] {
  return /^(?!.*\bknow\b).*\b(may|to|or|(psyniscience|power) ,) deny (witch|self)/.test(said)
    ? [{ for: 'foes', ...at('test', 'tests:psychic') }]
    : []
}
