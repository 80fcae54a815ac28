import { produce } from 'immer'
import { say } from '../locales/message'
import { abilitiesOf } from './abilities/compile'
import { switchedOffIn, switchOf } from './abilities/in-force'
import { seededFace } from './dice/seeded'
import { play } from './fight/actions/play'
import { unfoldByHand } from './fight/by-hand'
import { Context } from './fight/context'
import { everyone, isPresent, fighterById } from './fight/fighter'
import type { Answers, RollId, Step } from './fight/step'
import { withRules, type Action, type AnyScene, type AnySituation, type GameOptions } from './games'

export const TYPED_DICE = ['none', 'players', 'all'] as const

export interface Inputs {
  options: GameOptions
  seed: string
  answers: Answers
  /** Whose dice the GM types in, rather than the app rolling them. */
  typedDice?: (typeof TYPED_DICE)[number]
}

export interface Resolution {
  scene: AnyScene
  steps: Step[]
  /** Rolls that the campaign wants typed, and that have no answer yet. */
  pending: RollId[]
}

/** The scene after an action, and the steps that explain it. The same inputs always give the same result. */
export function resolve(scene: AnyScene, action: Action, inputs: Inputs): Resolution {
  const { options, seed, answers, typedDice } = inputs
  const steps: Step[] = []
  const ctx = new Context({
    face: (id, sides) => seededFace(seed, id, sides),
    answer: (id) => (Object.hasOwn(answers, id) ? answers[id] : undefined),
    wantsTyped: (owner) => typedDice === 'all' || (typedDice === 'players' && owner === 'player'),
    record: (step) => steps.push(step),
  })

  const before = withRules({ scene, options })
  const switchedOff = switchedOffIn(answers)
  const after = produce(scene, (draft) => play({ ...before, scene: draft, switchedOff }, action, ctx))
  reportGauges(before, { ...before, scene: after }, ctx)
  if (switchedOff) listSwitchedOff([before, { ...before, scene: after }], switchedOff, ctx)

  const pending = steps.flatMap((step) =>
    step.kind === 'roll' && !step.typedTotal && step.dice.some(({ source }) => source === 'awaited')
      ? [step.id]
      : [],
  )
  return { scene: after, steps: unfoldByHand(steps), pending }
}

/** What is switched off leaves no other step, yet the card and the history must show it. */
function listSwitchedOff(situations: AnySituation[], switchedOff: ReadonlySet<string>, ctx: Context): void {
  // A timed bonus may be there only before the action, or only after it.
  const labels = new Map(
    situations
      .flatMap(everyone)
      .flatMap((owner) =>
        abilitiesOf(owner).map((ability) => [
          switchOf(owner, ability),
          { who: owner.name, what: ability.name },
        ]),
      ),
  )
  for (const name of switchedOff) {
    const label = labels.get(name)
    if (label) ctx.flag({ name, text: say('switch.is-off', label), initial: false })
  }
}

/** One closing line for each fighter whose Wounds or Magnitude moved, however many hits it took. */
function reportGauges(before: AnySituation, after: AnySituation, ctx: Context): void {
  const { rules } = after
  for (const is of everyone(after).filter(({ id }) => isPresent(before, id))) {
    const was = fighterById(before, is.id)
    if (was.state === is.state) continue
    const [from, to] = [rules.gauge(was), rules.gauge(is)]
    if (from.rule !== to.rule || from.value === to.value) continue
    const text = say('fight.gauge', { who: is.name, gauge: to.text, from: from.value, to: to.value })
    ctx.report(to.rule, text, 'result')
  }
}
