import type { Qualifiers } from '../grammar/meaning'
import { narrowedBy } from './narrowing'
import { metresIn } from './said'

// What sets an ability off, where the grammar cannot read the clause that says so.

/** From "when" or "after" to where the sentence turns to what follows. */
const CLAUSE =
  /\b(?:when|after|before or after|if(?! (?:on|they|successful))|reaction to|on response to|(?:intercept|force) any) .*?(?= , (?!or |and on |when )| self may | it may |$)|^self \S+ attack gain/g

const ALTERNATIVE =
  / (?:, )?or (?=(?:when|fail|make|attack|roll|psychic power|start|is)\b)| , and (?=on start)/

type Event = [cue: RegExp, whose: 'own' | 'ally' | 'foe', on: string, ...facts: string[]]

/** The most telling comes first. An ally's event is one that names a distance. */
const EVENTS: Event[] = [
  [/^(?!\S+ (self|enemy) ).*\bwithin \d+ m.* (is slain|reach its maximum wound)/, 'ally', 'slain'],
  [
    /\bwithin \d+ m.* (is (attacked|target)|would suffer damage)|attack .*(targeting|against) .*\bwithin \d+ m/,
    'ally',
    'attacked',
  ],
  [
    /psychic power is used?\b|(psyker|another self) .*\b(psychic power|warp)\b/,
    'foe',
    'test',
    'tests:psychic',
  ],
  [/(target(ed)?|affected) by psychic power/, 'own', 'warp'],
  [/\bcharge self|is target charge|^when (self is )?charged/, 'own', 'attacked', 'mode:charge'],
  [/\b(enemy|target) (finish|declaring|take) charge/, 'foe', 'attack', 'mode:charge'],
  [/\bwithin \d+ m take charge/, 'ally', 'attack', 'mode:charge'],
  [/^make to activate psychic power/, 'own', 'test', 'tests:psychic'],
  [
    /\b(is|being) (attacked|targeted|hit or missed)|when targeted|attack against self|\benemy target self|^reaction to .*attack/,
    'own',
    'attacked',
  ],
  // Shock is damage too.
  [/\b(self|it) suffer (any )?damage/, 'own', 'damaged'],
  [/\bfail resolve test/, 'own', 'test-failed', 'tests:resolve'],
  [/^when self is slain/, 'own', 'slain'],
  [/\bself is exhausted/, 'own', 'exhausted'],
  [/\benemy\b.* is about to explode/, 'foe', 'slain'],
  [/\benemy engaged with self is slain/, 'own', 'kills'],
  [/\benemy engaged with self fall back/, 'foe', 'move', 'engaged'],
  [/^when (?!enemy)(\S+ ){1,3}inflict \S+ (x )?on\b/, 'own', 'hit'],
  [/^when self (fly|move) within/, 'own', 'move'],
  [/\bon start (all )?(its )?turn\b|^start its turn/, 'own', 'turn-start'],
  [/\bon end \S+ turn/, 'own', 'turn-end'],
  [/\benemy suffer .*wound from attack by/, 'ally', 'wounds'],
  [/^\S+ (?!enemy )(\S+ ){1,6}kill\b/, 'own', 'kills'],
  [/^after hitting|^when \S+ pass (on )?melee attack/, 'own', 'hit'],
  [/\benemy make (\S+ )?attack|^attack while within/, 'foe', 'attack'],
  [/^(?!.*\benemy\b).*(\bmake (\S+ ){0,3}attack\b|attack gain$)/, 'own', 'attack'],
]

/** Many tables move figures without a card, so these keep a button too. */
const MOVES = /\b(enemy|character|creature) (with stealth score )?(finish )?(move|moving|enter)\b/
const BUTTON: Qualifiers = { moments: [{ on: 'any-time' }] }

function eventIn(said: string, within: number | undefined): Qualifiers[] {
  const [, whose, on, ...facts] = EVENTS.find(([cue]) => cue.test(said)) ?? []
  if (!on && MOVES.test(said)) return [{ for: 'foes', within, moments: [{ on: 'move' }] }, BUTTON]
  if (!on) return []
  const side = /^\S+ (self or|enemy suffer)/.test(said) ? 'side' : 'allies'
  const around = whose === 'own' ? {} : { for: whose === 'foe' ? 'foes' : side, within }
  return [{ ...around, moments: [narrowedBy({ on, if: facts }, said)] }]
}

function eventsInClause(clause: string): Qualifiers[] {
  const within = metresIn(clause)
  return clause.split(ALTERNATIVE).flatMap((each) => eventIn(each, within))
}

/** A frame for each alternative of the sentence's condition, as in "when it is hit or fails a test". */
export function eventsIn(said: string): Qualifiers[] {
  return (said.match(CLAUSE) ?? []).map(eventsInClause).find((events) => events.length > 0) ?? []
}
