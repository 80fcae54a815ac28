import equal from 'fast-deep-equal'
import { isAwaited, notableIn, type RollId, type RollStep, type Step } from './fight/step'
import type { AnyScene } from './games'

export interface Played {
  scene: AnyScene
  steps: Step[]
}

/** Plays the action again. Each untyped die shows the face given for it, or else its usual one. */
export type Replay = (face: (roll: RollId, sides: number) => number | undefined) => Played

type Face = (sides: number) => number

const LOWEST: Face = () => 1
const HIGHEST: Face = (sides) => sides

/**
 * The awaited damage rolls that cannot change the result, up to the first roll that can. More damage never does
 * less, so it is enough to compare the lowest faces with the highest.
 */
export function needlessRolls(steps: readonly Step[], replay: Replay): RollId[] {
  const rolls = steps.filter((step) => step.kind === 'roll')
  const needless: RollId[] = []
  // Damage that matters only with a good roll of Determination is asked for before that roll.
  const later = rolls.flatMap((roll) => (isAwaited(roll) && !roll.damage ? roll.id : []))

  /** Damage that only these faces bring about, such as a reroll of blanks, goes to the extreme too. */
  function atExtreme(tried: RollId[], face: Face, laterFace?: Face): Played {
    const played = replay((roll, sides) =>
      tried.includes(roll) ? face(sides) : later.includes(roll) ? laterFace?.(sides) : undefined,
    )
    const known = [...tried, ...rolls.map(({ id }) => id)]
    const more = played.steps.flatMap((step) =>
      step.kind === 'roll' && step.damage && !known.includes(step.id) ? step.id : [],
    )
    return more.length > 0 ? atExtreme([...tried, ...more], face, laterFace) : played
  }

  for (let run = nextRun(rolls, needless); run.length > 0; run = nextRun(rolls, needless)) {
    const tried = [...needless, ...run]
    const matters = (laterFace?: Face): boolean =>
      !equal(resultOf(atExtreme(tried, LOWEST, laterFace)), resultOf(atExtreme(tried, HIGHEST, laterFace)))
    if (matters() || (later.length > 0 && [LOWEST, HIGHEST].some(matters))) break
    needless.push(...run)
  }
  return needless
}

/** The awaited rolls of the next unbroken run of damage. None, if another roll is awaited before it. */
function nextRun(rolls: RollStep[], needless: RollId[]): RollId[] {
  const start = rolls.findIndex((roll) => isAwaited(roll) && !needless.includes(roll.id))
  if (start < 0) return []
  const end = rolls.findIndex(({ damage }, index) => index >= start && !damage)
  return rolls
    .slice(start, end < 0 ? undefined : end)
    .filter(isAwaited)
    .map(({ id }) => id)
}

/** What is changed, what is reported, and what else is asked, with how many dice. */
function resultOf({ scene, steps }: Played): unknown {
  const asked = steps.flatMap((step) =>
    'id' in step && !('damage' in step) ? [step.id, step.kind === 'roll' && step.dice.length] : [],
  )
  return [scene, notableIn(steps), asked]
}
