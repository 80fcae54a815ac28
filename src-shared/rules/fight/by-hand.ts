import type { Step } from './step'

/** The part of an id that marks a field in which the GM adds to an attack by hand. */
export const BY_HAND = 'by-hand'

/** The by-hand fields are folded away, unless the card prompts the GM to apply an ability. */
export function unfoldByHand(steps: Step[]): Step[] {
  if (!steps.some((step) => step.kind === 'outcome' && step.prompt)) return steps
  return steps.map((step) =>
    step.kind === 'choice' && step.id.split('/').includes(BY_HAND) ? { ...step, rare: false } : step,
  )
}
