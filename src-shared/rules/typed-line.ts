import { answersOf, parseTypedLine, type Choices } from './fight/actions/typed-line'
import { fighterById } from './fight/fighter'
import { required } from './fight/scene'
import type { Step } from './fight/step'
import type { Action, AnySituation, AnyFighter } from './games'
import { resolve } from './resolve'

export interface ResolvedLine {
  action: Action
  choices: Choices
  /** The steps, if the line can be applied at once. Null if the GM must roll, choose or read something on a card. */
  settled: Step[] | null
}

/** The action for a ruling such as `damage`, if the game offers it for `subject`. */
export function rulingOn(subject: AnyFighter, id: string): Action | undefined {
  const offers = subject.situation.rules.rulings(subject)
  return offers.find(({ action }) => action.type === 'ruling' && action.id === id)?.action
}

/** Works out what a typed line such as `-5` or `14 e pen4 head` does to `subjects`. */
export function resolveTypedLine(
  situation: AnySituation,
  subjects: AnyFighter[],
  line: string,
): ResolvedLine {
  const { rules } = situation
  const typed = parseTypedLine(line)
  const harms = typed.kind !== 'heal'
  const action = required(
    rulingOn(required(subjects[0], 'subject'), harms ? 'damage' : 'heal'),
    'such ruling',
  )
  const choices = { who: subjects.map(({ id }) => id), ...rules.choicesForLine(typed, subjects) }
  const answers = answersOf(choices)
  const { scene, steps } = resolve(situation.scene, action, { options: situation.options, seed: '', answers })

  // The ruling's own questions have plain ids. An id with a slash is a follow-up question about one victim.
  const asks = steps.some(
    (step) =>
      step.kind === 'roll' || (step.kind === 'choice' && step.id.includes('/') && !(step.id in answers)),
  )
  const isSerious = (was: AnyFighter): boolean => {
    const is = fighterById({ ...situation, scene }, was.id)
    return was.state !== is.state && rules.gauge(is).note !== undefined && (is.player || !rules.isOut(is))
  }
  return { action, choices, settled: asks || (harms && subjects.some(isSerious)) ? null : steps }
}
