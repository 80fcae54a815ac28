import {
  mainOutcomesOf,
  messageParamOf,
  notableIn,
  outcomeKeyOf,
  type OutcomeStep,
  type Step,
  type Tone,
} from '@shared/rules/fight/step'
import type { Text } from '@shared/locales/message'

export interface ResultPart {
  words: string
  tone: Tone
}

/** All that an action comes to, the most telling first: what became of its target, its main outcomes, then any other harm to the living. */
export function resultOf(steps: readonly Step[], translate: (text: Text) => string): ResultPart[] {
  const notable = notableIn(steps)
  const dead = notable.filter((step) => outcomeKeyOf(step) === 'damage.dies').map(whoOf)
  const troubles = notable.filter(
    (step) => !step.aside && (step.tone === 'harm' || step.tone === 'warning') && !dead.includes(whoOf(step)),
  )
  const all = [
    ...new Map(
      [...fateOfTarget(steps), ...mainOutcomesOf(steps), ...troubles].map((step) => [
        translate(step.text),
        step,
      ]),
    ),
  ]
  return all.map(([words, step], index) => {
    // The first part stands apart as the headline. After it, a run of parts about one fighter names it once.
    const before = index > 1 ? all[index - 1]?.[1] : undefined
    const name = `${String(whoOf(step))}: `
    const isRepeated = before && whoOf(before) === whoOf(step) && words.startsWith(name)
    return { words: isRepeated ? words.slice(name.length) : words, tone: step.tone }
  })
}

/**
 * Empty if the action has no target. If that is unhurt, the other victims come first. Short of Wounds, what a power costs its
 * psyker must not pass for its result.
 */
function fateOfTarget(steps: readonly Step[]): OutcomeStep[] {
  const title = steps.find(({ kind }) => kind === 'heading')
  const target = title && messageParamOf(title, 'target')
  if (target === undefined) return []
  const outcomes = notableIn(steps).filter(({ aside }) => !aside)
  const own = outcomes.filter((step) => whoOf(step) === target)
  const fails = outcomes.filter((step) => outcomeKeyOf(step) === 'psy.fails')
  if (own.length === 0 && fails.length > 0) return fails
  const isUnhurt = !own.some(isHarm)
  const saves = own.filter((step) => isUnhurt && outcomeKeyOf(step) === 'field.blocked')
  const attacker = title && messageParamOf(title, 'who')
  const victims = outcomes.filter(
    (step) => step.tone === 'result' || (isHarm(step) && ![undefined, attacker].includes(whoOf(step))),
  )
  return [...mainOutcomesOf(isUnhurt ? victims : []), ...saves, ...mainOutcomesOf(own)]
}

function isHarm({ tone }: OutcomeStep): boolean {
  return tone === 'result' || tone === 'harm'
}

function whoOf(step: OutcomeStep): unknown {
  return messageParamOf(step, 'who')
}
