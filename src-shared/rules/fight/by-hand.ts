import type { ChoiceStep, Step } from './step'

/** The part of an id that marks a field in which the GM adds to an attack by hand. */
export const BY_HAND = 'by-hand'

export function isByHand(step: Step): step is ChoiceStep {
  return step.kind === 'choice' && step.id.split('/').includes(BY_HAND)
}

/** The by-hand fields are folded away, unless the card prompts the GM to apply an ability. */
export function unfoldByHand(steps: Step[]): Step[] {
  if (!steps.some((step) => step.kind === 'outcome' && step.prompt)) return steps
  return steps.map((step) => (isByHand(step) ? { ...step, rare: false } : step))
}
