import type { Effect, Rule } from '../../../../abilities/schema'
import type { TriggerFacts } from '../grammar/meaning'
import { tested } from '../grammar/terms'
import type { Input } from '../text/phrase'
import { spelt } from '../text/sentences'
import { bonusAt, CHOSEN_MOMENTS } from './lasting'
import { plainly } from './said'

// Using an ability may leave something to do on a later card: a roll that it calls for, or an effect that is due.

/** `who` is left out for the threat itself. */
type Sequel = [cue: RegExp, at: TriggerFacts, span: string, who?: string]

const TURN = { on: 'turn-start' }

const SEQUELS: Sequel[] = [
  [
    /(?<!until |before )\bon start (its|self) next turn|\b(spend|use|used before) its next (turn|action)/,
    TURN,
    'once',
  ],
  [/\b(cannot|not) move (on )?(its )?next turn/, TURN, 'once'],
  [/\bon start next round/, { on: 'round-start' }, 'once'],
  [/ , .*\bon end its turn|\b(alive|fight) until end its next turn/, { on: 'turn-end' }, 'once'],
  [/\bturn on end round/, { on: 'round-end' }, 'once'],
  [/\bcannot move on turn/, { on: 'move' }, 'turn'],
  [/\btest to break free|\bunable to take|\benemy (is \S+ and cannot|lose use)/, TURN, 'once', 'other'],
  [/\bon its turn , they may\b/, TURN, 'once', 'foes'],
  [/\btarget [^,]* to its peril warp/, { on: 'complication' }, 'once', 'other'],
]

/** A mishap that someone may put right, or that rules its next act. */
const LINGERS = /\b(negated|removed|repaired|calm|to end this|end if|repeat test|focus all)\b/

/** The text has more to say of the roll that it calls for than that it is made. */
const QUALIFIED =
  /\b(if|success|successful|affected|hit|penalty|cannot|complication|dn|even|instead|as if|up to \d+ m away)\b/

const OWN_ROLLS: [cue: RegExp, at: TriggerFacts][] = [
  [/\bmake (\S+ ){0,2}interaction attack/, { on: 'test', if: ['tests:interaction'] }],
  [/\bmake (\S+ ){0,3}(?<!interaction )attack\b|\b(make|self) charge\b|\bto hit against/, { on: 'attack' }],
  [/\bon speed \d|\bmove without provoking/, { on: 'move' }],
]

/** The tests that the sentence has the threat make. */
function ownTests(input: Input): string[] {
  const { words } = input
  if (/\b(must|cannot make|they may take)\b/.test(spelt(words))) return []
  const from = words.findIndex(({ is }) => ['make', 'roll', 'require', 'is'].includes(is))
  return words.flatMap((_, at) =>
    tested(input, at).flatMap(({ value, end }) =>
      at > from && from >= 0 && words[end]?.is === 'test' ? value : [],
    ),
  )
}

function rollsOf(use: Rule, inputs: Input[], said: string): TriggerFacts[] {
  if (!CHOSEN_MOMENTS.includes(use.on)) return []
  const tests = [...new Set(inputs.flatMap(ownTests))]
  const rolls = OWN_ROLLS.filter(([cue, { on }]) => cue.test(said) && (on === 'move' || QUALIFIED.test(said)))
  return [
    ...(tests.length > 0 && QUALIFIED.test(said) ? [{ on: 'test', if: [`tests:${tests.join('|')}`] }] : []),
    ...rolls.map(([, at]) => at),
  ]
}

/** The timed bonuses that bring the text back. `isShown` says that it is on such a card already. */
export function sequelsOf(use: Rule, inputs: Input[], isShown: (moment: TriggerFacts) => boolean): Effect[] {
  const said = inputs.map(plainly).join(' . ')
  const due = SEQUELS.filter(([cue]) => cue.test(said))
  const isLingering = use.on === 'complication' && due.length === 0 && LINGERS.test(said)
  const rolls = rollsOf(use, inputs, said).filter((roll) => !isShown(roll))
  return [
    ...due.flatMap(([, at, span, who]) => bonusAt([at], span, who)),
    ...bonusAt(isLingering ? [TURN] : [], 'once', undefined),
    ...bonusAt(rolls, 'turn', undefined),
  ]
}
