import type { Step } from '@shared/rules/fight/step'

export interface Line {
  /** Stays the same while the card is edited, so that a field keeps its focus. */
  key: string
  kind: Step['kind']
  steps: { key: string; step: Step }[]
}

/** Steps as the card lays them out: a run of choices is one toolbar, and inline steps join their line. */
export function linesOf(steps: readonly Step[]): Line[] {
  const lines: Line[] = []
  let [anchor, since] = ['', 0]
  for (const step of steps) {
    if ('id' in step) [anchor, since] = [step.id, 0]
    const keyed = { key: 'id' in step ? step.id : `${anchor}+${++since}`, step }
    const line = lines.at(-1)
    if (line && line.kind !== 'heading' && joins(step, line)) line.steps.push(keyed)
    else lines.push({ key: '', kind: step.kind, steps: [keyed] })
  }
  for (const line of lines)
    line.key = (line.steps.find(({ step }) => 'id' in step) ?? line.steps[0])?.key ?? ''
  return lines
}

function joins(step: Step, { kind, steps }: Line): boolean {
  if (step.inline) return true
  const previous = steps.at(-1)?.step
  return (
    kind === 'choice' &&
    step.kind === 'choice' &&
    previous?.kind === 'choice' &&
    causeOf(step.id) === causeOf(previous.id)
  )
}

/** Choices about different targets, such as `at/kael/shots`, go on different lines. */
function causeOf(id: string): string {
  return id.split('/').slice(0, -1).join('/')
}
