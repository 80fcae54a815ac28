import { produce } from 'immer'
import { say } from '../locales/message'
import { abilitiesOf } from './abilities/compile'
import { switchedOffIn, switchOf } from './abilities/in-force'
import { seededFace } from './dice/seeded'
import { play } from './fight/actions/play'
import { offerReveal } from './fight/actions/reveal'
import { fellowAttackersOf } from './fight/actions/together'
import { unfoldByHand } from './fight/by-hand'
import { Context } from './fight/context'
import { everyone, isPresent, fighterById } from './fight/fighter'
import { isAwaited, rollOf, type Answers, type RollId, type Step } from './fight/step'
import { withRules, type Action, type AnyScene, type AnySituation, type GameOptions } from './games'
import { needlessRolls, type Played, type Replay } from './needless-dice'
import { mapRules } from './space/map-rules'
import type { TYPED_DICE } from './schemas'
import { isVehicle } from './vehicles/aboard'
import type { Outline } from './space/map/outline'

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
  /** Rolls that it would want typed, but that cannot change the result. */
  needless: RollId[]
  /** Its blasts and cones, if the fight has a map. */
  outlines: Outline[]
}

/** The scene after an action, and the steps that explain it. The same inputs always give the same result. */
export function resolve(scene: AnyScene, action: Action, inputs: Inputs): Resolution {
  const replay: Replay = (face) => playOnce(scene, action, inputs, face)
  const { scene: after, steps, outlines } = playOnce(scene, action, inputs, () => undefined)
  const needless = needlessRolls(steps, replay)
  const rolls = steps.filter((step) => step.kind === 'roll')
  for (const die of rolls.flatMap(({ id, dice }) => (needless.includes(id) ? dice : [])))
    if (die.source === 'awaited') die.source = 'rolled'
  const pending = rolls.filter(isAwaited).map(({ id }) => id)
  return { scene: after, steps: unfoldByHand(steps), pending, needless, outlines }
}

function playOnce(
  scene: AnyScene,
  action: Action,
  inputs: Inputs,
  face: Parameters<Replay>[0],
): Played & Pick<Resolution, 'outlines'> {
  const { options, seed, answers, typedDice } = inputs
  const steps: Step[] = []
  const outlines: Outline[] = []
  const ctx = new Context({
    face: (id, sides) => face(rollOf(id), sides) ?? seededFace(seed, id, sides),
    answer: (id) => (Object.hasOwn(answers, id) ? answers[id] : undefined),
    wantsTyped: (owner) => typedDice === 'all' || (typedDice === 'players' && owner === 'player'),
    record: (step) => steps.push(step),
    outline: (area) => outlines.push(area),
  })

  const before = withRules({ scene, options })
  const switchedOff = switchedOffIn(answers)
  const after = produce(scene, (draft) => {
    const situation = { ...before, scene: draft, switchedOff }
    play(situation, action, ctx)
    if (draft.fight?.encounter.map) mapRules().settle(before, situation, ctx)
    offerReveal(situation, attackersIn(action, before, steps), ctx)
  })
  reportGauges(before, { ...before, scene: after }, ctx)
  if (switchedOff) listSwitchedOff([before, { ...before, scene: after }], switchedOff, ctx)
  return { scene: after, steps, outlines }
}

/** Any action at a target counts as an attack if dice are rolled in it, such as a grapple or suppressing fire. */
function attackersIn(action: Action, before: AnySituation, steps: Step[]): string[] {
  if (action.type === 'together')
    return [action.who, ...fellowAttackersOf(fighterById(before, action.who)).map(({ id }) => id)]
  if (!('target' in action)) return []
  return action.type === 'attack' || steps.some(({ kind }) => kind === 'roll') ? [action.who] : []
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
    if (was.state === is.state && !isVehicle(is)) continue
    const [from, to] = [rules.gauge(was), rules.gauge(is)]
    if (from.rule !== to.rule || from.value === to.value) continue
    // An Ork vehicle's Wounds go with its Orks, though nothing has hurt it.
    if (isVehicle(is) && from.max !== to.max)
      ctx.tell(to.rule, say('wng-vehicle.held-together', { who: is.name, from: from.max, to: to.max }))
    const text = say('fight.gauge', { who: is.name, gauge: to.text, from: from.value, to: to.value })
    ctx.report(to.rule, text, 'result')
  }
}
