import { answersOf, parseTypedLine, type Choices } from './fight/actions/typed-line'
import { participant } from './fight/fighter'
import { required } from './fight/scene'
import type { Step } from './fight/step'
import type { Action, AnyTable, Figure } from './games'
import { resolve } from './resolve'

export interface ResolvedLine {
  action: Action
  choices: Choices
  /** The steps, if the line can be applied at once. Null if the GM must roll, choose or read something on a card. */
  settled: Step[] | null
}

/** The action for a ruling such as `damage`, if the game offers it for `subject`. */
export function rulingOn(subject: Figure, id: string): Action | undefined {
  const offers = subject.table.rules.rulings(subject)
  return offers.find(({ action }) => action.type === 'ruling' && action.id === id)?.action
}

/** Works out what a typed line such as `-5` or `14 e pen4 head` does to `subjects`. */
export function resolveTypedLine(table: AnyTable, subjects: Figure[], line: string): ResolvedLine {
  const { rules } = table
  const typed = parseTypedLine(line)
  const harms = typed.kind !== 'heal'
  const action = required(
    rulingOn(required(subjects[0], 'subject'), harms ? 'damage' : 'heal'),
    'such ruling',
  )
  const choices = { who: subjects.map(({ id }) => id), ...rules.choicesForLine(typed, subjects) }
  const answers = answersOf(choices)
  const { scene, steps } = resolve(table.scene, action, { options: table.options, seed: '', answers })

  // The ruling's own questions have plain ids. An id with a slash is a follow-up question about one victim.
  const asks = steps.some(
    (step) =>
      step.kind === 'roll' || (step.kind === 'choice' && step.id.includes('/') && !(step.id in answers)),
  )
  const isSerious = (was: Figure): boolean => {
    const is = participant({ ...table, scene }, was.id)
    return was.state !== is.state && rules.gauge(is).note !== undefined && (is.player || !rules.isOut(is))
  }
  return { action, choices, settled: asks || (harms && subjects.some(isSerious)) ? null : steps }
}
